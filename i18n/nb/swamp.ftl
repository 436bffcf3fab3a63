## Names

game-five = Fem på rad
game-swamp = Sump
swamp-summary = Sump · Brett { $number }
swamp-round = Runde { $round }
swamp-pieces-home = { $count } av 3 i mål
colour-red = rød
colour-yellow = gul
colour-green = grønn
colour-blue = blå
colour-white = hvit
die-wild = joker
spot-bank = stranden
spot-home = mål
rules-lively = Livlig
rules-classic = Klassisk
rules-lively-line = Hopp bukk over de andre, slå sammen to terninger, og få en stjerne når du ligger sist.
rules-classic-line = Hver terning er ett skritt til sin farge, og det er alt.

## What happened

race-started = { $name } valgte starten { $hexes }.
race-stepped = { $name } gikk fra { $from } til { $to }.
race-swapped = { $name } byttet plass med { $other } på { $to }.
race-leapt = { $name } hoppet bukk over { $other } til { $to }.
race-played-on = De andre spiller videre.
race-place = { $place ->
    [2] { $name } kom på andreplass!
    *[other] { $name } kom på tredjeplass!
    }
race-home = { $name } fikk en frosk i mål.
race-ended = { $name } avsluttet turen.
race-passed = { $name } sto over.

## What can be done

race-choose-start = Velg en start langs kanten.
race-dice = Terninger: { $dice }.
race-no-step = Ingen av froskene kan hoppe.
race-dice-used = Alle terningene er brukt.
race-dead-dice = Ingen frosk kan hoppe til { $colours }.
race-leap-left = En frosk kan fortsatt hoppe bukk.
race-gift = Sistemann får en stjerne!
race-spare-faces = Du kan fortsatt velge { $colours } i stedet.

## Refused moves

refused-no-start = Velg en start først.
refused-start-chosen = Startene er allerede valgt.
refused-no-piece = Du har ingen frosk der.
refused-no-die = Ingen av terningene som er igjen, viser { $colour }.
refused-not-touching = De feltene grenser ikke til hverandre.
refused-not-on-start = Fra stranden kan en frosk bare gå til et felt som ligger inntil den stranden.
refused-not-at-goal = En frosk går bare i mål fra et felt som ligger inntil målet.
refused-back-to-bank = En frosk kan ikke gå tilbake til stranden.
refused-own-piece = Din egen frosk står i veien.
refused-swap-from-bank = Du kan ikke bytte plass fra stranden.
refused-leap-used = Du kan bare hoppe bukk én gang i hver tur.
refused-leap-onto-piece = Når du hopper bukk, må du lande på et ledig felt.
refused-no-place = Dere kan bare spille videre når noen har vunnet og minst to er igjen.
refused-race-notation = «{ $text }» er ikke et trekk. Skriv for eksempel start c5, strand-c5 rød, c1 blå-mål eller ferdig.
refused-no-area = Fargen { $colour } finnes ikke i sekskanten { $hex }.
refused-no-resigning = Ingen gir opp i Sump.

## Why a file did not open

load-hex = Sekskant { $number } er ikke tre til fem ulike farger og en rotasjon fra 0 til 5.
load-mix = Et brett har 12 sekskanter med tre felt, 6 med fire og 1 med fem. Dette har { $three }, { $four } og { $five }.
load-roll = Kast { $number } er ikke tre terninger.
load-start = Starten er ikke tre sekskanter ved siden av hverandre langs kanten.

## In the window

action-end-turn = Avslutt turen
action-roll = Kast terningene
action-play-on = { $place ->
    [2] Spill videre om andreplassen
    *[other] Spill videre om tredjeplassen
    }
action-practise = Øvingsrunde
action-replay = Reprise
race-roll = Kast!
race-nobody-reaches = Ingen frosk kommer dit med terningene som er igjen.
race-frog-stuck = Den frosken kan ikke hoppe med disse terningene.
race-all-animals = Alle tre dyrene
action-explore = Utforsk brettet
action-back-to-game = Tilbake til partiet
race-out-of-reach = Frosken kommer ikke dit med terningene som er igjen.
race-not-on-rim = Klikk på en av pilene.
race-no-step-taken = ingen skritt
race-play-on-entry = de andre spiller videre
race-bank-entry = strand
word-home = hjem
word-end-turn = ferdig
word-step-from = fra
word-step-to = til
race-fewer-dice = Den som begynner tidlig eller har kortere vei enn de andre, kaster én terning færre i de første rundene.
race-one-die-fewer = Én terning færre, så det blir rettferdig.
race-start-entry = start { $hexes }
spot-picked = valgt
spot-reach = { $count } skritt unna
spot-pieces = { $count ->
    [one] { $count } frosk
    *[other] { $count } frosker
    }
spot-goal = ved målet
spot-start = Start { $start }, mål { $goal }
die-used = { $die }, brukt
die-dead = { $die }, kan ikke brukes
keys-piece = Page Up, Page Down
keys-piece-do = Velg en annen frosk i Sump

## New game

new-five-line = Kryss og ringer på et brett så stort du vil.
new-swamp-line = Et froskeløp med terninger for to til fire.
new-player-count = { $count } spillere
new-board-number = Brettnummer
new-board-line = Samme nummer gir alltid samme brett.
new-board-bad = Et brettnummer er et helt tall, for eksempel 42.
new-deal-again = Nytt brett

## The rules, which the first game teaches one by one

lesson-start = Få de tre froskene dine over sumpen. Klikk først på en av pilene rundt brettet. Der starter du, og målet ligger rett overfor.
lesson-pick = Hver terning er ett hopp til et nabofelt med samme bilde. Du kan fordele terningene på flere frosker.
lesson-walk = Terningene dine når feltene som lyser. Klikk på et av dem, eller på en frosk først. Prikkene viser veien som gir mest.
lesson-end = Når ingen terning kan brukes, slutter turen av seg selv. Du kan avslutte den før, og du kan angre et skritt.
lesson-swap = Går du på en motstander, bytter de to froskene plass. Du kan ikke bytte plass fra stranden.
lesson-home = Fra et felt ved den rutete streken går en frosk i mål med hvilken som helst terning. Den som får tre frosker i mål, vinner.
lesson-star = Stjernen er ett hopp til hvilken som helst farge.
lesson-leap = Én gang i hver tur kan du hoppe bukk over frosken til en annen, til et ledig felt bak den. Det koster ingen terning.
lesson-pair = To terninger sammen er ett hopp til hvilken som helst farge.
lesson-catch-up = Har du lengst igjen når turen din begynner, blir en av terningene en stjerne.
rule-colour-title = Hopp til samme bilde
rule-star-title = Stjernen er alle farger
rule-swap-title = Bytt plass
rule-home-title = Hopp i mål!
rule-leap-title = Hopp bukk gratis!
rule-pair-title = To terninger gir valgfri farge
help-lively = De livlige reglene har tre ting til
lesson-dismiss = Skjul tipsene

## The practice round and the replay

practice-decline = Nei takk
practice-done = Tre frosker i mål vinner!
practice-play = Spill!
replay-best-turn = Beste tur
replay-ways = { $name }: { $hops } hopp og { $meetings ->
    [one] { $meetings } møte
    *[other] { $meetings } møter
    }.
replay-gain = { $name } kom { $gain } skritt nærmere målet i runde { $round }.

## Exploring

explore-names = Navn
explore-neighbours = Naboer
explore-opposite = Motsatt
explore-rim = Kantavstand
explore-sequences = Fargestier
explore-diversity = Mangfold
explore-way = Korteste vei
explore-names-line = Hver sekskant har et nummer, i den rekkefølgen de legges, og et navn som i sjakk.
explore-pick-hex = Velg en sekskant.
explore-pick-rim = Velg to ulike sekskanter langs kanten.
explore-pick-way = Velg et felt ved kanten, og så den midterste sekskanten i en start.
explore-pick-colours = Velg opptil seks farger i rekkefølge.
explore-hex = Sekskant { $number } er { $name }.
explore-edge = kant
explore-neighbours-are = Rundt { $hex }, med klokken fra nord: { $neighbours }.
explore-opposite-is = Overfor { $hex } ligger { $other }.
explore-no-opposite = Den midterste sekskanten har ingen motsatt.
explore-rim-is = Sekskanter mellom { $from } og { $to }: { $clockwise } med klokken og { $other } den andre veien.
explore-paths = { $colours }: { $count ->
    [one] { $count } sti
    *[other] { $count } stier
    }
explore-clear = Tøm
explore-steps = { $count } skritt
explore-diversity-line = Hvor mange farger som er innen rekkevidde fra hvert felt. Mørkere er flere.
explore-diversity-is = Innen rekkevidde fra { $area }: { $colours }.
explore-way-is = Felt imellom: { $count }. Veien er { $path }.
action-explore-short = Utforsk
help-swamp-dice = Med tre spillere og klassiske regler er det å velge start hele turen til den første.
