## The review

grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktighet
grade-mistake = Feil
grade-blunder = Bukk
line-horizontal = vannrett
line-vertical = loddrett
line-diagonal = på diagonalen
list-or = { $first } eller { $last }
why-ignored-three = { $name } hadde en åpen treer { $line }; { $blocks } stopper den.
why-ignored-four = { $name } hadde en firer { $line }; { $blocks } stopper den.
why-missed-win = { $moves ->
    [one] { $name } kunne ha vunnet straks med { $square }.
    *[other] { $name } hadde en tvungen vinst på { $moves } trekk, som begynner med { $square }.
    }
why-allowed-win = { $moves ->
    [one] Nå vinner { $name } straks med { $square }.
    *[other] Nå har { $name } en tvungen vinst på { $moves } trekk, som begynner med { $square }.
    }
why-weaker = Sjansene til { $name } falt fra { $before } % til { $after } %.
why-better = Bedre var { $square }.
review-losing = Dette er trekket som tapte partiet.
review-title = Gjennomgang
review-working = Ser på hvert trekk …
review-graph = Vinnersjanser
review-chance = Sjanser for { $name }: { $percent } %
review-tally = { $name }: { $mistakes } feil
review-pick = Velg et trekk i grafen eller listen.
review-done = Gjennomgangen er klar.
action-review = Gå gjennom partiet
action-next-mistake = Neste feil
action-previous-mistake = Forrige feil
action-losing-move = Tapstrekket
action-try-again = Prøv igjen

## Analysis and variations

menu-coach = Trener
menu-threats = Vis trusler
action-analysis = Analyse og varianter
analysis-title = Analyse
analysis-live = Vis de beste trekkene
analysis-depth = Dybde { $depth }
analysis-percent = { $percent } %
analysis-variations = Varianter
analysis-comment = Kommentar
action-promote = Gjør til hovedlinje
action-delete = Slett
ask-delete = Slette dette trekket og alt etter det?
action-next-variation = Neste variant
threat-four = firer
threat-three = åpen treer
threat-said = { $name }: { $threat }, { $squares }.

## The position editor

action-edit = Sett opp en stilling
editor-line = Klikk på en rute for å sette et merke der, og én gang til for å fjerne det.
editor-mark = Merke å sette
editor-first = Trekker først
editor-clear = Tøm brettet
editor-done = Spill herfra
editor-over = Partiet ville allerede vært slutt.

## Learning

action-learn = Leksjoner og oppgaver
learn-lessons = Leksjoner
learn-puzzles = Oppgaver
learn-rating = Ratingen din
learn-unrated = Fullfør et parti mot datamaskinen, uten tips eller angring, for å få en rating.
learn-rated = { $points }, etter { $games ->
    [one] { $games } parti
    *[other] { $games } partier
    }
learn-play-level = Spill mot nivå { $level }
learn-own = Vinster du overså
learn-own-line = Gå gjennom partiene dine, så havner vinstene du overså her.
learn-solved = { $solved } av { $all }
learn-done = Ferdig
rated = Ratingen din er nå { $points }. Nivå { $level } passer for deg.
puzzle-title = Vinn på { $moves }
puzzle-task = Du spiller { $mark }. Finn en vinst som ikke kan stoppes.
puzzle-right = Riktig. Fortsett.
puzzle-solved = Løst!
puzzle-wrong = Ikke det trekket.
puzzle-reply = Motstanderen ville svart { $square }.
action-next = Neste
action-all-puzzles = Alle oppgaver
tutorial-five-title = Fem
tutorial-five = Fem på rad vinner: vannrett, loddrett eller på skrå. Du har fire. Gjør dem til fem.
tutorial-four-title = Fireren
tutorial-four = En firer er ett trekk fra fem og må stoppes straks. Finn motstanderens firer og stopp den.
tutorial-open-four-title = Den åpne fireren
tutorial-open-four = En firer med begge ender frie kan ikke stoppes. Lag en av treeren din, og vinn.
tutorial-three-title = Den åpne treeren
tutorial-three = En åpen treer blir en åpen firer om den får stå. Stopp motstanderens.
tutorial-double-title = Doble trusler
tutorial-double = Ett trekk kan bare stoppe én trussel. Finn ruten som lager to åpne treere, og vinn.
tutorial-fours-title = Vinst med firere
tutorial-fours = Motstanderen har en åpen treer, så bare firere er raske nok. Hver firer tvinger fram svaret og gir deg et merke gratis. Spill firere til en av dem gir en trussel til.

## Clocks and openings

status-timeout = Tiden er ute for { $loser }. { $winner } vinner!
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
opening-pro-line = Det første merket står i midten, og det tredje minst { $distance } ruter unna.
opening-swap-line = Den ene setter tre merker, og den andre velger side.
opening-swap2-line = Som swap, men den andre kan sette to merker til og gi valget tilbake.
stage-centre = Det første merket skal stå i midten.
stage-distant = Dette merket skal stå minst { $distance } ruter fra midten.
stage-placing = { $left ->
    [one] Sett ett merke til.
    *[other] Sett { $left } merker, for begge sider.
    } Hold det jevnt: motstanderen velger side.
stage-deciding = Velg side. Den andre siden har neste trekk.
decision-take = Spill { $mark }
decision-place-two = Sett to til
decided-first = { $name } valgte den første siden.
decided-second = { $name } valgte den andre siden.
decided-place-two = { $name } valgte å sette to merker til.
announce-placed = Et merke ble satt på { $square }.
load-set-up = Et oppsatt merke kan ikke leses, er utenfor brettet eller deler rute med et annet.
load-club-rules = Åpningen eller klokken passer ikke til spillet.
