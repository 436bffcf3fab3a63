## Who plays

control-person = Human
control-level = Level { $level }
control-named = { $name } { $number }
control-of = Who plays as player { $number }
level-full = Full strength
level-easy = Easy
level-medium = Medium
level-hard = Hard

## While it plays

status-thinking = { $name } is thinking…
status-paused = { $name } is paused
hint-move = Hint: { $moves }
refused-computers-turn = It is not your turn yet.
action-hint = Hint
action-move-now = Move now
action-go-on = Go on
action-pause = Pause
action-swap-sides = Change sides
action-apply = Apply
menu-players = Players…
load-control = A computer player has a level or a program that does not fit the game.

## Other engines

menu-programs = Other engines
menu-add-program = Add an engine…
menu-remove-program = Remove { $file }
browser-program-title = Choose a Gomocup engine
program-added = “{ $file }” can now play and analyse.
problem-program = “{ $file }” did not move
program-kept = The game is kept: try again, or choose another player.
program-unknown = The game names a program that you have not added as an engine, so it was not run.
program-start = It could not be started: { $detail }
program-unsupported = Other engines play only five in a row, on boards of up to 100×100.
program-refused = It answered with an error: “{ $detail }”.
program-crashed = It stopped unexpectedly.
program-timeout = It did not answer in time.
program-illegal = It played an illegal move ({ $detail }).
program-no-analysis = It can play, but not analyse. That takes an engine that works with Yixin-Board, such as Rapfi.
menu-program-time = Time for a move
program-seconds = { $seconds } s
problem-analyst = “{ $file }” gave no analysis
claim-wins = Seems to win
claim-loses = Seems to lose
claim-wins-in = Seems to win in { $moves }
claim-loses-in = Seems to lose in { $moves }
