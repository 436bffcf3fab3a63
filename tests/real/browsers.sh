#!/usr/bin/env bash
# The phone's page in a real browser, in a network namespace with no way out.
# Needs iproute2, and chromium and chromium-driver, or webkit2gtk-driver and xvfb.
# Usage: tests/real/browsers.sh [chromium|webkit] [TEST], or tests/real/browsers.sh bench
# PHONE_SCREENSHOTS names a folder for screenshots, and PHONE_GAMES the number of games with faults.
set -euo pipefail
cd "$(dirname "$0")/../.."

offline() { unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"; }

if [ "${1:-}" = bench ]; then
    cargo bench -p phone --bench page --no-run
    offline cargo bench --offline -p phone --bench page
    exit
fi

export PHONE_BROWSER=${1:-chromium}
run=(cargo test --offline --workspace --test phone -- --ignored --test-threads 1 --show-output "${@:2}")
if [ "$PHONE_BROWSER" = webkit ]; then
    # Its driver cannot cut the line, and its sandbox cannot be made inside the namespace.
    export WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS=1
    run=(xvfb-run --auto-servernum --server-args "-screen 0 1000x1000x24" "${run[@]}" --skip faults)
fi
cargo test --workspace --test phone --no-run
offline "${run[@]}"
