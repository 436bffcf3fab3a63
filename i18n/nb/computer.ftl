## Who plays

control-person = Menneske
control-level = Nivå { $level }
control-named = { $name } { $number }
control-of = Hvem som er spiller { $number }
level-full = Full styrke
level-easy = Lett
level-medium = Middels
level-hard = Vanskelig

## While it plays

status-thinking = { $name } tenker …
status-paused = { $name } har pause
hint-move = Tips: { $moves }
refused-computers-turn = Det er ikke din tur ennå.
action-hint = Tips
action-move-now = Trekk nå
action-go-on = Fortsett
action-pause = Pause
action-swap-sides = Bytt side
action-apply = Bruk
menu-players = Spillere …
load-control = En dataspiller har et nivå eller et program som ikke passer til spillet.

## Other engines

menu-programs = Andre spillprogrammer
menu-add-program = Legg til et spillprogram …
menu-remove-program = Fjern { $file }
browser-program-title = Velg et spillprogram (Gomocup)
program-added = «{ $file }» kan nå spille og analysere.
problem-program = «{ $file }» gjorde ikke noe trekk
program-kept = Partiet er beholdt: prøv igjen, eller velg en annen spiller.
program-unknown = Partiet viser til et spillprogram du ikke har lagt til, så det ble ikke kjørt.
program-start = Det kunne ikke startes: { $detail }
program-unsupported = Andre spillprogrammer spiller bare fem på rad, på brett opptil 100×100.
program-refused = Det svarte med en feilmelding: «{ $detail }».
program-crashed = Det stoppet uventet.
program-timeout = Det svarte ikke i tide.
program-illegal = Det spilte et ulovlig trekk ({ $detail }).
program-no-analysis = Det kan spille, men ikke analysere. Til det trengs et program som virker med Yixin-Board, for eksempel Rapfi.
menu-program-time = Tid per trekk
program-seconds = { $seconds } s
problem-analyst = «{ $file }» ga ingen analyse
claim-wins = Ser ut til å vinne
claim-loses = Ser ut til å tape
claim-wins-in = Ser ut til å vinne på { $moves }
claim-loses-in = Ser ut til å tape på { $moves }
