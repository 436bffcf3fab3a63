## The review

grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktig trekk
grade-mistake = Feil
grade-blunder = Bukk
line-horizontal = vassrett
line-vertical = loddrett
line-diagonal = på diagonalen
list-or = { $first } eller { $last }
why-ignored-three = { $name } hadde ein open trear { $line }; { $blocks } stoggar han.
why-ignored-four = { $name } hadde ein firar { $line }; { $blocks } stoggar han.
why-missed-win = { $moves ->
    [one] { $name } kunne ha vunne med ein gong med { $square }.
    *[other] { $name } hadde ein tvinga vinst på { $moves } trekk, som byrjar med { $square }.
    }
why-allowed-win = { $moves ->
    [one] No vinn { $name } med ein gong med { $square }.
    *[other] No har { $name } ein tvinga vinst på { $moves } trekk, som byrjar med { $square }.
    }
why-weaker = Sjansane til { $name } fall frå { $before } % til { $after } %.
why-better = Betre var { $square }.
review-losing = Dette er trekket som tapte partiet.
review-title = Gjennomgang
review-working = Ser på kvart trekk …
review-graph = Vinnarsjansar
review-chance = Sjansar for { $name }: { $percent } %
review-tally = { $name }: { $mistakes } feil
review-pick = Vel eit trekk i grafen eller lista.
review-done = Gjennomgangen er klar.
action-review = Gå gjennom partiet
action-next-mistake = Neste feil
action-previous-mistake = Førre feil
action-losing-move = Tapstrekket
action-try-again = Prøv att

## Analysis and variations

menu-coach = Trenar
menu-threats = Vis truslar
action-analysis = Analyse og variantar
analysis-title = Analyse
analysis-live = Vis dei beste trekka
analysis-depth = Djupn { $depth }
analysis-percent = { $percent } %
analysis-variations = Variantar
analysis-comment = Kommentar
action-promote = Gjer til hovudline
action-delete = Slett
ask-delete = Sletta dette trekket og alt etter det?
action-next-variation = Neste variant
threat-four = firar
threat-three = open trear
threat-said = { $name }: { $threat }, { $squares }.

## The position editor

action-edit = Set opp ei stilling
editor-line = Klikk på ei rute for å setja eit merke der, og ein gong til for å fjerna det.
editor-mark = Merke å setja
editor-first = Trekkjer først
editor-clear = Tøm brettet
editor-done = Spel herifrå
editor-over = Partiet ville alt vore slutt.

## Learning

action-learn = Leksjonar og oppgåver
learn-lessons = Leksjonar
learn-puzzles = Oppgåver
learn-rating = Ratinga di
learn-unrated = Fullfør eit parti mot datamaskina, utan tips eller angring, for å få ei rating.
learn-rated = { $points }, etter { $games } parti
learn-play-level = Spel mot nivå { $level }
learn-own = Vinstar du oversåg
learn-own-line = Gå gjennom partia dine, så hamnar vinstane du oversåg her.
learn-solved = { $solved } av { $all }
learn-done = Ferdig
rated = Ratinga di er no { $points }. Nivå { $level } høver for deg.
puzzle-title = Vinn på { $moves }
puzzle-task = Du spelar { $mark }. Finn ein vinst som ikkje kan stoggast.
puzzle-right = Rett. Hald fram.
puzzle-solved = Løyst!
puzzle-wrong = Ikkje det trekket.
puzzle-reply = Motstandaren ville svara { $square }.
action-next = Neste
action-all-puzzles = Alle oppgåver
tutorial-five-title = Fem
tutorial-five = Fem på rad vinn: vassrett, loddrett eller på skrå. Du har fire. Gjer dei til fem.
tutorial-four-title = Firaren
tutorial-four = Ein firar er eitt trekk frå fem og må stoggast med ein gong. Finn firaren til motstandaren og stogg han.
tutorial-open-four-title = Den opne firaren
tutorial-open-four = Ein firar med båe endar frie kan ikkje stoggast. Lag ein av trearen din, og vinn.
tutorial-three-title = Den opne trearen
tutorial-three = Ein open trear vert ein open firar om han får stå. Stogg den motstandaren har.
tutorial-double-title = Doble truslar
tutorial-double = Eitt trekk kan berre stogga éin trussel. Finn ruta som lagar to opne trearar, og vinn.
tutorial-fours-title = Vinst med firarar
tutorial-fours = Motstandaren har ein open trear, så berre firarar er snøgge nok. Kvar firar tvingar fram svaret og gjev deg eit merke gratis. Spel firarar til ein av dei gjev ein trussel til.

## Clocks and openings

status-timeout = Tida er ute for { $loser }. { $winner } vinn!
panel-timeout = tida ute
status-clock-paused = Klokka er stogga
new-clock = Klokke
new-clock-none = Utan klokke
new-clock-sudden = Fast tid
new-clock-increment = Med tillegg
new-clock-minutes = Minutt kvar
new-clock-seconds = Sekund per trekk
new-opening = Opning
opening-free = Fri
opening-pro = Pro
opening-long-pro = Lang pro
opening-swap = Swap
opening-swap2 = Swap2
opening-free-line = Alt er lov. Mellom sterke spelarar vinn den som byrjar.
opening-pro-line = Det første merket står i midten, og det tredje minst { $distance } ruter unna.
opening-swap-line = Den eine set tre merke, og den andre vel side.
opening-swap2-line = Som swap, men den andre kan setja to merke til og gje valet attende.
stage-centre = Det første merket skal stå i midten.
stage-distant = Dette merket skal stå minst { $distance } ruter frå midten.
stage-placing = { $left ->
    [one] Set eitt merke til.
    *[other] Set { $left } merke, for båe sider.
    } Hald det jamt: motstandaren vel side.
stage-deciding = Vel side. Den andre sida har neste trekk.
decision-take = Spel { $mark }
decision-place-two = Set to til
decided-first = { $name } valde den første sida.
decided-second = { $name } valde den andre sida.
decided-place-two = { $name } valde å setja to merke til.
announce-placed = Eit merke vart sett på { $square }.
load-set-up = Eit oppsett merke kan ikkje lesast, er utanfor brettet eller deler rute med eit anna.
load-club-rules = Opninga eller klokka høver ikkje til spelet.
