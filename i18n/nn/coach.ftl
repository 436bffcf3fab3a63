## The review

grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktig trekk
grade-mistake = Feil
grade-blunder = Tabbe
line-horizontal = vassrett
line-vertical = loddrett
line-diagonal = på skrå
list-or = { $first } eller { $last }
why-ignored-three = { $name } hadde ein open trear { $line }. { $blocks } hadde stoppa han.
why-ignored-four = { $name } hadde ein firar { $line }. { $blocks } hadde stoppa han.
why-missed-win = { $moves ->
    [one] { $name } kunne ha vunne med ein gong med { $square }.
    *[other] { $name } hadde ein sikker siger på { $moves } trekk, som byrjar med { $square }.
    }
why-allowed-win = { $moves ->
    [one] No vinn { $name } med ein gong med { $square }.
    *[other] No har { $name } ein sikker siger på { $moves } trekk, som byrjar med { $square }.
    }
why-weaker = Sjansane til { $name } fall frå { $before } % til { $after } %.
why-better = { $square } hadde vore betre.
review-losing = Dette trekket avgjorde partiet.
review-title = Gjennomgang
review-working = Ser på kvart trekk …
review-graph = Vinnarsjansar
review-chance = Sjansar for { $name }: { $percent } %
review-tally = { $name }: { $mistakes } feil
review-pick = Vel eit trekk i grafen eller lista.
review-done = Gjennomgangen er klar.
action-review = Gå gjennom partiet
action-next-mistake = Neste feil
action-previous-mistake = Førre feil
action-losing-move = Det avgjerande trekket
action-try-again = Prøv igjen

## Analysis and variations

menu-coach = Trenar
menu-threats = Vis truslar
action-analysis = Analyse og variantar
analysis-title = Analyse
analysis-live = Vis dei beste trekka
analysis-depth = Djupn { $depth }
analysis-percent = { $percent } %
analysis-variations = Variantar
analysis-comment = Kommentar
action-promote = Gjer til hovudlinje
action-delete = Slett
action-restore-line = Hent tilbake den sletta varianten
line-deleted = Varianten er sletta.
action-next-variation = Neste variant
threat-four = firar
threat-three = open trear
threat-said = { $name }: { $threat }, { $squares }.

## The position editor

action-edit = Set opp ei stilling
editor-line = Klikk på ei rute for å setja ei brikke der, og ein gong til for å fjerna henne.
editor-mark = Kva for brikke?
editor-first = Kven byrjar?
editor-clear = Tøm brettet
editor-done = Spel herifrå
editor-over = Partiet ville allereie vore slutt.

## Learning

action-learn = Leksjonar og oppgåver
learn-lessons = Leksjonar
learn-puzzles = Oppgåver
learn-rating = Ratinga di
learn-unrated = Spel eit heilt parti mot eit av dyra, utan tips, angring eller forsprang, så får du ei rating.
learn-rated = { $points }, etter { $games } parti
learn-own = Sigrar du gjekk glipp av
learn-own-line = Om du går glipp av ein siger, blir han ei oppgåve her.
learn-solved = { $solved } av { $all }
rated = Ratinga di er no { $points }.
puzzle-title = Vinn på { $moves } trekk
puzzle-task = Du spelar { $mark }. Finn ein sikker siger.
puzzle-reply = Då svarar motstandaren med { $square }.
action-next = Neste
tutorial-five-title = Fem på rad
tutorial-five = Fem på rad vinn: bortover, nedover eller på skrå. Du har fire. Set éin til, så får du fem.
tutorial-four-title = Stopp firaren
tutorial-four = Ein firar er eitt trekk frå fem og må stoppast med ein gong. Finn firaren til motstandaren, og stopp han.
tutorial-open-four-title = Den opne firaren
tutorial-open-four = Ein firar som er open i begge endar, kan ikkje stoppast. Gjer trearen din til ein open firar, og vinn.
tutorial-three-title = Den opne trearen
tutorial-three = Ein open trear blir ein open firar om han får stå. Stopp trearen til motstandaren.
tutorial-double-title = Doble truslar
tutorial-double = Eitt trekk kan berre stoppa éin trussel. Finn ruta som lagar to opne trearar, og vinn.
tutorial-fours-title = Siger med firarar
tutorial-fours = Motstandaren har ein open trear, så berre firarar er snøgge nok. Kvar firar må stoppast, og då får du ei brikke gratis. Lag firarar heilt til ein av dei gjev deg to truslar på ein gong.

## Clocks and openings

status-timeout = Tida er ute for { $loser }. { $winner } vann!
panel-timeout = tida ute
status-clock-paused = Klokka er stoppa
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
opening-pro-line = Den første brikka står i midten, og den tredje minst { $distance } ruter unna.
opening-swap-line = Den eine set tre brikker, og den andre vel side.
opening-swap2-line = Som swap, men den andre kan setja to brikker til og gje valet tilbake.
stage-centre = Den første brikka skal stå i midten.
stage-distant = Denne brikka skal stå minst { $distance } ruter frå midten.
stage-placing = { $left ->
    [one] Set éi brikke til.
    *[other] Set { $left } brikker, for begge sider.
    } Hald det jamt: motstandaren vel side.
stage-deciding = Vel side. Den andre sida har neste trekk.
decision-take = Spel { $mark }
decision-place-two = Set to til
decided-first = { $name } valde den første sida.
decided-second = { $name } valde den andre sida.
decided-place-two = { $name } valde å setja to brikker til.
announce-placed = Ei brikke vart sett på { $square }.
load-set-up = Ei brikke i oppstillinga kan ikkje lesast, står utanfor brettet eller deler rute med ei anna.
load-club-rules = Opninga eller klokka passar ikkje til spelet.
review-already-lost = Partiet var allereie tapt
review-lost-from-start = For { $name } såg partiet tapt ut allereie i opninga.
review-checking = Ser nærare på trekka …
review-accuracy = Presisjon { $percent } %
review-wins-in = { $name } vinn på { $moves } trekk.
review-has-won = { $name } har vunne.
why-had-three = { $name } hadde ein open trear { $line }.
why-had-four = { $name } hadde ein firar { $line }.
outlook-wins = Vinn på { $moves }
outlook-loses = Taper på { $moves }
action-show-line = Vis sigeren
action-line-back = Eitt trekk attende
action-line-on = Eitt trekk fram
action-hide-line = Skjul
line-step = { $step } av { $steps }
analysis-lines = Tal på variantar
action-leave-out = Sjå bort frå { $square }
action-let-in = Ta med { $square } igjen
analysis-left-out = Utelate:
action-solve = Leit etter sikker siger
action-stop-solving = Stopp
solve-working = Leitar etter ein sikker siger for { $name } …
solve-none = { $name } har ingen sikker siger med truslar, og ingen vart funnen med rolege trekk.
solve-unknown = Ingen sikker siger vart funnen for { $name }, men det kan finnast ein.
