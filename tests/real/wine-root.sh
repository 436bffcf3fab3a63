#!/usr/bin/env bash
# Makes a Debian 13 with Wine 10 in a folder, for wine.sh. Needs root and debootstrap.
# Usage: tests/real/wine-root.sh FOLDER
set -euo pipefail
root=$1
[ -x "$root/usr/bin/apt-get" ] || debootstrap --variant=minbase trixie "$root"
# The installer is a 32-bit program.
chroot "$root" dpkg --add-architecture i386
chroot "$root" apt-get update
chroot "$root" apt-get install --yes --no-install-recommends wine wine64 wine32:i386 fonts-dejavu-core \
    libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libxcursor1 libxi6 libxrandr2 libxrender1 libxfixes3
