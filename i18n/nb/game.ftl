## Players and results

player-numbered = Spiller { $number }
players-versus = { $first } mot { $second }
players-listed = { $first } og { $last }
player-you = Du
mark-cross = Kryss
mark-nought = Ring
mark-black = Svart
mark-white = Hvit
side-x = { LOOK() ->
    [wood] { mark-black }
    *[paper] X
    }
side-o = { LOOK() ->
    [wood] { mark-white }
    *[paper] O
    }
status-turn = { $name } sin tur
status-won = { $name } vant!
status-resigned = { $loser } ga opp. { $winner } vant!
status-draw = Uavgjort
status-your-turn = Din tur
status-you-won = Du vant!
status-other-resigned = { $name } ga opp. Du vant!
status-you-resigned = Du ga opp. { $name } vant.
status-other-timeout = Tiden gikk ut for { $name }. Du vant!
status-your-timeout = Tiden din gikk ut. { $name } vant.
announce-move = { $name } spilte { $square }.
score-wins = { $count ->
    [one] { $count } seier
    *[other] { $count } seire
    }
score-draws = { $count ->
    [one] { $count } uavgjort
    *[other] { $count } uavgjorte
    }
move-count = { $count } trekk

## Set-up

setup-summary = { $size } · { $rule } · { $length } på rad
size-unbounded = Ubegrenset
rule-freestyle = Fristil
rule-exact = Nøyaktig
rule-caro = Caro
rule-caro-exact = Nøyaktig caro
rule-renju = Renju
rule-freestyle-line = { $length } eller flere på rad vinner.
rule-exact-line = Nøyaktig { $length } på rad vinner; en lengre rad teller ikke.
rule-caro-line = Fem eller flere vinner, men ikke fem som er stengt i begge ender.
rule-caro-exact-line = Nøyaktig fem vinner, men ikke fem som er stengt i begge ender.
rule-renju-line = Den som begynner, kan ikke lage seks, to firere eller to åpne treere.
setup-bad-side = Et brett har fra 3 til 1 000 000 ruter på hver side.
setup-bad-length = Det må være fra 3 til 6 på rad for å vinne.
setup-needs-five = Caro og renju spilles alltid til fem.
setup-too-long = Brettet er for lite til en så lang rad.

## Refused moves

refused-game-over = Partiet er slutt.
refused-off-board = { $square } er utenfor brettet.
refused-occupied = { $square } er allerede opptatt.
refused-overline = { $square } er forbudt i renju: det ville gitt seks eller flere på rad.
refused-double-four = { $square } er forbudt i renju: det ville gitt to firere på én gang.
refused-double-three = { $square } er forbudt i renju: det ville gitt to åpne treere på én gang.
refused-notation = «{ $text }» er ikke en rute. Skriv for eksempel { $example }.
refused-typed-move = Trekk { $number } av dem du skrev: { $reason } Ingen av trekkene ble spilt.
refused-record-full = Partiet har nådd grensen: 1 000 000 trekk i én variant, eller 25 000 000 til sammen.
near-miss-too-long = Raden er for lang: med denne regelen må det være nøyaktig { $length } for å vinne.
near-miss-closed = Femmeren er stengt i begge ender, så den vinner ikke i caro.

## Når partiet er slutt

result-won = Godt spilt!
result-lost = Godt forsøk! Du lærer noe av hvert parti.
result-draw = Dere var like gode.
result-review = Se hva som skjedde
ask-resign = Vil du gi opp partiet?
ask-resign-detail = Da er partiet slutt, og motstanderen vinner.
