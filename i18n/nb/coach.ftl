## The review

grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktig trekk
grade-mistake = Feil
grade-blunder = Tabbe
line-horizontal = vannrett
line-vertical = loddrett
line-diagonal = på skrå
list-or = { $first } eller { $last }
why-ignored-three = { $name } hadde en åpen treer { $line }. { $blocks } hadde stoppet den.
why-ignored-four = { $name } hadde en firer { $line }. { $blocks } hadde stoppet den.
why-missed-win = { $moves ->
    [one] { $name } kunne ha vunnet straks med { $square }.
    *[other] { $name } hadde en sikker seier på { $moves } trekk, som begynner med { $square }.
    }
why-allowed-win = { $moves ->
    [one] Nå vinner { $name } straks med { $square }.
    *[other] Nå har { $name } en sikker seier på { $moves } trekk, som begynner med { $square }.
    }
why-weaker = Sjansene til { $name } falt fra { $before } % til { $after } %.
why-better = { $square } hadde vært bedre.
review-losing = Dette trekket avgjorde partiet.
review-title = Gjennomgang
review-working = Ser på hvert trekk …
review-graph = Vinnersjanser
review-chance = Sjanser for { $name }: { $percent } %
review-tally = { $name }: { $mistakes } feil
review-pick = Velg et trekk i grafen eller listen.
review-done = Gjennomgangen er klar.
action-review = Gå gjennom partiet
action-next-mistake = Neste feil
action-previous-mistake = Forrige feil
action-losing-move = Det avgjørende trekket
action-try-again = Prøv igjen

## Analysis and variations

menu-coach = Trener
menu-threats = Vis trusler
action-analysis = Analyse og varianter
analysis-title = Analyse
analysis-live = Vis de beste trekkene
analysis-depth = Dybde { $depth }
analysis-percent = { $percent } %
analysis-variations = Varianter
analysis-comment = Kommentar
action-promote = Gjør til hovedlinje
action-delete = Slett
action-restore-line = Hent tilbake den slettede varianten
line-deleted = Varianten er slettet.
action-next-variation = Neste variant
threat-four = firer
threat-three = åpen treer
threat-said = { $name }: { $threat }, { $squares }.

## The position editor

action-edit = Sett opp en stilling
editor-line = Klikk på en rute for å sette en brikke der, og én gang til for å fjerne den.
editor-mark = Hvilken brikke?
editor-first = Hvem begynner?
editor-clear = Tøm brettet
editor-done = Spill herfra
editor-over = Partiet ville allerede vært slutt.

## Learning

action-learn = Leksjoner og oppgaver
learn-lessons = Leksjoner
learn-puzzles = Oppgaver
learn-rating = Ratingen din
learn-unrated = Spill et helt parti mot et av dyrene, uten tips, angring eller forsprang, så får du en rating.
learn-rated = { $points }, etter { $games ->
    [one] { $games } parti
    *[other] { $games } partier
    }
learn-own = Seire du gikk glipp av
learn-own-line = Hvis du går glipp av en seier, blir den en oppgave her.
learn-solved = { $solved } av { $all }
rated = Ratingen din er nå { $points }.
puzzle-title = Vinn på { $moves } trekk
puzzle-task = Du spiller { $mark }. Finn en sikker seier.
puzzle-reply = Da svarer motstanderen med { $square }.
action-next = Neste
tutorial-five-title = Fem på rad
tutorial-five = Fem på rad vinner: bortover, nedover eller på skrå. Du har fire. Sett én til, så får du fem.
tutorial-four-title = Stopp fireren
tutorial-four = En firer er ett trekk fra fem og må stoppes med en gang. Finn fireren til motstanderen, og stopp den.
tutorial-open-four-title = Den åpne fireren
tutorial-open-four = En firer som er åpen i begge ender, kan ikke stoppes. Gjør treeren din til en åpen firer, og vinn.
tutorial-three-title = Den åpne treeren
tutorial-three = En åpen treer blir en åpen firer hvis den får stå. Stopp treeren til motstanderen.
tutorial-double-title = Doble trusler
tutorial-double = Ett trekk kan bare stoppe én trussel. Finn ruten som lager to åpne treere, og vinn.
tutorial-fours-title = Seier med firere
tutorial-fours = Motstanderen har en åpen treer, så bare firere er raske nok. Hver firer må stoppes, og da får du en brikke gratis. Lag firere helt til en av dem gir deg to trusler på én gang.

## Clocks and openings

status-timeout = Tiden er ute for { $loser }. { $winner } vant!
panel-timeout = tiden ute
status-clock-paused = Klokken er stoppet
new-clock = Klokke
new-clock-none = Uten klokke
new-clock-sudden = Fast tid
new-clock-increment = Med tillegg
new-clock-minutes = Minutter hver
new-clock-seconds = Sekunder per trekk
new-opening = Åpning
opening-free = Fri
opening-pro = Pro
opening-long-pro = Lang pro
opening-swap = Swap
opening-swap2 = Swap2
opening-free-line = Alt er lov. Mellom sterke spillere vinner den som begynner.
opening-pro-line = Den første brikken står i midten, og den tredje minst { $distance } ruter unna.
opening-swap-line = Den ene setter tre brikker, og den andre velger side.
opening-swap2-line = Som swap, men den andre kan sette to brikker til og gi valget tilbake.
stage-centre = Den første brikken skal stå i midten.
stage-distant = Denne brikken skal stå minst { $distance } ruter fra midten.
stage-placing = { $left ->
    [one] Sett én brikke til.
    *[other] Sett { $left } brikker, for begge sider.
    } Hold det jevnt: motstanderen velger side.
stage-deciding = Velg side. Den andre siden har neste trekk.
decision-take = Spill { $mark }
decision-place-two = Sett to til
decided-first = { $name } valgte den første siden.
decided-second = { $name } valgte den andre siden.
decided-place-two = { $name } valgte å sette to brikker til.
announce-placed = En brikke ble satt på { $square }.
load-set-up = En brikke i oppstillingen kan ikke leses, står utenfor brettet eller deler rute med en annen.
load-club-rules = Åpningen eller klokken passer ikke til spillet.
review-already-lost = Partiet var allerede tapt
review-lost-from-start = For { $name } så partiet tapt ut allerede i åpningen.
review-checking = Ser nærmere på trekkene …
review-accuracy = Presisjon { $percent } %
review-wins-in = { $name } vinner på { $moves } trekk.
review-has-won = { $name } har vunnet.
why-had-three = { $name } hadde en åpen treer { $line }.
why-had-four = { $name } hadde en firer { $line }.
outlook-wins = Vinner på { $moves }
outlook-loses = Taper på { $moves }
action-show-line = Vis seieren
action-line-back = Ett trekk tilbake
action-line-on = Ett trekk fram
action-hide-line = Skjul
line-step = { $step } av { $steps }
analysis-lines = Antall varianter
action-leave-out = Se bort fra { $square }
action-let-in = Ta med { $square } igjen
analysis-left-out = Utelatt:
action-solve = Let etter sikker seier
action-stop-solving = Stopp
solve-working = Leter etter en sikker seier for { $name } …
solve-none = { $name } har ingen sikker seier med trusler, og ingen ble funnet med rolige trekk.
solve-unknown = Ingen sikker seier ble funnet for { $name }, men det kan finnes en.
