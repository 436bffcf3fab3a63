help-rules = Rules
help-shortcuts = Shortcuts
help-about = About Bondesjakk

## Rules

help-five-title = Five in a row
help-five = Two players take turns to put their mark in an empty square. The first to get five in a row, across, down or diagonally, wins. If the board fills up first, it is a draw.
help-renju = A four is one move from five; an open three is one move from a four with both ends free. Forbidden squares are marked on the board. A move that makes exactly five always wins, and the second player also wins with six or more.

## Shortcuts

keys-arrows = Arrow keys
keys-arrows-do = Move the cursor
keys-enter = Enter or Space
keys-enter-do = Play at the cursor
keys-pan = Shift+arrow keys, or drag
keys-pan-do = Move the board
keys-zoom = Wheel or pinch
keys-zoom-do = Zoom in and out
keys-menu-do = Go to the menus

## About

about-version = Version { $version }
about-licence = Free software under the MIT licence.
about-font = The typeface is Inter, © The Inter Project Authors, under the SIL Open Font License 1.1.
about-translations = The Norwegian texts are written by a language model.
about-licences = Third-party licences
keys-menu = F10, or Alt and a letter
