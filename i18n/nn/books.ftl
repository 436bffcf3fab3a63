## The books

books-menu = Oppgåvebøker …
books-title = Oppgåvebøker
books-empty = Det er ingen bøker her enno. Legg til ei SGF- eller JSON-fil med oppgåver, og løys dei mot datamaskinen.
books-add = Legg til ei bok …
books-all = Alle bøker
books-solved = { $solved } av { $all } løyste
books-unjudged = { $count } som ikkje kan vurderast
books-remove-one = Fjern «{ $title }»
books-ask-remove = Vil du fjerna «{ $title }»?
books-ask-remove-detail = Du treng fila for å leggja henne til igjen. Då er framgangen der framleis.
books-remove = Fjern
books-known = Du hadde denne boka frå før, og framgangen din er teken vare på.
books-no-room = Det er ikkje plass til å halda på denne boka. Grensa er { $books } bøker på til saman { $size } MiB. Fjern ei, og legg til denne på nytt.
books-solve-next = Løys neste
books-choose = Vel oppgåve { $number } til eit oppgåveark
books-choose-all = Vel alle til eit oppgåveark
books-to-worksheet = Legg til { $count } på oppgåvearket
books-result-tried = Prøvd
books-result-helped = Løyst med hjelp
books-result-solved = Løyst

## Why a book or a problem cannot be read

book-not-a-book = Det er ikkje ei oppgåvebok. Ei oppgåvebok er ei SGF-fil eller ei JSON-fil med ei liste som heiter «puzzles».
book-too-many = Boka har for mange oppgåver. Grensa er { $most }.
book-no-problems = Det er ingen oppgåver i henne.
book-all-flawed = Ingen av oppgåvene kan lesast. Den første: { $cause }
book-removed = Boka er fjerna i eit anna vindauge.
book-flawed = Kan ikkje lesast
book-bad-field = Verdien av «{ $field }» gjev inga meining.
book-bad-square = «{ $square }» er ikkje ei rute på brettet.
book-two-marks = Det står to brikker på { $square }.
book-no-marks = Brettet er tomt.
book-unknown-side = Det står ikkje kven som er i trekket.

## What a problem asks for

book-goal-fours = Vinn med firarar (VCF)
book-goal-fours-how = Lag ein firar i kvart trekk til du har fem på rad.
book-goal-threats = Vinn med truslar (VCT)
book-goal-threats-how = Kvart trekk må vera ein firar eller truga med å vinna med firarar.
book-goal-three-moves = To truslar, så firarar
book-goal-three-moves-how = Lag høgst to truslar, og vinn så med firarar. Ein trussel som blokkerer ein firar, tel ikkje.
book-goal-marks-how = Få fem på rad på høgst { $moves } trekk. Alle trekk er lov.
book-goal-win = Finn sigeren
book-goal-win-how = Finn ein sikker siger, på den måten du vil.
book-squares = Finn rutene
book-unknown-kind = Ukjend type ({ $mode })
book-unknown-kind-how = Fila gjev denne oppgåva type { $mode }, som Bondesjakk ikkje kjenner.
book-no-limit = Vinn på eit visst tal trekk
book-no-limit-how = Fila seier ikkje kor mange trekk du har.
book-ask-comment = Merk rutene som oppgåveteksten ber om.
book-ask-open-threes = Merk kvar rute som gjev ein open trear.
book-ask-revived-threes = Merk kvar rute som gjer ei forboden rute til ei som gjev ein open firar.
book-ask-closed-threes = Merk kvar rute som gjev ein trear som ikkje er open.
book-ask-open-fours = Merk kvar rute som gjev ein open firar.
book-ask-closed-fours = Merk kvar rute som gjev ein firar som ikkje er open.
book-ask-fouls = Merk kvar rute som er forboden.
book-ask-double-threes = Merk kvar rute som er forboden fordi ho gjev to trearar.
book-ask-double-fours = Merk kvar rute som er forboden fordi ho gjev to firarar.
book-ask-overlines = Merk kvar rute som er forboden fordi ho gjev meir enn fem på rad.
book-ask-trap-defences = Merk kvar rute som hindrar ein firar som det er forbode å blokkera.
book-ask-threats-of-fours = Merk kvar rute som trugar med å vinna med firarar.
book-ask-threats-of-four-three = Merk kvar rute som trugar med ein firar og ein trear på ein gong.
book-ask-threats-of-double-four = Merk kvar rute som trugar med to firarar på ein gong.
book-ask-defences = Merk kvar rute som stoppar ein siger med firarar.
book-ask-counters = Merk kvar rute som stoppar ein siger med firarar ved at du sjølv får ein firar undervegs.
book-ask-double-threats = Merk kvar rute som gjev to truslar på ein gong.
book-ask-double-defences = Merk kvar rute som stoppar to truslar på ein gong.
book-ask-four-threes = Merk kvar rute som vinn med ein firar og ein trear i neste trekk.

## Solving

book-not-judged = Kan ikkje vurderast
book-not-judged-how = Bondesjakk kan ikkje vurdera denne typen oppgåve, og viser henne berre.
book-place = Oppgåve { $number } av { $all }
book-your-move = Din tur.
book-thinking = Tenkjer …
book-cannot-tell = Datamaskina veit ikkje om det trekket vinn. Spel vidare og vis det, eller angra.
book-no-hint = Fann ikkje noko tips i denne stillinga.
book-solved = Løyst!
book-restart = Byrja på nytt
book-previous = Førre oppgåve
book-next = Neste oppgåve
book-problems = Alle oppgåver
book-check = Sjekk svaret
book-squares-verdict = Ikkje heilt. Feil ruter: { $wrong }. Ruter som manglar: { $missing }.
book-marked = Merkte: { $squares }
book-show-answer = Vis svaret
book-left-out = Oppgåve { $number } er utelaten. { $cause }
book-no-replay = Ei oppgåvebok har ikkje noko parti å spela av.
book-fewer = Boka har inga oppgåve { $number }.

## Every solution

every-solution = Alle løysingar
every-solution-leave = Lukk løysingane
every-solution-threats = Med truslar
every-solution-fours = Med firarar
every-solution-limit = Slik oppgåva krev
every-solution-threats-only = Eit førstetrekk som ikkje trugar noko, blir ikkje prøvd.
every-solution-working = Prøver alle førstetrekk …
every-solution-none = Ingen førstetrekk vinn på denne måten.
every-solution-stop = Stopp
every-solution-add = Legg varianten til i partiet
