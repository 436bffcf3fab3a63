## The review

grade-best = Best move
grade-good = Good move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
line-horizontal = across
line-vertical = in the column
line-diagonal = on the diagonal
list-or = { $first } or { $last }
why-ignored-three = { $name } had an open three { $line }; { $blocks } blocks it.
why-ignored-four = { $name } had a four { $line }; { $blocks } blocks it.
why-missed-win = { $moves ->
    [one] { $name } could have won at once with { $square }.
    *[other] { $name } had a forced win in { $moves } moves, starting with { $square }.
    }
why-allowed-win = { $moves ->
    [one] Now { $name } wins at once with { $square }.
    *[other] Now { $name } has a forced win in { $moves } moves, starting with { $square }.
    }
why-weaker = The chances for { $name } fell from { $before }% to { $after }%.
why-better = Better was { $square }.
review-losing = This is the move that lost the game.
review-title = Review
review-working = Looking at every move…
review-graph = Winning chances
review-chance = Chances for { $name }: { $percent }%
review-tally = { $name }: { $mistakes ->
    [one] { $mistakes } mistake
    *[other] { $mistakes } mistakes
    }
review-pick = Choose a move in the graph or the list.
review-done = The review is ready.
action-review = Review the game
action-next-mistake = Next mistake
action-previous-mistake = Previous mistake
action-losing-move = The losing move
action-try-again = Try again

## Analysis and variations

menu-coach = Coach
menu-threats = Show threats
action-analysis = Analysis and variations
analysis-title = Analysis
analysis-live = Show the best moves
analysis-depth = Depth { $depth }
analysis-percent = { $percent }%
analysis-variations = Variations
analysis-comment = Comment
action-promote = Make main line
action-delete = Delete
action-restore-line = Bring back the deleted line
line-deleted = The line is deleted.
action-next-variation = Next variation
threat-four = four
threat-three = open three
threat-said = { $name }: { $threat }, { $squares }.

## The position editor

action-edit = Set up a position
editor-line = Click a square to put a mark there, and again to take it away.
editor-mark = Mark to place
editor-first = First to move
editor-clear = Clear the board
editor-done = Play from here
editor-over = The game would already be over.

## Learning

action-learn = Lessons and puzzles
learn-lessons = Lessons
learn-puzzles = Puzzles
learn-rating = Your rating
learn-unrated = Finish a game against an animal, with no hint, undo or head start, to get a rating.
learn-rated = { $points }, after { $games ->
    [one] { $games } game
    *[other] { $games } games
    }
learn-own = Wins you missed
learn-own-line = Review your games, and the wins that you missed turn up here.
learn-solved = { $solved } of { $all }
rated = Your rating is now { $points }.
puzzle-title = Win in { $moves }
puzzle-task = You play { $mark }. Find a win that cannot be stopped.
puzzle-reply = Your opponent would reply { $square }.
action-next = Next
tutorial-five-title = Five
tutorial-five = Five in a row wins: across, down or diagonally. You have four. Make it five.
tutorial-four-title = The four
tutorial-four = A four is one move from five, so it must be blocked at once. Find your opponent’s four and block it.
tutorial-open-four-title = The open four
tutorial-open-four = A four with both ends free cannot be blocked. Make one from your three, and then win.
tutorial-three-title = The open three
tutorial-three = An open three becomes an open four if it is left alone. Block your opponent’s.
tutorial-double-title = Double threats
tutorial-double = One move can block only one threat. Find the square that makes two open threes, and then win.
tutorial-fours-title = A win by fours
tutorial-fours = Your opponent has an open three, so only fours are fast enough. Each four forces the reply and gives you a mark for free. Play fours until one of them brings a second threat with it.

## Clocks and openings

status-timeout = { $loser } ran out of time. { $winner } wins!
panel-timeout = out of time
status-clock-paused = The clock is paused
new-clock = Clock
new-clock-none = No clock
new-clock-sudden = Sudden death
new-clock-increment = With increment
new-clock-minutes = Minutes each
new-clock-seconds = Seconds added a move
new-opening = Opening
opening-free = Free
opening-pro = Pro
opening-long-pro = Long pro
opening-swap = Swap
opening-swap2 = Swap2
opening-free-line = Anything goes. Between strong players, the first to move wins.
opening-pro-line = The first mark goes in the centre, and the third at least { $distance } squares from it.
opening-swap-line = One player places three marks, and the other picks a side.
opening-swap2-line = As swap, but the second player may add two marks and pass the choice back.
stage-centre = The first mark goes in the centre.
stage-distant = This mark goes at least { $distance } squares from the centre.
stage-placing = { $left ->
    [one] Place one more mark.
    *[other] Place { $left } marks, for both sides.
    } Keep it even: your opponent picks a side.
stage-deciding = Pick a side. The second side moves next.
decision-take = Play { $mark }
decision-place-two = Place two more
decided-first = { $name } chose the first side.
decided-second = { $name } chose the second side.
decided-place-two = { $name } chose to place two more marks.
announce-placed = A mark was placed at { $square }.
load-set-up = A set-up mark cannot be read, is off the board or shares its square.
load-club-rules = The opening or the clock does not fit the game.
review-already-lost = The game was already lost
review-lost-from-start = For { $name } the game looked lost from the opening on.
review-checking = Looking closer at the moves…
review-accuracy = Accuracy { $percent }%
review-wins-in = { $name } wins in { $moves }.
review-has-won = { $name } has won.
why-had-three = { $name } had an open three { $line }.
why-had-four = { $name } had a four { $line }.
outlook-wins = Wins in { $moves }
outlook-loses = Loses in { $moves }
action-show-line = Show the win
action-line-back = One move back
action-line-on = One move on
action-hide-line = Hide
line-step = { $step } of { $steps }
analysis-lines = Number of lines
action-leave-out = Leave out { $square }
action-let-in = Consider { $square } again
analysis-left-out = Left out:
action-solve = Look for a forced win
action-stop-solving = Stop
solve-working = Looking for a forced win for { $name }…
solve-none = { $name } has no win by threats, and none was found with quiet moves.
solve-unknown = No forced win was found for { $name }, but there may be one.
