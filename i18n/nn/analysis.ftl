tab-map = Kart
tab-balance = Balanse
tab-check = Sjekk
analysis-engine = Motor
action-review-by = Gå gjennom partiet med { $file }
review-by-other-engine = Overslaga er frå spelprogrammet du la til.
ending-left-out = Det siste trekket er utelate, sidan det ville avslutta partiet du spelar.
analysis-stored = Lagra frå før, med djupn { $depth }:
analysis-stored-proof = Lagra frå før, med bevis:
analysis-not-kept = Analysen blir ikkje lagra. { $cause }
analysis-too-new = Fila er frå ei nyare utgåve.
analysis-damaged = Den lagra analysen var skadd. Han er lagd til side som analysis.damaged.sqlite, og ei ny fil er teken i bruk.
advice-sides = { side-x }: { $x } · { side-o }: { $o }
advice-keep = Tilboda, med sjansen for { side-x }. Det første er best å behalda.
advice-playable = { $count ->
    [one] 1 femte trekk er spelbart for { side-x }.
   *[other] { $count } femte trekk er spelbare for { side-x }.
}
advice-after-fourth = Det beste fjerde trekket er { $square }. Spelbare femte trekk etter det: { $count }.
map-live = Sjå på kvar rute
map-tally = Ruter som vinn: { $win }. Taper: { $lose }. Held så langt: { $hold }.
map-how = Talet er sjansen i prosent. Med + eller − er det sikker siger eller sikkert tap på så mange trekk. Klikk på ei rute for å sjå kvifor.
map-add-line = Legg til varianten
map-show-all = Tilbake til kartet
balance-live = Leit etter eit jamt parti
balance-moves = Dei jamnaste trekka, med sjansen for { side-x }:
balance-pairs = Dei jamnaste para av trekk, med sjansen for { side-x }:
check-start = Sjekk dette treet
check-stop = Stopp sjekken
check-go-on = Hald fram med sjekken
check-how = Motoren går gjennom alle variantane og listar opp trekka som ikkje held. Du kan sjå deg rundt imens, og halda fram ein annan dag.
check-progress = { $checked } av { $positions } stillingar er sjekka.
check-refuted = { $count ->
    [0] Alle variantane held.
    [one] 1 variant held ikkje:
   *[other] { $count } variantar held ikkje:
}
check-add-refutation = Legg til svaret
batch-start = Gå gjennom alle
batch-title = Gjennomgangar
batch-show = Vis gjennomgangane
batch-progress = Parti som er gjennomgåtte: { $done } av { $games }.
batch-limit = Det blir teke høgst { $count } om gongen.
batch-stop = Stopp
batch-go-on = Hald fram
batch-losing-move = Tapt i trekk { $number }, { $square }
batch-side = { $side } { $percent } %, { $mistakes } feil
