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
rules-lively = Lively
rules-classic = Classic
rules-lively-line = Leap over the others, put two dice together, and get a star when you are last.
rules-classic-line = Each die is one step onto its colour, and that is all.

## What happened

race-started = { $name } chose the start { $hexes }.
race-stepped = { $name } stepped from { $from } to { $to }.
race-swapped = { $name } changed places with { $other } at { $to }.
race-leapt = { $name } leapt over { $other } to { $to }.
race-played-on = The others play on.
race-place = { $place ->
    [2] { $name } came second!
    *[other] { $name } came third!
    }
race-home = { $name } brought a frog home.
race-ended = { $name } ended the turn.
race-passed = { $name } passed.

## What can be done

race-choose-start = Choose a start on the rim.
race-dice = Dice: { $dice }.
race-no-step = No frog can hop.
race-dice-used = All the dice are used.
race-dead-dice = No frog can hop onto { $colours }.
race-leap-left = A frog can still leap.
race-gift = The last one gets a star!
race-spare-faces = You may still choose { $colours } instead.

## Refused moves

refused-no-start = A start must be chosen first.
refused-start-chosen = The starts are already chosen.
refused-no-piece = The player has no frog there.
refused-no-die = No die that is left shows { $colour }.
refused-not-touching = Those areas do not share a border.
refused-not-on-start = From the bank, a frog steps onto an area that touches its own bank.
refused-not-at-goal = A frog steps ashore only from an edge area of its goal.
refused-back-to-bank = A frog cannot go back to the bank.
refused-own-piece = The player’s own frog is in the way.
refused-swap-from-bank = You cannot change places from the bank.
refused-leap-used = You can leap only once in a turn.
refused-leap-onto-piece = A leap must end on an empty area.
refused-no-place = You can play on only when somebody has won, and at least two are left.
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
action-roll = Roll the dice
action-play-on = { $place ->
    [2] Play on for second place
    *[other] Play on for third place
    }
action-practise = Practice round
action-replay = Replay
race-roll = Roll!
race-nobody-reaches = The dice that are left take no frog there.
race-frog-stuck = That frog cannot move with these dice.
race-all-animals = All three animals
action-explore = Explore the board
action-back-to-game = Back to the game
race-out-of-reach = The dice that are left do not take that frog there.
race-not-on-rim = Click one of the arrows.
race-no-step-taken = no step
race-play-on-entry = the others play on
race-bank-entry = bank
word-home = home
word-end-turn = end
word-step-from = from
word-step-to = to
race-fewer-dice = Whoever goes early, or has a shorter way than the others, rolls one die fewer in the first rounds.
race-one-die-fewer = One die fewer, to make it fair.
race-start-entry = start { $hexes }
spot-picked = picked
spot-reach = { $count ->
    [one] { $count } step away
    *[other] { $count } steps away
    }
spot-pieces = { $count ->
    [one] { $count } frog
    *[other] { $count } frogs
    }
spot-goal = at the goal
spot-start = Start { $start }, goal { $goal }
die-used = { $die }, used
die-dead = { $die }, cannot be used
keys-piece = Page Up, Page Down
keys-piece-do = Pick another frog in Swamp

## New game

new-five-line = Crosses and noughts on a board of any size.
new-swamp-line = A frog race with dice for two to four.
new-player-count = { $count } players
new-board-number = Board number
new-board-line = The same number always gives the same board.
new-board-bad = A board number is a whole number, such as 42.
new-deal-again = Deal again

## The rules, which the first game teaches one by one

lesson-start = Bring your three frogs across the swamp. First click one of the arrows round the board: that is your start, and your goal is straight across.
lesson-pick = Each die is one hop onto a touching area with the same picture. You can share the dice among your frogs.
lesson-walk = Your dice reach the lit areas. Click one, or click a frog first. The dots show the way that gains the most.
lesson-end = When no die can be used, the turn ends by itself. You may end it sooner, and Undo takes a step back.
lesson-swap = Step onto an opponent, and the two frogs change places. You cannot change places from the bank.
lesson-home = From an area by the chequered line, any die takes a frog home. Three frogs home wins.
lesson-star = The star is one hop onto any colour.
lesson-leap = Once in a turn, a frog may leap over another player’s frog next to it, to an empty area behind. It takes no die.
lesson-pair = Any two dice together are one hop onto any colour.
lesson-catch-up = If you have farthest to go when your turn begins, one of your dice turns into a star.
rule-colour-title = Hop to the same picture
rule-star-title = A star is any colour
rule-swap-title = Change places
rule-home-title = Hop home!
rule-leap-title = Leap for free!
rule-pair-title = Two dice make any colour
help-lively = The lively rules add three things
lesson-dismiss = Hide tips

## The practice round and the replay

practice-decline = No, thanks
practice-done = Three frogs home wins!
practice-play = Play!
replay-best-turn = Best turn
replay-ways = { $name }: { $hops ->
    [one] { $hops } hop
    *[other] { $hops } hops
    } and { $meetings ->
    [one] { $meetings } meeting
    *[other] { $meetings } meetings
    }.
replay-gain = { $name } came { $gain ->
    [one] { $gain } step
    *[other] { $gain } steps
    } nearer the goal in round { $round }.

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
help-swamp-dice = With three players and the classic rules, picking the start is the first player’s whole turn.
