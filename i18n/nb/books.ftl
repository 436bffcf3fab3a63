## The books

books-menu = Oppgavebøker …
books-title = Oppgavebøker
books-empty = Det er ingen bøker her ennå. Legg til en SGF- eller JSON-fil med oppgaver, og løs dem mot datamaskinen.
books-add = Legg til en bok …
books-all = Alle bøker
books-solved = { $solved } av { $all } løst
books-unjudged = { $count } som ikke kan bedømmes
books-remove-one = Fjern «{ $title }»
books-ask-remove = Vil du fjerne «{ $title }»?
books-ask-remove-detail = Du trenger filen for å legge den til igjen. Da er fremgangen der fortsatt.
books-remove = Fjern
books-known = Du hadde denne boken fra før, og fremgangen din er bevart.
books-no-room = Det er ikke plass til å beholde denne boken. Grensen er { $books } bøker på til sammen { $size } MiB. Fjern en, og legg til denne på nytt.
books-solve-next = Løs neste
books-choose = Velg oppgave { $number } til et oppgaveark
books-choose-all = Velg alle til et oppgaveark
books-to-worksheet = Legg til { $count } på oppgavearket
books-result-tried = Forsøkt
books-result-helped = Løst med hjelp
books-result-solved = Løst

## Why a book or a problem cannot be read

book-not-a-book = Det er ikke en oppgavebok. En oppgavebok er en SGF-fil eller en JSON-fil med en liste som heter «puzzles».
book-too-many = Boken har for mange oppgaver. Grensen er { $most }.
book-no-problems = Det er ingen oppgaver i den.
book-all-flawed = Ingen av oppgavene kan leses. Den første: { $cause }
book-removed = Boken er fjernet i et annet vindu.
book-flawed = Kan ikke leses
book-bad-field = Verdien av «{ $field }» gir ingen mening.
book-bad-square = «{ $square }» er ikke en rute på brettet.
book-two-marks = Det står to brikker på { $square }.
book-no-marks = Brettet er tomt.
book-unknown-side = Det står ikke hvem som er i trekket.

## What a problem asks for

book-goal-fours = Vinn med firere (VCF)
book-goal-fours-how = Lag en firer i hvert trekk til du har fem på rad.
book-goal-threats = Vinn med trusler (VCT)
book-goal-threats-how = Hvert trekk må være en firer eller true med å vinne med firere.
book-goal-three-moves = To trusler, så firere
book-goal-three-moves-how = Lag høyst to trusler, og vinn så med firere. En trussel som blokkerer en firer, teller ikke.
book-goal-marks-how = Få fem på rad på høyst { $moves } trekk. Alle trekk er lov.
book-goal-win = Finn seieren
book-goal-win-how = Finn en sikker seier, på den måten du vil.
book-squares = Finn rutene
book-unknown-kind = Ukjent type ({ $mode })
book-unknown-kind-how = Filen gir denne oppgaven type { $mode }, som Bondesjakk ikke kjenner.
book-no-limit = Vinn på et visst antall trekk
book-no-limit-how = Filen sier ikke hvor mange trekk du har.
book-ask-comment = Merk rutene som oppgaveteksten ber om.
book-ask-open-threes = Merk hver rute som gir en åpen treer.
book-ask-revived-threes = Merk hver rute som gjør en forbudt rute til en som gir en åpen firer.
book-ask-closed-threes = Merk hver rute som gir en treer som ikke er åpen.
book-ask-open-fours = Merk hver rute som gir en åpen firer.
book-ask-closed-fours = Merk hver rute som gir en firer som ikke er åpen.
book-ask-fouls = Merk hver rute som er forbudt.
book-ask-double-threes = Merk hver rute som er forbudt fordi den gir to treere.
book-ask-double-fours = Merk hver rute som er forbudt fordi den gir to firere.
book-ask-overlines = Merk hver rute som er forbudt fordi den gir mer enn fem på rad.
book-ask-trap-defences = Merk hver rute som hindrer en firer som det er forbudt å blokkere.
book-ask-threats-of-fours = Merk hver rute som truer med å vinne med firere.
book-ask-threats-of-four-three = Merk hver rute som truer med en firer og en treer på en gang.
book-ask-threats-of-double-four = Merk hver rute som truer med to firere på en gang.
book-ask-defences = Merk hver rute som stopper en seier med firere.
book-ask-counters = Merk hver rute som stopper en seier med firere ved at du selv får en firer underveis.
book-ask-double-threats = Merk hver rute som gir to trusler på en gang.
book-ask-double-defences = Merk hver rute som stopper to trusler på en gang.
book-ask-four-threes = Merk hver rute som vinner med en firer og en treer i neste trekk.

## Solving

book-not-judged = Kan ikke bedømmes
book-not-judged-how = Bondesjakk kan ikke bedømme denne typen oppgave, og viser den bare.
book-place = Oppgave { $number } av { $all }
book-your-move = Din tur.
book-thinking = Tenker …
book-cannot-tell = Datamaskinen vet ikke om det trekket vinner. Spill videre og vis det, eller angre.
book-no-hint = Fant ikke noe tips i denne stillingen.
book-solved = Løst!
book-restart = Begynn på nytt
book-previous = Forrige oppgave
book-next = Neste oppgave
book-problems = Alle oppgaver
book-check = Sjekk svaret
book-squares-verdict = Ikke helt. Feil ruter: { $wrong }. Ruter som mangler: { $missing }.
book-marked = Merket: { $squares }
book-show-answer = Vis svaret
book-left-out = Oppgave { $number } er utelatt. { $cause }
book-no-replay = En oppgavebok har ikke noe parti å spille av.
book-fewer = Boken har ingen oppgave { $number }.

## Every solution

every-solution = Alle løsninger
every-solution-leave = Lukk løsningene
every-solution-threats = Med trusler
every-solution-fours = Med firere
every-solution-limit = Slik oppgaven krever
every-solution-threats-only = Et førstetrekk som ikke truer noe, blir ikke prøvd.
every-solution-working = Prøver alle førstetrekk …
every-solution-none = Ingen førstetrekk vinner på denne måten.
every-solution-stop = Stopp
every-solution-add = Legg varianten til i partiet
