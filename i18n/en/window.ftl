## Title


## Menus

menu-file = File
menu-edit = Edit
menu-game = Game
menu-view = View
menu-language = Language
menu-help = Help
menu-new = New game…
menu-open = Open…
menu-recent = Open recent
menu-no-recent = No recent files
menu-clear-recent = Clear the list
menu-save-as = Save as…
menu-quit = Quit
menu-to-start = Go to the start
menu-to-end = Go to the end
menu-coordinates = Coordinates
menu-move-numbers = Move numbers
menu-animations = Animations
menu-look = Appearance
menu-theme = Theme
look-paper = Crosses and noughts on paper
look-wood = Stones on wood
theme-system = Follow the system
theme-light = Light
theme-dark = Dark

## Actions

action-open = Open
action-save = Save
action-undo = Undo
action-redo = Redo
action-rematch = Rematch
action-resign = Resign
action-type-move = Type a move
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-whole-board = Show the whole board
action-fit-marks = Fit to the marks
action-last-move = Show the last move
action-cancel = Cancel
action-close = Close
action-dont-save = Don’t save
action-replace = Replace
action-other-name = Choose another name
action-start = Start the game

## Beside the board

panel-moves = Moves
panel-no-moves = Click a square to begin.
panel-resigned = resigned
panel-move = Move { $number }: { $text }
panel-type-short = Type: { $example }
panel-type-hint = Type a move, like { $example }

## For screen readers

board-name = Board
square-empty = { $square }, empty
square-forbidden = { $square }, forbidden
square-marked = { $square }, { $mark }

## New game

new-title = New game
new-players = Players
new-players-line = The upper player moves first. Names are optional.
new-player-name = Name of player { $number }
new-size = Board size
new-size-other = Other
new-size-side = Squares a side
new-size-small-line = Three in a row on nine squares: the quick game.
new-size-nine-line = A small board, for short games.
new-size-eleven-line = Room enough for a family game.
new-size-standard-line = The size that clubs and tournaments use.
new-size-large-line = A go board, with more room at the edges.
new-size-unbounded-line = No edges at all, like endless squared paper.
new-more = More: rules, opening and clock
new-rule = Rule
new-length = Winning length
new-length-line = How many in a row it takes to win.

## Choosing a file

browser-open-title = Open a game
browser-save-title = Save the game
browser-file-type = Bondesjakk games
browser-all-files = All files
browser-name = File name
browser-up = Parent folder
browser-home = Home
browser-empty = No folders or saved games here.
browser-unreadable = This folder cannot be read.
browser-waiting = Choose a file in the system’s dialog.
browser-use-ours = Choose here instead
menu-text-size = Text size
percent = { $percent }%
menu-sound = Sound
menu-volume = Volume { $percent }%
action-mute = Mute
action-unmute = Turn the sound on

## While the board is empty

welcome-title = What do you want to play?
welcome-computer = Against the computer
welcome-two = Two players
welcome-learn = Learn
welcome-or-board = Or just click a square to begin.
welcome-levels = Who do you want to play?
action-back = Back
welcome-here = At this computer
