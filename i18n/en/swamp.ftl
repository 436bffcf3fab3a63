## Names

game-five = Five in a row
game-swamp = Swamp
swamp-summary = Swamp · Board { $number }
swamp-round = Round { $round }
swamp-pieces-home = { $count } of 3 home
colour-red = red
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-white = white
die-wild = wild
spot-bank = the bank
spot-home = home

## What happened

race-started = { $name } chose the start { $hexes }.
race-stepped = { $name } stepped from { $from } to { $to }.
race-swapped = { $name } changed places with { $other } at { $to }.
race-home = { $name } brought a piece home.
race-ended = { $name } ended the turn.
race-passed = { $name } passed.

## What can be done

race-choose-start = Choose a start on the rim.
race-dice = Dice: { $dice }.
race-no-step = No step is possible.
race-dice-used = All the dice are used.

## Refused moves

refused-no-start = A start must be chosen first.
refused-start-chosen = The starts are already chosen.
refused-no-piece = The player has no piece there.
refused-no-die = No die that is left shows { $colour }.
refused-not-touching = Those areas do not share a border.
refused-not-on-start = From the bank, a piece steps onto an area that touches its own bank.
refused-not-at-goal = A piece steps ashore only from an edge area of its goal.
refused-back-to-bank = A piece cannot go back to the bank.
refused-own-piece = The player’s own piece is in the way.
refused-swap-from-bank = You cannot change places from the bank.
refused-race-notation = “{ $text }” is not a move. Write one like start c5, bank-c5 red, c1 blue-home or end.
refused-no-area = The hex { $hex } has no { $colour } area.
refused-no-resigning = Nobody resigns in Swamp.

## Why a file did not open

load-hex = Hex { $number } is not three to five different colours and a rotation from 0 to 5.
load-mix = A board has 12 hexes of three areas, 6 of four and 1 of five. This one has { $three }, { $four } and { $five }.
load-roll = Roll { $number } is not three dice.
load-start = The start is not three neighbouring hexes on the rim.

## In the window

action-end-turn = End turn
action-explore = Explore the board
action-back-to-game = Back to the game
race-out-of-reach = The dice that are left do not take that piece there.
race-pick-first = Pick one of your pieces first.
race-not-on-rim = Click one of the arrows.
race-no-step-taken = no step
race-bank-entry = bank
word-home = home
word-end-turn = end
word-step-from = from
word-step-to = to
race-goal = Goal
race-fewer-dice = It is an advantage to go first, so the first round has fewer dice.
race-start-entry = start { $hexes }
spot-picked = picked
spot-reach = { $count ->
    [one] { $count } step away
    *[other] { $count } steps away
    }
spot-pieces = { $count ->
    [one] { $count } piece
    *[other] { $count } pieces
    }
spot-goal = at the goal
spot-start = Start { $start }, goal { $goal }
die-used = { $die }, used
keys-piece = Page Up, Page Down
keys-piece-do = Pick another piece in Swamp

## New game

new-five-line = Crosses and noughts on a board of any size.
new-swamp-line = A race with dice for two or three.
new-player-count = { $count } players
new-board-number = Board number
new-board-line = The same number always gives the same board.
new-board-bad = A board number is a whole number, such as 42.
new-deal-again = Deal again

## The rules, which the first game teaches one by one

lesson-start = Bring your three pieces across the swamp. First click one of the arrows round the board: that is your start, and your goal is straight across.
lesson-pick = Each die is one step onto an area of its colour. The star is any colour. Pick a piece to see where it can go.
lesson-walk = Choose a lit area, and the piece walks there. You can share the dice among your pieces.
lesson-end = When no die can be used, the turn ends by itself. You may end it sooner, and Undo takes a step back.
lesson-swap = Step onto an opponent, and the two pieces change places. You cannot change places from the bank.
lesson-home = The dots show a way to your goal. From an area that touches the goal, any die takes a piece home. Three pieces home wins.
lesson-dismiss = Hide tips

## Exploring

explore-names = Names
explore-neighbours = Neighbours
explore-opposite = Opposite
explore-rim = Rim distance
explore-sequences = Colour paths
explore-diversity = Diversity
explore-way = Shortest way
explore-names-line = Each hex has a number, in the order of laying, and a name as in chess.
explore-pick-hex = Choose a hex.
explore-pick-rim = Choose two different hexes on the rim.
explore-pick-way = Choose an area on the edge, and then the middle hex of a start.
explore-pick-colours = Choose up to six colours in order.
explore-hex = Hex { $number } is { $name }.
explore-edge = edge
explore-neighbours-are = Round { $hex }, clockwise from north: { $neighbours }.
explore-opposite-is = Opposite { $hex } lies { $other }.
explore-no-opposite = The middle hex has no opposite.
explore-rim-is = Hexes between { $from } and { $to }: { $clockwise } clockwise and { $other } the other way.
explore-paths = { $colours }: { $count ->
    [one] { $count } path
    *[other] { $count } paths
    }
explore-clear = Clear
explore-steps = { $count ->
    [one] { $count } step
    *[other] { $count } steps
    }
explore-diversity-line = How many colours lie within reach of each area. Darker is more.
explore-diversity-is = Within reach of { $area }: { $colours }.
explore-way-is = Areas in between: { $count }. The way is { $path }.
action-explore-short = Explore
help-swamp-dice = You roll three dice, but in the first round the last player but one rolls two. With three players, picking the start is the first player’s whole turn.
