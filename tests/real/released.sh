#!/usr/bin/env bash
# The first release's terminal plays this one's, as host and as guest, on a network that leads nowhere.
# Usage: tests/real/released.sh CLI RELEASED_CLI
set -euo pipefail
new=$(realpath "$1") old=$(realpath "$2") here=$(realpath "$(dirname "$0")")
source "$here/common.sh"
source "$here/terminals.sh"
number=0

# sit_down HOST_CLI GUEST_CLI FLAG…
sit_down() {
    host=host$((++number)) guest=guest$number
    computer "$host" $((2 * number))
    computer "$guest" $((2 * number + 1))
    cli=$1 terminal "$host" --host --name Ann --relay none "${@:3}"
    cli=$2 terminal "$guest" --join "$(printed_invitation "$host")" --name Bob --relay none
}

get_up() { { kill_programs "$host" && kill_programs "$guest" && sleep 0.5; } 2>/dev/null; }

# both_print TEXT
both_print() {
    for name in "$host" "$guest"; do eventually "“$1” at $name" has_printed "$name" "$1"; done
}

# The newer program moves while the line is down.
five_in_a_row() {
    sit_down "$1" "$2"
    meet "$host" "$guest"
    write "$host" "say hello there"
    write "$guest" "say hello yourself"
    eventually "the host's chat" has_printed "$guest" "Ann: hello there"
    eventually "the guest's chat" has_printed "$host" "Bob: hello yourself"
    local newer=$host older=$guest move=h9
    if [ "$1" = "$old" ]; then
        newer=$guest older=$host move=a2
        type_move "$host" h9 "$guest"
    fi
    write "$newer" new
    eventually "the refusal of a new game" has_printed "$newer" "has an older Bondesjakk"
    ip link set "$older" nomaster
    eventually "the gap" has_printed "$newer" "Connecting again"
    type_move "$newer" $move "$newer"
    ip link set "$older" master switch
    eventually "the kept move" has_printed "$older" "played $move"
    [ "$1" = "$old" ] || type_move "$guest" a2 "$host"
    for row in 3 4; do
        type_move "$host" "h$((7 + row))" "$guest"
        type_move "$guest" "a$row" "$host"
    done
    write "$host" h12
    both_print "Ann wins!"
    write "$older" rematch
    eventually "the question" has_printed "$newer" "wants a rematch"
    write "$newer" yes
    has_next_game() { sed -n '/Ann wins!/,$p' "$work/$guest.out" | grep -F "Bob to move"; }
    eventually "the rematch" has_next_game
    type_move "$guest" b2 "$host"
    get_up
}

# The guest ends every turn at once, and the host's computer races home.
swamp() {
    sit_down "$1" "$2" --game swamp --players human,human,3
    eventually "a seat" has_printed "$guest" Connected
    { echo start-c5 && yes end | head -200; } >"$work/$host.in" || true
    yes end | head -200 >"$work/$guest.in" || true
    both_print "wins!"
    get_up
}

# refused FLAG…
refused() {
    sit_down "$new" "$old" "$@"
    eventually "the refusal at the guest" has_printed "$guest" "has a newer Bondesjakk"
    eventually "the refusal at the host" has_printed "$host" "has an older Bondesjakk"
    get_up
}

five_in_a_row "$new" "$old"
five_in_a_row "$old" "$new"
swamp "$new" "$old"
swamp "$old" "$new"
refused --rule caro-exact
refused --extra-marks 2
refused --game swamp --swamp-rules lively
refused --game swamp --players human,human,1,1
echo "All is well."
