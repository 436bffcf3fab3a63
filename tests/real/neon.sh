#!/usr/bin/env bash
# The engine must play the same games, with the same scores, with NEON, with this CPU's vectors and with none.
# Needs an x86-64 Linux, qemu-user, gcc-aarch64-linux-gnu, gcc-riscv64-linux-gnu,
# and Rust's targets aarch64-unknown-linux-gnu and riscv64gc-unknown-linux-gnu.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=${CARGO_TARGET_DIR:-target}/vectors
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_RISCV64GC_UNKNOWN_LINUX_GNU_LINKER=riscv64-linux-gnu-gcc

# play NAME TRIPLE RUNNER…
play() {
    cargo build --quiet --release -p bondesjakk-trainer --target "$2" --target-dir "$target/$1"
    for rule in freestyle exact renju; do
        "${@:3}" "$target/$1/$2/release/bondesjakk-trainer" self-play "rule=$rule,nodes=3000" \
            --games 10 --seed 1 -o "$target/$1/$rule.txt"
    done
}

# Every x86-64 has vectors, so the plain path needs a CPU that has none.
play scalar riscv64gc-unknown-linux-gnu qemu-riscv64 -L /usr/riscv64-linux-gnu
play neon aarch64-unknown-linux-gnu qemu-aarch64 -L /usr/aarch64-linux-gnu
play native x86_64-unknown-linux-gnu env

for rule in freestyle exact renju; do
    cmp "$target"/{scalar,neon}/$rule.txt
    cmp "$target"/{scalar,native}/$rule.txt
done
echo "The same in all $(cat "$target"/scalar/*.txt | wc -l) games."
