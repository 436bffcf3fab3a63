limit-line-moves = En variant har for mange trekk. Grensen er { $most }.
load-cancelled = Lesingen ble avbrutt.
load-packed-tree = Det pakkede treet med trekk i filen er skadet.
tree-size = Stillinger i treet: { $count }
task-opening = Åpner …
task-merging = Fletter …
task-changing = Går gjennom treet …
refused-changed-meanwhile = Et annet vindu endret partiet imens, så ingenting ble gjort. Prøv igjen.
action-merge = Flett en fil inn i treet …
action-undo-merge = Ta ut igjen variantene som ble flettet inn
merge-title = Flett inn i treet
merge-done = Variantene er flettet inn.
problem-merge = Kunne ikke flette inn «{ $file }»
merge-nothing-new = Treet hadde alt dette fra før.
merge-new-moves = { $count ->
    [one] Treet fikk 1 nytt trekk.
   *[other] Treet fikk { $count } nye trekk.
}
merge-new-notes = { $count ->
    [one] 1 stilling fikk nye merknader.
   *[other] { $count } stillinger fikk nye merknader.
}
merge-cut-lines = { $count ->
    [one] 1 variant stopper tidlig, ved et trekk som regelen i treet ikke tillater.
   *[other] { $count } varianter stopper tidlig, ved et trekk som regelen i treet ikke tillater.
}
merge-skipped = { $count ->
    [one] 1 parti ble utelatt: { $cause }
   *[other] { $count } partier ble utelatt. Det første: { $cause }
}
merge-only-five = Bare partier i fem på rad kan flettes.
merge-other-board = Det har en annen brettstørrelse eller vinnerlengde enn treet.
merge-other-start = Det begynner fra en annen stilling enn treet.
action-sign = Tegn for trekket
sign-none = Uten tegn
pen-text = Egen tekst
search-comments = Søk i kommentarene
search-found = { $count ->
    [one] 1 kommentar
   *[other] { $count } kommentarer
}
search-first = De første { $count } vises.
tree-start = Starten
action-drill = Øv på treet
drill-side = Øv for
drill-task = Hva spiller du her?
drill-repeat = Denne bommet du på en tidligere dag.
drill-missed = Treet har { $answer } her, ikke { $played }. Spill { $answer } for å gå videre. Dette trekket kommer igjen i morgen.
drill-mirrored = { $played } er riktig. Treet har det speilvendt, som { $answer }.
drill-end-of-line = Her slutter denne varianten.
drill-next-line = Neste variant
drill-over = Du har vært gjennom alle variantene.
drill-nothing = Treet har ingen trekk for den siden.
study-more = Mer
tab-lines = Linjer
