#!/usr/bin/env bash
# Time until the window appears, memory and idle CPU: the app, the app with 10,000 own games, an
# empty eframe window and Bovo.
# Needs xvfb, x11-utils and, for its row, bovo, which does not start without a bus.
# Usage: xvfb-run -s "-screen 0 1280x900x24" dbus-run-session tests/benches/start.sh
set -euo pipefail
cd "$(dirname "$0")/../.."
cargo build --quiet --release --workspace --bins --examples
declare -A programs=(
    [app]=target/release/bondesjakk
    [app_with_games]=target/release/bondesjakk
    [empty_window]=target/release/examples/empty_window
)
if bovo=$(PATH=$PATH:/usr/games command -v bovo); then programs[bovo]=$bovo; fi

scratch=$(mktemp -d)
exec 3< <(exec stdbuf -oL xev -root -event substructure)
watcher=$!
trap 'kill "$watcher"; rm -rf "$scratch"' EXIT
target/release/examples/many_games "$scratch/app_with_games/.local/share/bondesjakk" 10000
ticks() { awk '{ print $14 + $15 }' "/proc/$1/stat"; }

for _ in $(seq "${ROUNDS:-11}"); do
    for name in "${!programs[@]}"; do
        mkdir -p "$scratch/$name"
        start=$(date +%s%N)
        HOME=$scratch/$name "${programs[$name]}" >/dev/null 2>&1 &
        pid=$!
        line=
        until [[ $line == MapNotify* ]]; do
            read -r -t 20 line <&3 || { echo "$name showed no window." >&2 && exit 1; }
        done
        shown=$(date +%s%N)
        sleep 1.5
        before=$(ticks $pid)
        sleep 1
        echo "$(((shown - start) / 1000000)) $(awk '/^VmRSS/ { print int($2 / 1024) }' /proc/$pid/status) $(($(ticks $pid) - before))" \
            >>"$scratch/$name.txt"
        kill $pid
        wait $pid || true
        while read -r -t 0.2 _ <&3; do :; done
    done
done

median() { cut -d' ' -f"$2" "$1" | sort -n | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }
for file in "$scratch"/*.txt; do
    echo "$(basename "$file" .txt): $(median "$file" 1) ms, $(median "$file" 2) MiB, $(median "$file" 3) idle ticks a second"
done
