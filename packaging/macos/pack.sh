#!/usr/bin/env bash
# Bondesjakk.app, and a zip of it. Run by ../build.sh.
set -euo pipefail

app=$OUT/Bondesjakk.app
mkdir -p "$app"/Contents/{MacOS,Resources}
cp "$PROGRAMS"/{bondesjakk,bondesjakk-cli,pbrain-bondesjakk} "$app/Contents/MacOS"
cp LICENSE assets/third-party-licences.txt assets/icon/bondesjakk.icns "$app/Contents/Resources"
sed "s/@VERSION@/$VERSION/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
# Apple silicon runs nothing unsigned; "-" signs without an identity.
codesign --force --deep --sign "${SIGNING_IDENTITY:--}" "$app"
ditto -c -k --keepParent "$app" "$OUT/bondesjakk-$VERSION-macos-$(uname -m).zip"
