# Helpers for the scripts here, which run the real programs. They need root, iproute2, Xvfb, xdotool, xclip and sqlite3.
# Whoever sources this starts again with no network, and with its own processes, which all end with it.
if [ -z "${IS_APART:-}" ]; then
    IS_APART=1 exec unshare --net --mount --pid --fork --kill-child --mount-proc bash "$0" "$@"
fi
mount -t tmpfs none /run
ip link set lo up
work=$(mktemp -d)
trap 'rm -rf "$work" 2>/dev/null || true' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS PULSE_SERVER
unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY SSL_CERT_FILE SSL_CERT_DIR
declare -A display pid

# A switch, at 10.77.0.1, which leads nowhere else.
ip link add switch type bridge mcast_snooping 0
ip address add 10.77.0.1/24 dev switch
ip link set switch up

# computer NAME NUMBER: one with a screen, a home, and a cable called NAME to the switch.
computer() {
    ip netns add "$1"
    ip link add "$1" master switch up type veth peer name cable netns "$1"
    ip -n "$1" link set lo up
    ip -n "$1" address add "10.77.0.$2/24" dev cable
    ip -n "$1" link set cable up
    ip -n "$1" route add default via 10.77.0.1
    mkdir "$work/$1"
    display[$1]=:$((RANDOM + 100))
    Xvfb "${display[$1]}" -screen 0 1280x900x24 -noreset -nolisten tcp 2>/dev/null &
    eventually "a screen" on "$1" xdotool getmouselocation
}

# on COMPUTER COMMAND…
on() { ip netns exec "$1" env DISPLAY="${display[$1]}" HOME="$work/$1" LANGUAGE=en "${@:2}"; }

# eventually WHAT COMMAND…
eventually() {
    local deadline=$((SECONDS + 45))
    until "${@:2}" >/dev/null 2>&1; do
        [ "$SECONDS" -lt "$deadline" ] || fail "Gave up on $1."
        sleep 0.05
    done
}

fail() {
    echo "$1" >&2
    tail --lines 5 "$work"/*.out >&2 2>/dev/null || true
    for name in "${!display[@]}"; do picture "$name" failure; done
    exit 1
}

# With PICTURES set to a folder, and ImageMagick, the screens are kept there.
picture() { [ -z "${PICTURES:-}" ] || on "$1" import -window root "$PICTURES/$2-$1.png"; }

# click COMPUTER X Y, in the window.
click() { on "$1" xdotool mousemove "$2" "$3" sleep 0.2 click 1 sleep 0.7; }

key() { on "$1" xdotool key --delay 200 "${@:2}" sleep 0.5; }

# enter COMPUTER TEXT
enter() { on "$1" xdotool type --delay 40 "$2" && key "$1" Return; }

# With no window manager, nobody else places the window or gives it the focus.
await_window() {
    eventually "a window at $1" on "$1" xdotool search --onlyvisible --name Bondesjakk windowmove 0 0 windowfocus
    sleep 2
}

await_no_window() {
    has_none() { ! on "$1" xdotool search --onlyvisible --name Bondesjakk; }
    eventually "the window's closing at $1" has_none "$1"
}

# Whether a file in the computer's home holds the text.
holds() { grep -rqF --include="$2" "$3" "$work/$1"; }

# stored COMPUTER QUERY, in its store.
stored() { sqlite3 -readonly -cmd '.timeout 5000' "$(find "$work/$1" -name games.sqlite -not -path '*/backup/*')" "$2"; }

# has_move COMPUTER MOVE
has_move() { grep -qw "$2" <<<"$(stored "$1" 'SELECT text FROM snapshots; SELECT steps FROM journal')"; }

# has_table COMPUTER TEXT, in the record of its seats.
has_table() { grep -qF "$2" <<<"$(stored "$1" 'SELECT record FROM shared_tables')"; }

# play COMPUTER MOVE OTHER_COMPUTER, which must hear of it.
play() {
    enter "$1" "$2"
    eventually "$2 at $3" has_move "$3" "$2"
}

# stored_moves COMPUTER GAME_ID, of a game with no variations: those of its snapshot, and then of its journal.
stored_moves() {
    stored "$1" "SELECT text FROM snapshots WHERE game = $2; SELECT steps FROM journal WHERE game = $2 ORDER BY write" |
        tr -d '\n' | grep -o 'moves: *\[[^]]*' | grep -ow '[a-z][0-9]\+' | paste -sd ' '
}

# has_kept COMPUTER MOVES, as a game in My games that the first player has won.
has_kept() {
    local game
    for game in $(stored "$1" 'SELECT id FROM games WHERE is_listed AND winner = 0'); do
        [ "$(stored_moves "$1" "$game")" != "$2" ] || return 0
    done
    return 1
}

# play_out HOST GUEST ROW: X fills h8 to h12 and O the a-line, from that row of O's on.
play_out() {
    for row in $(seq "$3" 4); do
        play "$1" "h$((7 + row))" "$2"
        play "$2" "a$row" "$1"
    done
    enter "$1" h12
    for name in "$1" "$2"; do
        eventually "the game in My games at $name" has_kept "$name" "h8 a1 h9 a2 h10 a3 h11 a4 h12"
    done
}

kill_programs() { ip netns pids "$1" | xargs --no-run-if-empty kill -9; }

# The rest know where the buttons are in a new window, in English.
open_friends() { click "$1" 1000 380 && on "$1" xdotool type --delay 40 "$2"; }

invite() {
    open_friends "$1" "$2"
    click "$1" 570 303
    key "$1" Return
    eventually "a table at $1" has_table "$1" Host
}

copy_invitation() {
    # The button stands lower under the note that the invitation may not reach far.
    is_copied() { click "$1" 950 153 && click "$1" 950 187 && on "$1" xclip -o -selection clipboard >"$work/invitation"; }
    eventually "an invitation" is_copied "$1"
    grep -o 'bondesjakk:[0-9a-z]*' "$work/invitation"
}

has_seated_guest() { has_table "$1" 'Guest("'; }
