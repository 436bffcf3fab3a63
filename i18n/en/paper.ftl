## Diagrams and replays as files

format-pdf = Page to print (PDF)…
format-gif = Replay (GIF)…
export-too-many-diagrams = There are too many diagrams for one PDF. The limit is { $most }.
export-long-replay = The game has too many moves for a GIF. The limit is { $most }.
export-not-drawn = The picture could not be made.
diagram-menu = Diagram…
diagram-title = Diagram
diagram-preview = Preview of the diagram
diagram-cropped = Crop to the stones
diagram-black-and-white = Black and white
diagram-numbered = Number the moves
diagram-numbers-from = From move
diagram-renumbered = Count that move as 1
diagram-caption = Caption
diagram-gif-about = The GIF plays the whole line, and then begins again.
diagram-game = Game { $number }

## The replay in the window

autoplay-menu = Replay the game
autoplay-play = Play
autoplay-speed = Seconds a move
autoplay-move = Move { $number } of { $moves }
autoplay-position = Place in the game
autoplay-leave = End the replay
autoplay-export = Export as a GIF…

## Worksheets

worksheet-menu = Worksheet (PDF)…
worksheet-title = Worksheet
worksheet-add = Add to worksheet
worksheet-added = It is problem { $number } on the worksheet, which is under File, Export.
worksheet-full = The worksheet is full. It holds { $most } problems.
worksheet-empty = The worksheet has no problems yet. Go to a position and choose “Add to worksheet”. The moves that follow become its answer.
worksheet-heading = Title
worksheet-caption-of = Caption of problem { $number }
worksheet-up = Move problem { $number } up
worksheet-down = Move problem { $number } down
worksheet-remove = Remove problem { $number }
worksheet-clear = Remove all
worksheet-save = Save as PDF…
worksheet-to-move = { $side } to move
worksheet-answers = Answers
worksheet-answer = Answer: { $moves }
worksheet-answer-sought = Looking for the answer…
worksheet-answers-sought = Answers left to find: { $count }
worksheet-no-answer = No answer was found.

## In the terminal

convert-only-pictures = { $flag } is only for these files: { $extensions }
convert-fewer-moves = The game ends before move { $number }.
convert-game-over = The game is over there, so there is nothing to solve.
convert-left-out = Game { $number } is left out. { $cause }
convert-no-answers = No answer was found for these problems: { $numbers }
convert-more-left-out = Others that are left out: { $count }
