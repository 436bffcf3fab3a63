limit-line-moves = Ein variant har for mange trekk. Grensa er { $most }.
load-cancelled = Lesinga vart avbroten.
load-packed-tree = Det pakka treet med trekk i fila er skadd.
tree-size = Stillingar i treet: { $count }
task-opening = Opnar …
task-merging = Flettar …
task-changing = Går gjennom treet …
refused-changed-meanwhile = Eit anna vindauge endra partiet imens, så ingenting vart gjort. Prøv igjen.
action-merge = Flett ei fil inn i treet …
action-undo-merge = Ta ut igjen variantane som vart fletta inn
merge-title = Flett inn i treet
merge-done = Variantane er fletta inn.
problem-merge = Kunne ikkje fletta inn «{ $file }»
merge-nothing-new = Treet hadde alt dette frå før.
merge-new-moves = { $count ->
    [one] Treet fekk 1 nytt trekk.
   *[other] Treet fekk { $count } nye trekk.
}
merge-new-notes = { $count ->
    [one] 1 stilling fekk nye merknader.
   *[other] { $count } stillingar fekk nye merknader.
}
merge-cut-lines = { $count ->
    [one] 1 variant stoppar tidleg, ved eit trekk som regelen i treet ikkje tillèt.
   *[other] { $count } variantar stoppar tidleg, ved eit trekk som regelen i treet ikkje tillèt.
}
merge-skipped = { $count ->
    [one] 1 parti vart utelate: { $cause }
   *[other] { $count } parti vart utelatne. Det første: { $cause }
}
merge-only-five = Berre parti i fem på rad kan flettast.
merge-other-board = Det har ein annan brettstorleik eller ei anna vinnarlengd enn treet.
merge-other-start = Det byrjar frå ei anna stilling enn treet.
action-sign = Teikn for trekket
sign-none = Utan teikn
pen-text = Eigen tekst
search-comments = Søk i kommentarane
search-found = { $count ->
    [one] 1 kommentar
   *[other] { $count } kommentarar
}
search-first = Dei første { $count } blir viste.
tree-start = Starten
action-drill = Øv på treet
drill-side = Øv for
drill-task = Kva spelar du her?
drill-repeat = Denne bomma du på ein tidlegare dag.
drill-missed = Treet har { $answer } her, ikkje { $played }. Spel { $answer } for å gå vidare. Dette trekket kjem igjen i morgon.
drill-mirrored = { $played } er rett. Treet har det spegelvendt, som { $answer }.
drill-end-of-line = Her sluttar denne varianten.
drill-next-line = Neste variant
drill-over = Du har vore gjennom alle variantane.
drill-nothing = Treet har ingen trekk for den sida.
study-more = Meir
tab-lines = Linjer
