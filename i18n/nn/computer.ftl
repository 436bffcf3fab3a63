## Who plays

control-person = Menneske
control-level = Nivå { $level }
control-named = { $name } { $number }
control-of = Kven som er spelar { $number }
level-full = Full styrke
level-easy = Lett
level-medium = Middels
level-hard = Vanskeleg

## While it plays

status-thinking = { $name } tenkjer …
status-paused = { $name } har pause
hint-move = Tips: { $moves }
refused-computers-turn = Det er ikkje din tur enno.
action-hint = Tips
action-move-now = Trekk no
action-go-on = Hald fram
action-pause = Pause
action-swap-sides = Byt side
action-apply = Bruk
menu-players = Spelarar …
load-control = Ein dataspelar har eit nivå eller eit program som ikkje passar til spelet.

## Other engines

menu-programs = Andre spelprogram
menu-add-program = Legg til eit spelprogram …
menu-remove-program = Fjern { $file }
browser-program-title = Vel eit spelprogram (Gomocup)
program-added = No kan «{ $file }» spela og analysera.
problem-program = «{ $file }» gjorde ikkje noko trekk
program-kept = Partiet er teke vare på: prøv igjen, eller vel ein annan spelar.
program-unknown = Partiet viser til eit spelprogram du ikkje har lagt til, så det vart ikkje køyrt.
program-start = Det kunne ikkje startast: { $detail }
program-unsupported = Andre spelprogram spelar berre fem på rad, på brett opp til 100×100.
program-refused = Det svara med ei feilmelding: «{ $detail }».
program-crashed = Det stoppa uventa.
program-timeout = Det svara ikkje i tide.
program-illegal = Det spela eit ulovleg trekk ({ $detail }).
program-no-analysis = Det kan spela, men ikkje analysera. Til det trengst eit program som verkar med Yixin-Board, til dømes Rapfi.
menu-program-time = Tid per trekk
program-seconds = { $seconds } s
problem-analyst = «{ $file }» gav ingen analyse
claim-wins = Ser ut til å vinna
claim-loses = Ser ut til å tapa
claim-wins-in = Ser ut til å vinna på { $moves }
claim-loses-in = Ser ut til å tapa på { $moves }
