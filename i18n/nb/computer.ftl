## Who plays

control-person = Menneske
control-computer = Datamaskin
control-level = Nivå { $level }
control-choice = Datamaskin: { $level }
control-named = { $name } { $number }
control-of = Hvem som er spiller { $number }
level-easy = Lett
level-medium = Middels
level-hard = Vanskelig
level-beginner = Nivå 1 (nybegynner)
level-strongest = Nivå { $level } (sterkest)

## While it plays

status-thinking = { $name } tenker …
status-paused = { $name } har pause
hint-move = Tips: { $moves }
refused-computers-turn = Neste trekk er datamaskinens.
action-hint = Tips
action-move-now = Trekk nå
action-go-on = Fortsett
action-pause = Pause
action-swap-sides = Bytt side
action-apply = Bruk
menu-players = Spillere …
load-control = En dataspiller har et nivå eller et program som ikke passer til spillet.

## Other engines

menu-programs = Andre motorer
menu-add-program = Legg til en motor …
menu-remove-program = Fjern { $file }
browser-program-title = Velg en Gomocup-motor
program-added = «{ $file }» kan nå velges som spiller.
problem-program = «{ $file }» gjorde ikke noe trekk
program-kept = Partiet er beholdt: prøv igjen, eller velg en annen spiller.
program-unknown = Partiet viser til et program du ikke har lagt til som motor, så det ble ikke kjørt.
program-start = Den kunne ikke startes: { $detail }
program-unsupported = Andre motorer spiller bare fem på rad, på brett opptil 100×100.
program-refused = Den svarte med en feilmelding: «{ $detail }».
program-crashed = Den stoppet uventet.
program-timeout = Den svarte ikke i tide.
program-illegal = Den spilte et ulovlig trekk ({ $detail }).
