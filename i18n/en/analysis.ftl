tab-map = Map
tab-balance = Balance
tab-check = Check
analysis-engine = Engine
action-review-by = Review the game with { $file }
review-by-other-engine = The estimates are from the engine that you added.
ending-left-out = The last move is left out, since it would end the game that you are playing.
analysis-stored = Stored from earlier, at depth { $depth }:
analysis-stored-proof = Stored from earlier, with a proof:
analysis-not-kept = The analysis is not being stored. { $cause }
analysis-too-new = Its file is from a newer release.
analysis-damaged = The stored analysis was damaged. It is set aside as analysis.damaged.sqlite, and a new file is begun.
advice-sides = { side-x }: { $x } · { side-o }: { $o }
advice-keep = The offers, with the chance for { side-x }. The first is the best to keep.
advice-playable = { $count ->
    [one] 1 fifth move is playable for { side-x }.
   *[other] { $count } fifth moves are playable for { side-x }.
}
advice-after-fourth = The best fourth move is { $square }. Playable fifth moves after it: { $count }.
map-live = Look at every square
map-tally = Squares that win: { $win }. Lose: { $lose }. Hold so far: { $hold }.
map-how = A number is the chance in per cent. With + or −, it is a proved win or loss in so many moves. Click a square to see why.
map-add-line = Add the line
map-show-all = Back to the map
balance-live = Look for an even game
balance-moves = The most even moves, with the chance for { side-x }:
balance-pairs = The most even pairs of moves, with the chance for { side-x }:
check-start = Check this tree
check-stop = Stop the check
check-go-on = Go on with the check
check-how = The engine goes through every variation and lists the moves that it refutes. You can look about meanwhile, and go on another day.
check-progress = { $checked } of { $positions } positions are checked.
check-refuted = { $count ->
    [0] No line is refuted.
    [one] 1 line is refuted:
   *[other] { $count } lines are refuted:
}
check-add-refutation = Add the refutation
batch-start = Review all
batch-title = Reviews
batch-show = Show the reviews
batch-progress = Games reviewed: { $done } of { $games }.
batch-limit = At most { $count } are taken at a time.
batch-stop = Stop
batch-go-on = Go on
batch-losing-move = Lost at move { $number }, { $square }
batch-side = { $mistakes ->
    [one] { $side } { $percent }%, 1 mistake
   *[other] { $side } { $percent }%, { $mistakes } mistakes
}
