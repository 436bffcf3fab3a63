#!/usr/bin/env bash
# A portable archive, and a .deb where dpkg is there to make one. Run by ../build.sh.
set -euo pipefail

portable=bondesjakk-$VERSION-linux-$(uname -m)
install -Ds -t "$STAGE/$portable" "$PROGRAMS"/{bondesjakk,bondesjakk-cli,pbrain-bondesjakk}
install -m 644 -t "$STAGE/$portable" LICENSE assets/third-party-licences.txt
tar -C "$STAGE" --owner=0 --group=0 -czf "$OUT/$portable.tar.gz" "$portable"

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "No .deb was made: it needs dpkg-dev." >&2
    exit
fi

root=$STAGE/deb
share=$root/usr/share
install -D -t "$root/usr/bin" "$STAGE/$portable"/{bondesjakk,bondesjakk-cli,pbrain-bondesjakk}
install -Dm 644 -t "$share/applications" assets/linux/*.desktop
install -Dm 644 -t "$share/metainfo" assets/linux/*.metainfo.xml
install -Dm 644 -t "$share/mime/packages" assets/linux/bondesjakk.xml
install -Dm 644 -t "$share/icons/hicolor/scalable/apps" assets/icon/bondesjakk.svg
install -Dm 644 -t "$share/icons/hicolor/256x256/apps" assets/icon/bondesjakk.png
install -Dm 644 -t "$share/doc/bondesjakk" assets/third-party-licences.txt
install -m 644 LICENSE "$share/doc/bondesjakk/copyright"

mkdir -p "$share"/{man/man1,bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
"$PROGRAMS/bondesjakk" --manual "$share/man/man1"
"$PROGRAMS/bondesjakk-cli" manual "$share/man/man1"
gzip -9n "$share"/man/man1/*
"$PROGRAMS/bondesjakk-cli" completions bash >"$share/bash-completion/completions/bondesjakk-cli"
"$PROGRAMS/bondesjakk-cli" completions zsh >"$share/zsh/vendor-completions/_bondesjakk-cli"
"$PROGRAMS/bondesjakk-cli" completions fish >"$share/fish/vendor_completions.d/bondesjakk-cli.fish"

# dpkg-shlibdeps sees what is linked. The window libraries are loaded at run time, unseen.
mkdir "$STAGE/debian"
touch "$STAGE/debian/control"
mkdir "$root/DEBIAN"
linked=$(cd "$STAGE" && dpkg-shlibdeps -O deb/usr/bin/* | sed 's/^shlibs:Depends=//')
loaded=$(sed -e '/^#/d' packaging/linux/run-time-libraries.txt | paste -sd, | sed 's/,/, /g')

cat >"$root/DEBIAN/control" <<CONTROL
Package: bondesjakk
Version: $VERSION
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The Bondesjakk authors}
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $linked, $loaded
Recommends: pipewire-pulse | pulseaudio, xdg-desktop-portal, zenity | kdialog | libnotify-bin | x11-utils
Description: five-in-a-row and Swamp, with a computer opponent and a coach
 Five-in-a-row on a board of any size, and Swamp, a race over 19 coloured
 hexes. In English, Bokmål and Nynorsk.
CONTROL
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zgzip --build "$root" "$OUT"
