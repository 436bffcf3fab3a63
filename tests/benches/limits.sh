#!/usr/bin/env bash
# Time and memory of every reader under a cap of 4 GB: a tenth of a limit, the limit, and past it.
# Needs GNU time. Usage: tests/benches/limits.sh [bondesjakk-cli]
set -euo pipefail
cli=$(realpath "${1:-$(dirname "$0")/../../target/release/bondesjakk-cli}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

repeat() { awk -v n="$1" -v text="$2" 'BEGIN { while (n-- > 0) printf "%s", text }'; }
# Squares of a board 2,000 wide, with gaps so that nobody wins.
squares() { awk -v n="$1" -v form="$2" 'BEGIN { for (i = 0; i < n; i++) printf form, 2 * (i % 1000) + 1, 2 * int(i / 1000) + 1 }'; }
own() {
    echo "Bondesjakk(version: $1, game: FiveInARow(size: Unbounded, rule: Freestyle, length: 5),"
    echo 'players: [(name: "", number: 1), (name: "", number: 2)],'
    cat
    echo ')'
}
siblings() { echo 'moves: ["0,0",'; squares "$(($1 - 1))" '"[%d,%d]",\n'; echo '],'; }

moves.bondesjakk() { { echo 'moves: ['; squares "$1" '"%d,%d",\n'; echo ']'; } | own 2; }
variations.bondesjakk() { siblings "$1" | own 2; }
comments.bondesjakk() { { siblings "$1"; echo 'comments: {'; seq -f '%.0f: "a\n",' "$1"; echo '}'; } | own 2; }
bytes.bondesjakk() { { echo 'moves: [], comments: {0: "'; repeat "$1" 'a\\n'; echo '"}'; } | own 2; }
nesting.bondesjakk() { { echo 'moves: '; repeat "$1" '['; } | own 2; }
version-1.bondesjakk() { { echo 'lines: ['; squares "$1" '(moves: ["%d,%d"], comments: {1: "a\\n"}),\n'; echo ']'; } | own 1; }
moves.psq() { echo 'Piskvorky 3000x3000, 0:0, 0'; squares "$1" '%d,%d,0\n'; }
moves.rec() { repeat "$1" '1,1\n'; }
moves.txt() { repeat "$1" 'h8 '; }
lines.txt() { repeat "$1" 'h8\n'; }
ordinals.txt() { repeat "$1" '1.\n'; }
words.txt() { repeat "$1" 'hello\n'; }
games.txt() { repeat "$1" 'h8 i9 j10\n'; }
variations.sgf() { echo '(;'; repeat "$(($1 - 1))" '(;B[hh])'; echo ')'; }
comments.sgf() { echo '(;'; repeat "$1" '(;B[hh]C[a])'; echo ')'; }
games.sgf() { repeat "$1" '(;B[hh];W[ii])\n'; }
nesting.sgf() { repeat "$1" '(;'; repeat "$1" ')'; }
games.rif() { echo '<database>'; repeat "$1" '<game black="1"><move>h8 i9</move></game>\n'; echo '</database>'; }
nesting.rif() { echo '<database>'; repeat "$1" '<a>'; }
variations.lib() { printf '\xffRenLib\xff............'; repeat "$(($1 - 1))" $'\x78\xc0'; printf '\x78\x40'; }

measure() {
    local file=$1
    shift
    for count in "$@"; do
        LC_ALL=C "$file" "$count" >"$file"
        (ulimit -v 4000000 && command time -f '%e s, %M KB' -o cost "$cli" --lang en info "$file" >/dev/null 2>error) || true
        printf '%-22s %9d  %-20s %s\n' "$file" "$count" "$(tail -1 cost)" "$(sed 's/.*”\. //' error | cut -c1-80)"
    done
}

for file in {moves,variations,comments,version-1}.bondesjakk moves.psq; do
    measure "$file" 100000 1000000 1000001
done
for file in variations.{sgf,lib}; do measure "$file" 2500000 25000000 25000001; done
measure comments.sgf 1670000 16700000 16800000
measure bytes.bondesjakk 6700000 67000000 68000000
for file in games.{sgf,rif,txt}; do measure "$file" 50000 500000 500001; done
for file in moves.{rec,txt}; do measure "$file" 1000001 16000000; done
for file in {lines,ordinals,words}.txt; do measure "$file" 250000 2500000 16000000; done
for file in nesting.{bondesjakk,sgf,rif}; do measure "$file" 100000 20000000; done
