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

## What happened

race-started = { $name } valgte starten { $hexes }.
race-stepped = { $name } gikk fra { $from } til { $to }.
race-swapped = { $name } byttet plass med { $other } på { $to }.
race-home = { $name } fikk en brikke i mål.
race-ended = { $name } avsluttet turen.
race-passed = { $name } sto over.

## What can be done

race-choose-start = Velg en start langs kanten.
race-dice = Terninger: { $dice }.
race-no-step = Ingen av brikkene kan gå.
race-dice-used = Alle terningene er brukt.

## Refused moves

refused-no-start = Velg en start først.
refused-start-chosen = Startene er allerede valgt.
refused-no-piece = Du har ingen brikke der.
refused-no-die = Ingen av terningene som er igjen, viser { $colour }.
refused-not-touching = De feltene grenser ikke til hverandre.
refused-not-on-start = Fra stranden kan en brikke bare gå til et felt som ligger inntil den stranden.
refused-not-at-goal = En brikke går bare i mål fra et felt som ligger inntil målet.
refused-back-to-bank = En brikke kan ikke gå tilbake til stranden.
refused-own-piece = Din egen brikke står i veien.
refused-swap-from-bank = Du kan ikke bytte plass fra stranden.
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
action-explore = Utforsk brettet
action-back-to-game = Tilbake til partiet
race-out-of-reach = Brikken kommer ikke dit med terningene som er igjen.
race-pick-first = Velg en av brikkene dine først.
race-not-on-rim = Klikk på en av pilene.
race-no-step-taken = ingen skritt
race-bank-entry = strand
word-home = hjem
word-end-turn = ferdig
word-step-from = fra
word-step-to = til
race-goal = Mål
race-fewer-dice = Det er en fordel å begynne, så første runde har færre terninger.
race-start-entry = start { $hexes }
spot-picked = valgt
spot-reach = { $count } skritt unna
spot-pieces = { $count ->
    [one] { $count } brikke
    *[other] { $count } brikker
    }
spot-goal = ved målet
spot-start = Start { $start }, mål { $goal }
die-used = { $die }, brukt
keys-piece = Page Up, Page Down
keys-piece-do = Velg en annen brikke i Sump

## New game

new-five-line = Kryss og ringer på et brett så stort du vil.
new-swamp-line = Et kappløp med terninger for to eller tre.
new-player-count = { $count } spillere
new-board-number = Brettnummer
new-board-line = Samme nummer gir alltid samme brett.
new-board-bad = Et brettnummer er et helt tall, for eksempel 42.
new-deal-again = Nytt brett

## The rules, which the first game teaches one by one

lesson-start = Få de tre brikkene dine over sumpen. Klikk først på en av pilene rundt brettet. Der starter du, og målet ligger rett overfor.
lesson-pick = Hver terning er ett skritt til et felt med den fargen. Stjernen er valgfri farge. Velg en brikke for å se hvor den kan gå.
lesson-walk = Velg et opplyst felt, så går brikken dit. Du kan fordele terningene på flere brikker.
lesson-end = Når ingen terning kan brukes, slutter turen av seg selv. Du kan avslutte den før, og du kan angre et skritt.
lesson-swap = Går du på en motstander, bytter de to brikkene plass. Du kan ikke bytte plass fra stranden.
lesson-home = Prikkene viser en vei til målet ditt. Fra et felt inntil målet går en brikke i mål med hvilken som helst terning. Den som får tre brikker i mål, vinner.
lesson-dismiss = Skjul tipsene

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
help-swamp-dice = Du kaster tre terninger, men i første runde kaster den nest siste spilleren to. Med tre spillere er det å velge start hele turen til den første.
