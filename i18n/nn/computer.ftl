## Who plays

control-person = Menneske
control-computer = Datamaskin
control-level = Nivå { $level }
control-choice = Datamaskin: { $level }
control-named = { $name } { $number }
control-of = Kven som er spelar { $number }
level-easy = Lett
level-medium = Middels
level-hard = Vanskeleg
level-beginner = Nivå 1 (nybyrjar)
level-strongest = Nivå { $level } (sterkast)

## While it plays

status-thinking = { $name } tenkjer …
status-paused = { $name } har pause
hint-move = Tips: { $moves }
refused-computers-turn = Det neste trekket skal datamaskina gjera.
action-hint = Tips
action-move-now = Trekk no
action-go-on = Hald fram
action-pause = Pause
action-swap-sides = Byt side
action-apply = Bruk
menu-players = Spelarar …
load-control = Ein dataspelar har eit nivå eller eit program som ikkje høver til spelet.

## Other engines

menu-programs = Andre motorar
menu-add-program = Legg til ein motor …
menu-remove-program = Fjern { $file }
browser-program-title = Vel ein Gomocup-motor
program-added = No kan du velja «{ $file }» som spelar.
problem-program = «{ $file }» gjorde ikkje noko trekk
program-kept = Partiet er teke vare på: prøv att, eller vel ein annan spelar.
program-unknown = Partiet viser til eit program du ikkje har lagt til som motor, så det vart ikkje køyrt.
program-start = Han kunne ikkje startast: { $detail }
program-unsupported = Andre motorar spelar berre fem på rad, på brett opp til 100×100.
program-refused = Han svara med ei feilmelding: «{ $detail }».
program-crashed = Han stogga uventa.
program-timeout = Han svara ikkje i tide.
program-illegal = Han spela eit ulovleg trekk ({ $detail }).
