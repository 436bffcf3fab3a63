#!/usr/bin/env bash
# Runs the Windows build under Wine, on a network that leads nowhere. ROOT comes from wine-root.sh.
# Usage: tests/real/wine.sh ROOT app LINUX_APP    the installer and the optimised app
#        tests/real/wine.sh ROOT tests [ARGUMENT…]    cargo test
# Needs MinGW, NSIS and Rust's target x86_64-pc-windows-gnu.
set -euo pipefail
root=$(realpath "$1")
repository=$(realpath "$(dirname "$0")/../..")
target=$(realpath -m "${CARGO_TARGET_DIR:-$repository/target}")
for_windows=(--manifest-path "$repository/Cargo.toml" --workspace --target x86_64-pc-windows-gnu)
# Crates must be fetched while there is a network.
if [ -z "${IS_APART:-}" ]; then
    case $2 in
        tests) cargo test "${for_windows[@]}" --no-run ;;
        *) cargo build "${for_windows[@]}" --profile dist --bins ;;
    esac
fi
source "$repository/tests/real/common.sh"
export CARGO_NET_OFFLINE=true

computer windows 2
on windows setxkbmap no
for folder in /dev /proc /sys /tmp/.X11-unix "$work" "$repository" "$target"; do
    mkdir -p "$root$folder"
    mount --rbind "$folder" "$root$folder"
done
export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
wine() { on windows chroot "$root" wine "$@"; }
wine wineboot --init
drive=$work/windows/.wine/drive_c

if [ "$2" = tests ]; then
    # Wine crashes at its start if it inherits the TMPDIR that cargo gets below.
    printf '#!/bin/sh\nexec chroot "%s" env --unset=TMPDIR --chdir="$PWD" wine "$@"\n' "$root" >"$work/runner"
    chmod +x "$work/runner"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=$work/runner
    export CARGO_HOME=${CARGO_HOME:-$HOME/.cargo} RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup}
    # Examples in the docs are built in the temporary folder, which Wine must see.
    on windows env TMPDIR="$work" cargo test "${for_windows[@]}" "${@:3}"
    exit
fi

echo "Installing"
mkdir "$work/stage" "$work/packages"
(cd "$repository" && PROGRAMS=$target/x86_64-pc-windows-gnu/dist STAGE=$work/stage OUT=$work/packages \
    VERSION=0.0.0 packaging/windows/pack.sh)
wine "$work/packages/bondesjakk-0.0.0-setup.exe" /S
# Windows looks among the user's own file types too, but Wine does not.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
installed=$drive/users/root/AppData/Local/Programs/Bondesjakk
cli() { wine "$installed/bondesjakk-cli.exe" --json "$@" </dev/null | cat; }
close() { key windows ctrl+q && await_no_window windows; }

echo "Opening a game by its file type, playing, and saving to a path with æøå"
mkdir "$drive/blåbær"
cli new --moves "h8 b1 h9 b2 h10 b3" -o 'C:\blåbær\første.bondesjakk'
wine start 'C:\blåbær\første.bondesjakk'
await_window windows
enter windows h11
key windows ctrl+s
eventually "the save" holds windows første.bondesjakk "b3 h11"
key windows ctrl+shift+s
eventually "the file dialog" on windows xdotool search --onlyvisible --name '^Save' windowfocus
sleep 2
click windows 520 476
key windows End shift+Home
enter windows 'C:\blåbær\særlig gøy på.bondesjakk'
eventually "Save as" holds windows "særlig gøy på.bondesjakk" "b3 h11"
await_window windows

echo "Using the library"
enter windows b4
enter windows h12
eventually "the game in My games" has_kept windows "h8 b1 h9 b2 h10 b3 h11 b4 h12"
cli library import 'C:\blåbær' | grep -F '"added":1'
cli library explore --moves "h8 b1" | grep -F '"cell":"h9"'
key windows ctrl+d
sleep 2
picture windows library
close

echo "Following an invitation from the Linux build"
computer linux 3
on linux "$(realpath "$3")" 2>/dev/null &
await_window linux
invite linux Ann
wine start "$(copy_invitation linux)"
await_window windows
eventually "a seat" has_seated_guest linux
play_out linux windows 1
picture windows network
close

echo "Uninstalling"
wine "$installed/uninstall.exe" /S
eventually "the removal" test ! -e "$installed/bondesjakk.exe"
echo "All is well."
