## Players and results

player-numbered = Spelar { $number }
players-versus = { $first } mot { $second }
players-listed = { $first } og { $last }
player-you = Du
mark-cross = Kryss
mark-nought = Ring
mark-black = Svart
mark-white = Kvit
side-x = { LOOK() ->
    [wood] { mark-black }
    *[paper] X
    }
side-o = { LOOK() ->
    [wood] { mark-white }
    *[paper] O
    }
status-turn = { $name } sin tur
status-won = { $name } vann!
status-resigned = { $loser } gav opp. { $winner } vann!
status-draw = Uavgjort
status-your-turn = Din tur
status-you-won = Du vann!
status-other-resigned = { $name } gav opp. Du vann!
status-you-resigned = Du gav opp. { $name } vann.
status-other-timeout = Tida gjekk ut for { $name }. Du vann!
status-your-timeout = Tida di gjekk ut. { $name } vann.
announce-move = { $name } spela { $square }.
score-wins = { $count ->
    [one] { $count } siger
    *[other] { $count } sigrar
    }
score-draws = { $count ->
    [one] { $count } uavgjort
    *[other] { $count } uavgjorte
    }
move-count = { $count } trekk

## Set-up

setup-summary = { $size } · { $rule } · { $length } på rad
size-unbounded = Uavgrensa
rule-freestyle = Fristil
rule-exact = Nøyaktig
rule-caro = Caro
rule-caro-exact = Nøyaktig caro
rule-renju = Renju
rule-freestyle-line = { $length } eller fleire på rad vinn.
rule-exact-line = Nøyaktig { $length } på rad vinn; ei lengre rad tel ikkje.
rule-caro-line = Fem eller fleire vinn, men ikkje fem som er stengde i begge endar.
rule-caro-exact-line = Nøyaktig fem vinn, men ikkje fem som er stengde i begge endar.
rule-renju-line = Den som byrjar, kan ikkje laga seks, to firarar eller to opne trearar.
setup-bad-side = Eit brett har frå 3 til 1 000 000 ruter på kvar side.
setup-bad-length = Det må vera frå 3 til 6 på rad for å vinna.
setup-needs-five = Caro og renju blir alltid spela til fem.
setup-too-long = Brettet er for lite til ei så lang rad.

## Refused moves

refused-game-over = Partiet er slutt.
refused-off-board = { $square } er utanfor brettet.
refused-occupied = { $square } er allereie oppteken.
refused-overline = { $square } er forbode i renju: det ville gjeve seks eller fleire på rad.
refused-double-four = { $square } er forbode i renju: det ville gjeve to firarar på ein gong.
refused-double-three = { $square } er forbode i renju: det ville gjeve to opne trearar på ein gong.
refused-notation = «{ $text }» er ikkje ei rute. Skriv til dømes { $example }.
refused-typed-move = Trekk { $number } av dei du skreiv: { $reason } Ingen av trekka vart spela.
refused-record-full = Partiet har nådd grensa: 1 000 000 trekk i éin variant, eller 25 000 000 til saman.
near-miss-too-long = Rada er for lang: med denne regelen må det vera nøyaktig { $length } for å vinna.
near-miss-closed = Femmaren er stengd i begge endar, så han vinn ikkje i caro.

## Når partiet er slutt

result-won = Godt spela!
result-lost = Godt forsøk! Du lærer noko av kvart parti.
result-draw = De var like gode.
result-review = Sjå kva som hende
ask-resign = Vil du gje opp partiet?
ask-resign-detail = Då er partiet slutt, og motstandaren vinn.
