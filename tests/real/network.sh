#!/usr/bin/env bash
# Real windows and terminals meet and play, on a network that leads nowhere.
# Usage: tests/real/network.sh APP IROH_RELAY [CASE…]    (needs nftables, openssl, strace and Python too)
# bondesjakk-cli must be beside APP. The cases are listed at the end.
set -euo pipefail
app=$(realpath "$1") relay=$(realpath "$2") here=$(realpath "$(dirname "$0")")
cli=$(dirname "$app")/bondesjakk-cli
source "$here/common.sh"
source "$here/terminals.sh"
own_relay=http://10.77.0.1:3340

start() {
    on "$1" "$app" 2>>"$work/$1.log" &
    await_window "$1"
}

kill_app() {
    kill_programs "$1"
    await_no_window "$1"
}

# choose_relay COMPUTER URL|none
choose_relay() {
    mkdir -p "$work/$1/.config/bondesjakk"
    echo "(relay: \"$2\")" >"$work/$1/.config/bondesjakk/settings.ron"
}

# firewall COMPUTER input|output RULE
firewall() {
    ip netns exec "$1" nft "add table inet wall; add chain inet wall $2 { type filter hook $2 priority 0; };
        add rule inet wall $2 $3"
}

block_udp() { firewall "$1" input 'meta l4proto udp drop'; }
block_multicast() { firewall "$1" input 'udp dport 5353 drop'; }
sockets() { on "$1" ss --tcp --udp --all --no-header; }

paste_invitation() {
    echo "$2" | on "$1" xclip -selection clipboard 2>/dev/null
    sleep 1
    key "$1" ctrl+v
}

carry_on() { click "$1" 903 112; }

# time_until_played SINCE COMPUTER X Y MOVE OTHER_COMPUTER. The move is kept until the line is back.
time_until_played() {
    local began
    began=$(date +%s%N)
    is_played() { on "$1" xdotool mousemove "$2" "$3" click 1 sleep 0.4 && has_move "$5" "$4"; }
    eventually "$5" is_played "${@:2}"
    echo "  Back in play within $((($(date +%s%N) - began) / 1000000)) ms of $1"
}

# Two windows meet with no invitation, and outlast a long cut and a kill.
discovery() {
    start "$host"
    start "$guest"
    [ -z "$(sockets "$host")" ] || fail "A socket is open before any network game."
    invite "$host" Ann
    [ -n "$(sockets "$host")" ] || fail "The check for sockets sees none."
    open_friends "$guest" Bob
    click "$guest" 570 370
    is_let_in() { click "$guest" 570 380 && click "$host" 899 92 && has_seated_guest "$host"; }
    eventually "a seat at the nearby table" is_let_in
    play "$host" h8 "$guest"

    ip link set "$guest" down
    sleep 30
    picture "$guest" reconnecting
    ip link set "$guest" up
    time_until_played "the line's return" "$guest" 180 585 a1 "$host"

    kill_app "$host"
    start "$host"
    carry_on "$host"
    time_until_played "Carry on, after a kill" "$host" 425 305 h9 "$guest"
    play "$guest" a2 "$host"
    play_out "$host" "$guest" 3
    picture "$host" discovery
}

meet_by_relay() {
    for name in "$host" "$guest"; do
        block_udp "$name"
        choose_relay "$name" $own_relay
        start "$name"
    done
    invite "$host" Ann
    paste_invitation "$guest" "$(copy_invitation "$host")"
    eventually "a seat by invitation" has_seated_guest "$host"
}

# Two windows play through a relay, with the direct path blocked.
relayed() {
    meet_by_relay
    play_out "$host" "$guest" 1
    picture "$guest" relay
}

# Each moves while the other's app is closed, and goes on to another game. The moves come through the relay.
apart() {
    meet_by_relay
    play "$host" h8 "$guest"
    for name in "$host" "$guest"; do
        click "$name" 880 96
        eventually "the agreement at $name" has_table "$name" 'may_go_online:Some(true)'
    done
    move_alone "$guest" a1 "$host"
    key "$host" ctrl+shift+h
    sleep 1
    click "$host" 150 200
    move_alone "$host" h9 "$guest"
    picture "$guest" apart
}

# move_alone COMPUTER MOVE OTHER_COMPUTER
move_alone() {
    kill_app "$3"
    sleep 9
    enter "$1" "$2"
    key "$1" ctrl+n Return
    picture "$1" "alone-$2"
    start "$3"
    eventually "$2 at $3" has_move "$3" "$2"
}

# With no relay and no multicast, a host is found again after a kill, and after a change of address.
restarted_host() {
    for name in "$host" "$guest"; do
        block_multicast "$name"
        choose_relay "$name" none
        start "$name"
    done
    invite "$host" Ann
    paste_invitation "$guest" "$(copy_invitation "$host")"
    eventually "a seat by invitation" has_seated_guest "$host"
    play "$host" h8 "$guest"
    kill_app "$host"
    start "$host"
    carry_on "$host"
    time_until_played "Carry on, with no relay or multicast" "$guest" 180 585 a1 "$host"

    kill_app "$host"
    ip -n "$host" address flush dev cable
    ip -n "$host" address add 10.77.0.250/24 dev cable
    start "$host"
    carry_on "$host"
    # The button is folded away under "Both here, but not connected?".
    sleep 3
    click "$host" 950 115
    is_copied() { click "$host" 950 149 && on "$host" xclip -o -selection clipboard >"$work/fresh"; }
    eventually "a fresh invitation" is_copied
    picture "$host" sought
    paste_invitation "$guest" "$(cat "$work/fresh")"
    time_until_played "a fresh invitation" "$host" 425 305 h9 "$guest"
}

# The guest's packets reach the host, whose firewall stops its answers.
host_cannot_send_udp() {
    firewall "$host" output 'meta l4proto udp drop'
    terminal "$host" --host --relay $own_relay
    terminal "$guest" --join "$(printed_invitation "$host")" --relay $own_relay
    meet "$host" "$guest"
}

# The same relay has a second address. The guest chooses that, and must not call the invitation's.
another_relay() {
    ip address add 10.77.0.251/24 dev switch
    block_udp "$host"
    block_udp "$guest"
    firewall "$guest" output 'ip daddr 10.77.0.1 counter'
    terminal "$host" --host --relay $own_relay
    terminal "$guest" --join "$(printed_invitation "$host")" --relay http://10.77.0.251:3340
    meet "$host" "$guest"
    ip netns exec "$guest" nft list ruleset | grep 'counter packets 0 ' >/dev/null || fail "The invitation's relay was called."
}

# With public relays, the home network hears the host's name, and the look-up does not.
# The look-up is ours, under n0's name, with a certificate that only the system's list vouches for.
name_stays_at_home() {
    local key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes)
    openssl req -x509 "${key[@]}" -subj /CN=authority -keyout "$work/authority.key" -out "$work/authority.pem" 2>/dev/null
    openssl req -x509 "${key[@]}" -subj /CN=look-up -keyout "$work/look-up.key" -out "$work/look-up.pem" \
        -addext subjectAltName=DNS:dns.iroh.link -addext basicConstraints=CA:FALSE \
        -CA "$work/authority.pem" -CAkey "$work/authority.key" 2>/dev/null
    echo "10.77.0.1 dns.iroh.link" >"$work/hosts"
    mount --bind "$work/hosts" /etc/hosts
    python3 "$here/servers.py" look-up "$work/look-up.pem" "$work/look-up.key" >"$work/look-up.out" 2>/dev/null &
    python3 "$here/servers.py" multicast >"$work/multicast.out" &
    SSL_CERT_FILE=$work/authority.pem terminal "$host" --host --name Tiril
    eventually "the name at home" has_printed multicast open:Tiril
    eventually "a record at the look-up" has_printed look-up PUT
    SSL_CERT_FILE=$work/authority.pem terminal "$guest" --join "$(printed_invitation "$host")" --name Vetle
    meet "$host" "$guest"
    ! grep -e Tiril -e Vetle "$work/look-up.out" || fail "The look-up was told a name."
    [ "$(awk '/^PUT/ { print $2 }' "$work/look-up.out" | sort -u | wc -l)" = 1 ] || fail "The guest was published."
}

# The guest can reach nothing but a proxy.
proxy() {
    python3 "$here/servers.py" proxy >"$work/proxy.out" 2>/dev/null &
    firewall "$guest" output 'tcp dport 8080 accept'
    firewall "$guest" output 'ip daddr 10.77.0.0/24 drop'
    block_udp "$guest"
    terminal "$host" --host --relay $own_relay
    http_proxy=http://bob:secret@10.77.0.1:8080 terminal "$guest" --join "$(printed_invitation "$host")" --relay $own_relay
    meet "$host" "$guest"
    has_printed proxy "Basic $(printf bob:secret | base64)" || fail "The proxy got no login."
}

# The host has four bridges as Docker makes them, all with lower addresses than the home network's.
many_networks() {
    local number
    for number in 1 2 3 4; do
        ip -n "$host" link add "docker$number" type bridge
        ip -n "$host" link add "port$number" master "docker$number" up type veth peer name "inside$number"
        ip -n "$host" link set "inside$number" up
        ip -n "$host" address add "10.$number.0.1/16" dev "docker$number"
        ip -n "$host" link set "docker$number" up
    done
    block_multicast "$guest"
    terminal "$host" --host --relay none
    terminal "$guest" --join "$(printed_invitation "$host")" --relay none
    meet "$host" "$guest"
}

# A gap of 4 s goes unnoticed. One of 12 s makes the game wait, but a question outlasts it.
wifi_gap() {
    terminal "$host" --host --relay none
    terminal "$guest" --join "$(printed_invitation "$host")" --relay none
    meet "$host" "$guest"
    ip link set "$guest" nomaster
    write "$host" h9
    sleep 4
    ip link set "$guest" master switch
    eventually "the move from the gap" has_printed "$guest" "played h9"
    ! grep -e "Connecting again" "$work/$host.out" "$work/$guest.out" || fail "A short gap was noticed."

    write "$host" undo
    eventually "the question" has_printed "$guest" "asks to take back"
    ip link set "$guest" nomaster
    sleep 12
    ip link set "$guest" master switch
    has_printed "$host" "Connecting again" || fail "A long gap was not noticed."
    is_back() { grep ^Connect "$work/$1.out" | tail -1 | grep Connected; }
    eventually "the mending at the host" is_back "$host"
    eventually "the mending at the guest" is_back "$guest"
    write "$guest" yes
    eventually "the answer" has_printed "$host" "The answer was yes."
}

# A third person with the invitation is told that the table is full.
full_table() {
    terminal "$host" --host --relay none
    terminal "$guest" --join "$(printed_invitation "$host")" --relay none
    meet "$host" "$guest"
    computer third 200
    terminal third --join "$(printed_invitation "$host")" --relay none
    eventually "the refusal" has_printed third "All the seats are taken"
}

# Windows fails to receive a large multicast packet. Here strace makes every receive fail for a while.
failed_receive() {
    python3 "$here/servers.py" multicast >>"$work/later.out" &
    terminal "$host" --host --name Tiril --relay none
    eventually "the name at home" has_printed later open:Tiril
    timeout 4 strace --follow-forks --attach "$(ip netns pids "$host" | tail -1)" --output "$work/calls" \
        --trace recvfrom --inject recvfrom:error=EMSGSIZE 2>/dev/null || true
    grep -q INJECTED "$work/calls" || fail "No receive failed."
    sleep 3
    : >"$work/later.out"
    eventually "the name after the failure" has_printed later open:Tiril
}

cases=("${@:3}")
[ $# -gt 2 ] || cases=(discovery relayed apart restarted_host host_cannot_send_udp another_relay name_stays_at_home proxy many_networks
    wifi_gap full_table failed_receive)
"$relay" --dev >"$work/relay.log" 2>&1 &
number=0
for case in "${cases[@]}"; do
    echo "$case"
    host=host$((++number)) guest=guest$number
    computer "$host" $((2 * number))
    computer "$guest" $((2 * number + 1))
    "$case"
    { kill_programs "$host" && kill_programs "$guest" && sleep 1; } 2>/dev/null
done
echo "All is well. The apps logged $(find "$work" -name bondesjakk.log -exec cat {} + | wc -l) lines."
