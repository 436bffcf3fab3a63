#!/bin/bash
# The window on a laptop's 1366x768 screen, under a window manager: it fits, and it stays maximised.
# Needs openbox, wmctrl and x11-utils as well. Usage: tests/real/window.sh [PROGRAM]
set -eu
source "$(dirname "$0")/common.sh"
program=${1:-target/debug/bondesjakk}
TASK_BAR=48

# desktop NAME WIDTH HEIGHT, whose window manager keeps room for a task bar.
desktop() {
    ip netns add "$1"
    mkdir -p "$work/$1/.config/bondesjakk"
    display[$1]=:$((RANDOM + 100))
    Xvfb "${display[$1]}" -screen 0 "$2x$3x24" -noreset -nolisten tcp 2>/dev/null &
    eventually "a screen" on "$1" xdotool getmouselocation
    echo "<openbox_config><margins><bottom>$TASK_BAR</bottom></margins></openbox_config>" >"$work/$1/openbox.xml"
    on "$1" openbox --config-file "$work/$1/openbox.xml" >/dev/null 2>&1 &
    eventually "a window manager" on "$1" wmctrl -m
    here=$1 screen_width=$2 screen_height=$3 settings=$work/$1/.config/bondesjakk/settings.ron
}

window() { on "$here" wmctrl -l | awk '/Bondesjakk/ { print $1; found = 1 } END { exit !found }'; }
geometry() { on "$here" xwininfo -id "$(window)" | awk '/Absolute|Width|Height/ { print $NF }' | paste -sd ' '; }
has_geometry() { [ "$(geometry)" = "$1" ]; }
has_size() { [ "$(geometry | cut -d ' ' -f 3,4)" = "$1" ]; }
is_maximised() { on "$here" xprop -id "$(window)" _NET_WM_STATE | grep -q MAXIMIZED_VERT; }
maximise() { on "$here" wmctrl -i -r "$(window)" -b "$1,maximized_vert,maximized_horz"; }
has_stored() { tr -d ' \n' <"$settings" | grep -qF "$1"; }

fits() {
    read -r x y width height <<<"$(geometry)"
    [ "$x" -ge 0 ] && [ "$y" -ge 0 ] && [ $((x + width)) -le "$screen_width" ] &&
        [ $((y + height)) -le $((screen_height - TASK_BAR)) ]
}

start() {
    on "$here" "$program" >>"$work/$here.out" 2>&1 &
    running=$!
    eventually "a window" window
}

quit() {
    on "$here" wmctrl -i -c "$(window)"
    wait "$running"
}

restart_maximised() {
    quit
    start
    eventually "a maximised window $1" is_maximised
    echo "Maximised $1."
}

desktop laptop 1366 768
echo '(relay: "none")' >"$settings"
start
eventually "the usual size" has_size "1180 680"
eventually "a window above the task bar" fits
maximise add
eventually "maximising" is_maximised
restart_maximised "after quitting at once"
maximise remove
eventually "the usual size again" has_size "1180 680"

on "$here" wmctrl -i -r "$(window)" -e 0,100,50,1000,600
eventually "the size in the settings" has_stored "size:(1000.0,600.0),is_maximised:false"
before=$(geometry)
maximise add
eventually "the state in the settings" has_stored "size:(1000.0,600.0),is_maximised:true"
restart_maximised "after a restart"
restart_maximised "after a second restart with no touch"

# A new profile with the largest text: Shift+Tab goes past Cancel, Make and the two views.
key "$here" F2
on "$here" xdotool type Ann
key "$here" shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab space Tab Tab Tab Return
eventually "larger text" has_stored "text_size:200"
is_maximised || fail "Larger text ended the maximising."
restart_maximised "after a change of text size"
picture "$here" maximised
maximise remove
eventually "the place from before" has_geometry "$before"
eventually "the state in the settings" has_stored "is_maximised:false"
quit
start
eventually "the same place after a restart" has_geometry "$before"
quit
echo "The earlier size and place came back."

for text_size in 100 200; do
    place='corner: Some((300.0, 4.0)), size: (1040.0, 760.0), is_maximised: false'
    echo "(relay: \"none\", text_size: $text_size, window: Some(($place)))" >"$settings"
    start
    eventually "a lower window" has_size "1040 680"
    eventually "a window above the task bar" fits
    quit
done
echo "A window that was stored too high fits."

desktop netbook 1024 600
echo '(relay: "none")' >"$settings"
start
eventually "a window within a small screen" fits
quit
echo "The window fits a smaller screen."
