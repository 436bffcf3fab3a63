#!/usr/bin/env bash
# An installer and a portable program. Run by ../build.sh; needs NSIS.
set -euo pipefail
PATH="$PATH:/c/Program Files (x86)/NSIS"

cp "$PROGRAMS"/{bondesjakk,bondesjakk-cli,pbrain-bondesjakk}.exe "$STAGE"
cp assets/third-party-licences.txt assets/icon/bondesjakk.ico packaging/windows/installer.nsi "$STAGE"
cp LICENSE "$STAGE/LICENSE.txt"
(cd "$STAGE" && makensis -V2 -INPUTCHARSET UTF8 "-DVERSION=$VERSION" installer.nsi)
cp "$STAGE/installer.exe" "$OUT/bondesjakk-$VERSION-setup.exe"
cp "$STAGE/bondesjakk.exe" "$OUT/bondesjakk-$VERSION-portable.exe"
