#!/usr/bin/env bash
# A phone reads the code off the real window and takes its seat, on a network that leads nowhere.
# Usage: tests/real/phone.sh APP    (needs zbar-tools, ImageMagick, chromium and curl too)
set -euo pipefail
app=$(realpath "$1")
source "$(dirname "$0")/common.sh"
computer host 2
computer phone 3

start() {
    on host "$app" 2>>"$work/host.log" &
    await_window host
}

sockets() { on host ss "$1" --all --no-header; }
scan() { on host import -window root "$work/screen.png" && zbarimg --quiet --raw "$work/screen.png" >"$work/link"; }

# fetch COMPUTER PATH CURL_FLAG…
fetch() { on "$1" curl --silent --fail --max-time 5 -b "$work/$1.jar" -c "$work/$1.jar" "${@:3}" "$link$2"; }
shows() { fetch phone "/frame?known=" | grep -F "$1"; }

# tap INPUT [TEXT]
tap() {
    local stamp
    stamp=$(fetch phone "/frame?known=" | sed -n 's/.*data-stamp="\([0-9]*\)".*/\1/p')
    fetch phone /input -H "Origin: ${link%/*}" -d "input=$1" -d "text=${2:-}" -d "stamp=$stamp"
}

start
[ -z "$(sockets --tcp)" ] || fail "Something listens before a seat is a phone's."
open_friends host Ann
click host 570 436
key host Return
eventually "a code on the screen" scan
link=$(cat "$work/link")
picture host code
[ -z "$(sockets --udp)" ] || fail "A table with only a phone has opened a socket for friends."

on phone chromium --headless --no-sandbox --disable-gpu --disable-background-networking --dump-dom "$link" 2>/dev/null >"$work/page"
grep -qF "Who is playing?" "$work/page" || fail "The code did not open the page."

# The same cable, but an address that is not private.
computer stranger 4
ip -n stranger address add 203.0.113.9/24 dev cable
ip -n host route add 203.0.113.0/24 dev cable
fetch stranger "" >/dev/null || fail "A private address got no answer."
! fetch stranger "" --interface 203.0.113.9 >/dev/null || fail "A public address got an answer."

fetch phone "" >/dev/null
tap sit Kari
eventually "the seat" has_table host 'Phone('
enter host h8
eventually "the move on the phone" shows own-turn
tap square:0,0
eventually "the phone's move" has_move host a1

kill_programs host 2>/dev/null
await_no_window host
start
click host 903 112
eventually "the seat after a kill" shows "a1, Nought"
enter host h9
eventually "the next move" shows "h9, Cross"
picture host phone
echo "All is well."
