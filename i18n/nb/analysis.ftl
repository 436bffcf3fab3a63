tab-map = Kart
tab-balance = Balanse
tab-check = Sjekk
analysis-engine = Motor
action-review-by = Gå gjennom partiet med { $file }
review-by-other-engine = Anslagene er fra spillprogrammet du la til.
ending-left-out = Det siste trekket er utelatt, siden det ville avslutte partiet du spiller.
analysis-stored = Lagret fra før, med dybde { $depth }:
analysis-stored-proof = Lagret fra før, med bevis:
analysis-not-kept = Analysen blir ikke lagret. { $cause }
analysis-too-new = Filen er fra en nyere utgave.
analysis-damaged = Den lagrede analysen var skadet. Den er lagt til side som analysis.damaged.sqlite, og en ny fil er påbegynt.
advice-sides = { side-x }: { $x } · { side-o }: { $o }
advice-keep = Tilbudene, med sjansen for { side-x }. Det første er best å beholde.
advice-playable = { $count ->
    [one] 1 femte trekk er spillbart for { side-x }.
   *[other] { $count } femte trekk er spillbare for { side-x }.
}
advice-after-fourth = Det beste fjerde trekket er { $square }. Spillbare femte trekk etter det: { $count }.
map-live = Se på hver rute
map-tally = Ruter som vinner: { $win }. Taper: { $lose }. Holder så langt: { $hold }.
map-how = Tallet er sjansen i prosent. Med + eller − er det sikker seier eller sikkert tap på så mange trekk. Klikk på en rute for å se hvorfor.
map-add-line = Legg til varianten
map-show-all = Tilbake til kartet
balance-live = Let etter et jevnt parti
balance-moves = De jevneste trekkene, med sjansen for { side-x }:
balance-pairs = De jevneste parene av trekk, med sjansen for { side-x }:
check-start = Sjekk dette treet
check-stop = Stopp sjekken
check-go-on = Fortsett sjekken
check-how = Motoren går gjennom alle variantene og lister opp trekkene som ikke holder. Du kan se deg rundt imens, og fortsette en annen dag.
check-progress = { $checked } av { $positions } stillinger er sjekket.
check-refuted = { $count ->
    [0] Alle variantene holder.
    [one] 1 variant holder ikke:
   *[other] { $count } varianter holder ikke:
}
check-add-refutation = Legg til svaret
batch-start = Gå gjennom alle
batch-title = Gjennomganger
batch-show = Vis gjennomgangene
batch-progress = Partier som er gjennomgått: { $done } av { $games }.
batch-limit = Det tas høyst { $count } om gangen.
batch-stop = Stopp
batch-go-on = Fortsett
batch-losing-move = Tapt i trekk { $number }, { $square }
batch-side = { $side } { $percent } %, { $mistakes } feil
