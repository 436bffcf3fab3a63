#!/usr/bin/env bash
# Two real windows play whole games, on a network that leads nowhere.
# Usage: tests/real/network.sh APP IROH_RELAY    (needs nftables too)
set -euo pipefail
app=$(realpath "$1") relay=$(realpath "$2")
source "$(dirname "$0")/common.sh"

start() {
    on "$1" "$app" 2>>"$work/$1.log" &
    await_window "$1"
}

kill_app() {
    ip netns pids "$1" | xargs kill -9
    await_no_window "$1"
}

sockets() { on "$1" ss --tcp --udp --all --no-header; }

# time_until_played SINCE COMPUTER X Y MOVE OTHER_COMPUTER. Clicks are refused until the line is back.
time_until_played() {
    local began
    began=$(date +%s%N)
    is_played() { on "$1" xdotool mousemove "$2" "$3" click 1 sleep 0.4 && has_move "$5" "$4"; }
    eventually "$5" is_played "${@:2}"
    echo "Back in play within $((($(date +%s%N) - began) / 1000000)) ms of $1"
}

echo "By discovery"
computer host 2
computer guest 3
start host
start guest
[ -z "$(sockets host)" ] || fail "A socket is open before any network game."
invite host Ann
[ -n "$(sockets host)" ] || fail "The check for sockets sees none."
open_friends guest Bob
click guest 500 432
is_let_in() { click guest 500 420 && click host 808 262 && has_seated_guest host; }
eventually "a seat at the nearby table" is_let_in
play host h8 guest

ip link set guest down
sleep 20
picture guest reconnecting
ip link set guest up
time_until_played "the line's return" guest 100 660 a1 host

kill_app host
start host
click host 812 112
time_until_played "Carry on, after a kill" host 380 340 h9 guest
play guest a2 host
play_out host guest 3
picture host discovery
kill_app host
kill_app guest

echo "By a relay, with the direct path blocked"
computer far 4
computer away 5
"$relay" --dev >"$work/relay.log" 2>&1 &
for name in far away; do
    ip netns exec "$name" nft 'add table inet wall; add chain inet wall in { type filter hook input priority 0; };
        add rule inet wall in meta l4proto udp drop'
    mkdir -p "$work/$name/.config/bondesjakk"
    echo '(relay: "http://10.77.0.1:3340")' >"$work/$name/.config/bondesjakk/settings.ron"
    start "$name"
done
invite far Ann
copy_invitation far | on away xclip -selection clipboard 2>/dev/null
sleep 1
key away ctrl+v
eventually "a seat by invitation" has_seated_guest far
play_out far away 1
picture away relay
echo "All is well. The apps logged $(cat "$work"/*/.local/share/bondesjakk/bondesjakk.log | wc -l) lines."
