## Players and results

player-numbered = Player { $number }
players-versus = { $first } against { $second }
players-listed = { $first } and { $last }
player-you = You
mark-cross = Cross
mark-nought = Nought
mark-black = Black
mark-white = White
side-x = { LOOK() ->
    [wood] { mark-black }
    *[paper] X
    }
side-o = { LOOK() ->
    [wood] { mark-white }
    *[paper] O
    }
status-turn = { $name } to move
status-won = { $name } wins!
status-resigned = { $loser } resigned. { $winner } wins!
status-draw = Draw
status-your-turn = Your turn
status-you-won = You won!
status-other-resigned = { $name } resigned. You won!
status-you-resigned = You resigned. { $name } wins.
status-other-timeout = { $name } ran out of time. You won!
status-your-timeout = Your time ran out. { $name } wins.
announce-move = { $name } played { $square }.
score-wins = { $count ->
    [one] { $count } win
    *[other] { $count } wins
    }
score-draws = { $count ->
    [one] { $count } draw
    *[other] { $count } draws
    }
move-count = { $count ->
    [one] { $count } move
    *[other] { $count } moves
    }

## Set-up

setup-summary = { $size } · { $rule } · { $length } in a row
size-unbounded = Unbounded
rule-freestyle = Freestyle
rule-exact = Exact
rule-caro = Caro
rule-caro-exact = Exact caro
rule-renju = Renju
rule-freestyle-line = { $length } or more in a row wins.
rule-exact-line = Exactly { $length } in a row wins; a longer row does not.
rule-caro-line = Five or more wins, but not five that is closed at both ends.
rule-caro-exact-line = Exactly five wins, but not five that is closed at both ends.
rule-renju-line = The first player may not make six, two fours or two open threes.
setup-bad-side = A board has from 3 to 1,000,000 squares a side.
setup-bad-length = The winning length must be from 3 to 6.
setup-needs-five = Caro and renju are always played to five.
setup-too-long = The board is too small for a row that long.

## Refused moves

refused-game-over = The game is over.
refused-off-board = { $square } is outside the board.
refused-occupied = { $square } is already taken.
refused-overline = Renju forbids { $square }: it would make six or more in a row.
refused-double-four = Renju forbids { $square }: it would make two fours at once.
refused-double-three = Renju forbids { $square }: it would make two open threes at once.
refused-notation = “{ $text }” is not a square. Write one like { $example }.
refused-typed-move = Move { $number } of those typed: { $reason } None of the moves was played.
refused-record-full = The game has reached its limit: 1,000,000 moves in one line, or 25,000,000 in all.
near-miss-too-long = That row is too long: under this rule it takes exactly { $length } to win.
near-miss-closed = That five is closed at both ends, so it does not win under caro.

## The end of a game

result-won = Well played!
result-lost = Good try! You learn something from every game.
result-draw = You were evenly matched.
result-review = See what happened
ask-resign = Resign this game?
ask-resign-detail = The game ends, and your opponent wins.
