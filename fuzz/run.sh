#!/usr/bin/env bash
# Fuzzes the named parsers, or all of them, for SECONDS_EACH (600). Needs cargo-fuzz.
set -euo pipefail
cd "$(dirname "$0")"
targets=("$@")
[ $# -gt 0 ] || mapfile -t targets < <(basename -s .rs src/bin/*.rs)

for target in "${targets[@]}"; do
    seeds=seeds/$target
    [ "$target" != save_file ] || seeds=../tests/saved
    mkdir -p "corpus/$target"
    # Our crates have no unsafe code, and without a sanitizer stable Rust will do.
    cargo fuzz run --sanitizer none --debug-assertions "$target" "corpus/$target" "$seeds" -- \
        -max_total_time="${SECONDS_EACH:-600}" -timeout=5 -rss_limit_mb=1024 -print_final_stats=1
done
