## The words that the text view understands, beside the English ones

word-undo = undo
word-redo = redo
word-new = new
word-rematch = rematch
word-play-on = play-on
word-resign = resign
word-open = open
word-save = save
word-language = language
word-help = help
word-quit = quit
word-yes = yes
word-no = no

## Prompts

text-help = Type a move, like { $example }, or one of: { $words }.
text-yes-or-no = Answer { word-yes } or { word-no }; an empty line cancels.
text-which-file = Which file? An empty line cancels.
text-languages = Choose one of: { $tags }.
text-forbidden = Forbidden: { $squares }
text-long-line = A line is too long. The limit is 32 MiB.

## Swamp and the computer

word-hint = hint
word-swap = swap
word-go = go
text-lane = start { $start }, goal { $goal }, frogs { $pieces }
text-steps = Steps: { $steps }

## Tools

tool-swamp-wins = Wins by entry: { $wins }. By seat: { $seats }.
tool-swamp-rounds = Rounds: median { $median }, at most { $most }. Unfinished games: { $unfinished }.
tool-swamp-shares = Turns with a meeting: { $meetings }. Unused dice: { $unused }. Won by the leader at half-time: { $leader }.
text-play-on = Type { $word } to let the others race for the next place.
tool-solve-win = The side to move wins: { $line }
tool-solve-none = There is no win by threats.
tool-solve-unknown = No win was found in the time given.
tool-bench = { $nodes } nodes in { $seconds } s: { $speed } a second
tool-match = { $share }%, Elo { $elo } ({ $low } to { $high })
tool-forfeits = Forfeits, which are not in the score: { $first } by the first, { $second } by the second
tool-sprt = SPRT: ratio { $ratio }, bounds ±{ $bound }
tool-opening-line = Opening on line { $line }: { $reason }
word-take = take
text-take = Type “{ word-take } x” or “{ word-take } o”; in swap2, “{ word-take } 2” places two more.
tool-review-only-five = Only five in a row can be reviewed.

## Club play

word-declare = declare
word-offer = offer
word-keep = keep
word-pass = pass
word-draw = draw
text-take-side = Type “{ word-take } x” or “{ word-take } o”.
text-declare = Type “{ word-declare }” and the number.
text-offer = Type “{ word-offer }” and the squares.
text-keep = Type “{ word-keep }” and one of: { $squares }.
text-accept-draw = The other player accepts with “{ word-draw }”, or declines with a move.
text-zone = It may go on the squares shown as +.
tool-other-game = The file has { $count } games, and game { $number } can be read. Choose it with --number { $number }.
tool-overwrites-games = “{ $file }” holds { $games } games, and only one would be left. Write to another file.
word-say = say
word-pause = pause
word-leave = leave
text-network-help = With a friend there are also: { word-say } TEXT, { word-pause }, { word-leave }.
text-network-answer = Answer { word-yes } or { word-no }.
text-network-gave-up = The other computer did not come back.

## Analysis

tool-other-engine = The estimates are from “{ $file }”. The proofs are Bondesjakk’s.
tool-analyse-only-five = Only five in a row can be analysed.
tool-analyse-over = The game is over, so there is no move to analyse.
tool-analyse-lines = The best moves for { $mark }, at depth { $depth }:
tool-analyse-map = The chance with each square, in per cent. A proved win is +, and a proved loss is -.
tool-analyse-sides = X: { $x }. O: { $o }.
tool-analyse-swap-follows = The sides can be swapped again later.
tool-analyse-fourth = The best fourth move is { $square }.
tool-analyse-fifths = Playable fifth moves: { $count }. The best for X:
tool-analyse-offers = The offers, with the chance for X. Keep the first:
tool-analyse-balance = The most even moves, with the chance for X:
