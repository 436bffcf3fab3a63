## Names

game-five = Fem på rad
game-swamp = Sump
swamp-summary = Sump · Brett { $number }
swamp-round = Runde { $round }
swamp-pieces-home = { $count } av 3 i mål
colour-red = raud
colour-yellow = gul
colour-green = grøn
colour-blue = blå
colour-white = kvit
die-wild = joker
spot-bank = stranda
spot-home = mål
rules-lively = Livleg
rules-classic = Klassisk
rules-lively-line = Hopp bukk over dei andre, slå saman to terningar, og få ei stjerne når du ligg sist.
rules-classic-line = Kvar terning er eitt steg til sin farge, og det er alt.

## What happened

race-started = { $name } valde starten { $hexes }.
race-stepped = { $name } gjekk frå { $from } til { $to }.
race-swapped = { $name } bytte plass med { $other } på { $to }.
race-leapt = { $name } hoppa bukk over { $other } til { $to }.
race-played-on = Dei andre spelar vidare.
race-place = { $place ->
    [2] { $name } kom på andreplass!
    *[other] { $name } kom på tredjeplass!
    }
race-home = { $name } fekk ein frosk i mål.
race-ended = { $name } avslutta turen.
race-passed = { $name } stod over.

## What can be done

race-choose-start = Vel ein start langs kanten.
race-dice = Terningar: { $dice }.
race-no-step = Ingen av froskane kan hoppa.
race-dice-used = Alle terningane er brukte.
race-dead-dice = Ingen frosk kan hoppa til { $colours }.
race-leap-left = Ein frosk kan framleis hoppa bukk.
race-gift = Sistemann får ei stjerne!
race-spare-faces = Du kan framleis velja { $colours } i staden.

## Refused moves

refused-no-start = Vel ein start først.
refused-start-chosen = Startane er allereie valde.
refused-no-piece = Du har ingen frosk der.
refused-no-die = Ingen av terningane som er igjen, viser { $colour }.
refused-not-touching = Dei felta grensar ikkje til kvarandre.
refused-not-on-start = Frå stranda kan ein frosk berre gå til eit felt som ligg inntil den stranda.
refused-not-at-goal = Ein frosk går berre i mål frå eit felt som ligg inntil målet.
refused-back-to-bank = Ein frosk kan ikkje gå tilbake til stranda.
refused-own-piece = Din eigen frosk står i vegen.
refused-swap-from-bank = Du kan ikkje byta plass frå stranda.
refused-leap-used = Du kan berre hoppa bukk éin gong i kvar tur.
refused-leap-onto-piece = Når du hoppar bukk, må du landa på eit ledig felt.
refused-no-place = De kan berre spela vidare når nokon har vunne og minst to er igjen.
refused-race-notation = «{ $text }» er ikkje eit trekk. Skriv til dømes start c5, strand-c5 raud, c1 blå-mål eller ferdig.
refused-no-area = Fargen { $colour } finst ikkje i sekskanten { $hex }.
refused-no-resigning = Ingen gjev opp i Sump.

## Why a file did not open

load-hex = Sekskant { $number } er ikkje tre til fem ulike fargar og ein rotasjon frå 0 til 5.
load-mix = Eit brett har 12 sekskantar med tre felt, 6 med fire og 1 med fem. Dette har { $three }, { $four } og { $five }.
load-roll = Kast { $number } er ikkje tre terningar.
load-start = Starten er ikkje tre sekskantar attmed kvarandre langs kanten.

## In the window

action-end-turn = Avslutt turen
action-roll = Kast terningane
action-play-on = { $place ->
    [2] Spel vidare om andreplassen
    *[other] Spel vidare om tredjeplassen
    }
action-practise = Øvingsrunde
action-replay = Reprise
race-roll = Kast!
race-nobody-reaches = Ingen frosk kjem dit med terningane som er igjen.
race-frog-stuck = Den frosken kan ikkje hoppa med desse terningane.
race-all-animals = Alle tre dyra
action-explore = Utforsk brettet
action-back-to-game = Tilbake til partiet
race-out-of-reach = Frosken kjem ikkje dit med terningane som er igjen.
race-not-on-rim = Klikk på ei av pilene.
race-no-step-taken = ingen steg
race-play-on-entry = dei andre spelar vidare
race-bank-entry = strand
word-home = heim
word-end-turn = ferdig
word-step-from = frå
word-step-to = til
race-fewer-dice = Den som byrjar tidleg eller har kortare veg enn dei andre, kastar éin terning færre i dei første rundane.
race-one-die-fewer = Éin terning færre, så det blir rettferdig.
race-start-entry = start { $hexes }
spot-picked = vald
spot-reach = { $count } steg unna
spot-pieces = { $count ->
    [one] { $count } frosk
    *[other] { $count } froskar
    }
spot-goal = ved målet
spot-start = Start { $start }, mål { $goal }
die-used = { $die }, brukt
die-dead = { $die }, kan ikkje brukast
keys-piece = Page Up, Page Down
keys-piece-do = Vel ein annan frosk i Sump

## New game

new-five-line = Kryss og ringar på eit brett så stort du vil.
new-swamp-line = Eit froskeløp med terningar for to til fire.
new-player-count = { $count } spelarar
new-board-number = Brettnummer
new-board-line = Same nummer gjev alltid same brett.
new-board-bad = Eit brettnummer er eit heilt tal, til dømes 42.
new-deal-again = Nytt brett

## The rules, which the first game teaches one by one

lesson-start = Få dei tre froskane dine over sumpen. Klikk først på ei av pilene rundt brettet. Der startar du, og målet ligg rett imot.
lesson-pick = Kvar terning er eitt hopp til eit nabofelt med same bilete. Du kan fordela terningane på fleire froskar.
lesson-walk = Terningane dine når felta som lyser. Klikk på eitt av dei, eller på ein frosk først. Prikkane viser vegen som gjev mest.
lesson-end = Når ingen terning kan brukast, sluttar turen av seg sjølv. Du kan avslutta han før, og du kan angra eit steg.
lesson-swap = Går du på ein motstandar, byter dei to froskane plass. Du kan ikkje byta plass frå stranda.
lesson-home = Frå eit felt ved den rutete streken går ein frosk i mål med kva terning som helst. Den som får tre froskar i mål, vinn.
lesson-star = Stjerna er eitt hopp til kva farge som helst.
lesson-leap = Éin gong i kvar tur kan du hoppa bukk over frosken til ein annan, til eit ledig felt bak han. Det kostar ingen terning.
lesson-pair = To terningar saman er eitt hopp til kva farge som helst.
lesson-catch-up = Har du lengst igjen når turen din byrjar, blir ein av terningane ei stjerne.
rule-colour-title = Hopp til same bilete
rule-star-title = Stjerna er alle fargar
rule-swap-title = Byt plass
rule-home-title = Hopp i mål!
rule-leap-title = Hopp bukk gratis!
rule-pair-title = To terningar gjev valfri farge
help-lively = Dei livlege reglane har tre ting til
lesson-dismiss = Skjul tipsa

## The practice round and the replay

practice-decline = Nei takk
practice-done = Tre froskar i mål vinn!
practice-play = Spel!
replay-best-turn = Beste tur
replay-ways = { $name }: { $hops } hopp og { $meetings } møte.
replay-gain = { $name } kom { $gain } steg nærare målet i runde { $round }.

## Exploring

explore-names = Namn
explore-neighbours = Naboar
explore-opposite = Motsett
explore-rim = Kantavstand
explore-sequences = Fargestiar
explore-diversity = Mangfald
explore-way = Kortaste veg
explore-names-line = Kvar sekskant har eit nummer, i den rekkjefølgja dei blir lagde, og eit namn som i sjakk.
explore-pick-hex = Vel ein sekskant.
explore-pick-rim = Vel to ulike sekskantar langs kanten.
explore-pick-way = Vel eit felt ved kanten, og så den midtarste sekskanten i ein start.
explore-pick-colours = Vel opp til seks fargar i rekkjefølgje.
explore-hex = Sekskant { $number } er { $name }.
explore-edge = kant
explore-neighbours-are = Rundt { $hex }, med klokka frå nord: { $neighbours }.
explore-opposite-is = Rett imot { $hex } ligg { $other }.
explore-no-opposite = Den midtarste sekskanten har ingen motsett.
explore-rim-is = Sekskantar mellom { $from } og { $to }: { $clockwise } med klokka og { $other } den andre vegen.
explore-paths = { $colours }: { $count ->
    [one] { $count } sti
    *[other] { $count } stiar
    }
explore-clear = Tøm
explore-steps = { $count } steg
explore-diversity-line = Kor mange fargar som er innan rekkjevidd frå kvart felt. Mørkare er fleire.
explore-diversity-is = Innan rekkjevidd frå { $area }: { $colours }.
explore-way-is = Felt imellom: { $count }. Vegen er { $path }.
action-explore-short = Utforsk
help-swamp-dice = Med tre spelarar og klassiske reglar er det å velja start heile turen til den første.
