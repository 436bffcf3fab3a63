#!/usr/bin/env bash
# Makes the other icon files from the SVG. Needs librsvg2-bin, imagemagick and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for size in 16 24 32 48 128 256 512; do
    rsvg-convert --width $size bondesjakk.svg --output "$scratch/$size.png"
done
cp "$scratch/256.png" bondesjakk.png
convert "$scratch"/{16,24,32,48,256}.png bondesjakk.ico
png2icns bondesjakk.icns "$scratch"/{16,32,128,256,512}.png
