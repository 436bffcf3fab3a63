archive-busy = En samling blir allerede importert eller slettet. Prøv igjen når det er ferdig.
archive-added = { $count ->
    [one] { $count } parti ble lagt til.
   *[other] { $count } partier ble lagt til.
}
archive-annotated = { $count ->
    [one] { $count } parti fikk nye notater eller opplysninger.
   *[other] { $count } partier fikk nye notater eller opplysninger.
}
archive-duplicates = { $count ->
    [one] { $count } parti var her fra før.
   *[other] { $count } partier var her fra før.
}
archive-skipped = { $count ->
    [one] { $count } fil eller parti ble hoppet over.
   *[other] { $count } filer eller partier ble hoppet over.
}
archive-times-not-kept = Biblioteket tar ikke vare på tidene for trekkene.
archive-cancelled = Importen ble avbrutt, og ingenting ble lagt til.
archive-left-out = Partier som SGF ikke har plass til, og som ikke er med i filen: { $games }.
archive-more-skipped = … og { $count } til.
archive-changed = { $games ->
    [one] { $losses } Det gjelder { $games } parti.
   *[other] { $losses } Det gjelder { $games } partier.
}
archive-skipped-game = «{ $file }», parti { $number }: { $cause }
archive-skipped-file = «{ $file }»: { $cause }
archive-own = Spilt her
archive-won = { $side } vant
archive-drawn = Uavgjort
archive-unfinished = Uferdig
archive-games = { $count ->
    [one] 1 parti
    *[other] { $count } partier
    }
archive-tally = { $games }: { side-x } vant { $x }, { side-o } vant { $o }, { $draws } uavgjort
archive-no-home = Det finnes ingen hjemmemappe til biblioteket. Oppgi en fil med --library.
archive-none-found = Fant ingen partier.
archive-no-collection = Biblioteket har ingen samling som heter «{ $name }».
archive-game-gone = Det partiet er slettet fra biblioteket.
archive-several-collections = «{ $name }» passer til samlingene { $numbers }. Oppgi nummeret på den du mener.
refused-rule-move = Regelen er som før: med { $rule } kunne ikke trekk { $number } ({ $square }) ha vært spilt.
refused-rule-setup = Regelen er som før: { $rule } passer ikke med åpningen eller vinnerlengden i dette partiet.
refused-turn = Brettet kan ikke snus, siden åpningen må begynne på midtruten.
archive-overwrites-library = Den filen er selve biblioteket. Velg et annet navn.
explorer-title = Partibibliotek
explorer-position = Stilling
explorer-search = Søk
explorer-openings = Åpninger
explorer-collections = Samlinger
explorer-study = Studer
explorer-words = Spiller, turnering, åpning
explorer-filters = Filtre
explorer-clear-filters = Fjern filtrene
explorer-player = Spiller
explorer-from-year = Fra år
explorer-to-year = Til år
explorer-any-collection = Alle samlinger
explorer-any-rule = Alle regler
explorer-any-result = Alle resultater
explorer-export = Eksporter …
explorer-empty = Partiene du spiller ferdig, dukker opp her, og det gjør også de du importerer.
explorer-openings-line = De 26 åpningene i renju, med datamaskinens sjanse for { side-x } og hovedvarianten når spillet er fritt fra fjerde trekk.
explorer-opening = { $name } · { side-x } { $percent } %
explorer-import-title = Importer
explorer-import-files = Importer filer …
explorer-import-folder = Importer en mappe …
explorer-import-this-folder = Importer denne mappen
explorer-import-line = SGF, RenjuNet, RenLib, Piskvork med mer. Du kan også slippe filer eller mapper på vinduet.
explorer-importing = Importerer …
explorer-deleting = Sletter …
explorer-ask-delete = Partiene og notatene fjernes fra biblioteket, hvis ingen annen samling har dem. Filene de kom fra, blir liggende.
explorer-delete-for-good = Slett for godt
study-transposition = { $count ->
    [one] Gå til den andre varianten med denne stillingen
    *[other] Gå til neste av { $count } andre varianter med denne stillingen
    }
action-labels = Merk ruter
action-turn = Drei brettet
action-mirror = Speil brettet
action-details = Opplysninger og regel …
action-guess = Gjett trekket
details-title = Opplysninger og regel
pen-letters = Bokstaver
pen-numbers = Tall
pen-triangle = Trekant
pen-square = Firkant
pen-circle = Sirkel
pen-cross = Kryss
square-label = merket { $text }
square-continuation = en variant fortsetter her
guess-side = Gjett for
guess-task = Hvor kom trekk { $number }?
guess-right = Riktig, det var { $played }.
guess-wrong = Du gjettet { $guessed }. Det var { $played }.
guess-score = { $right } av { $guessed } riktige
guess-over = Det var siste trekk.
guess-again = En gang til
menu-panel = Sidepanel
panel-usual = Vanlig bredde
panel-wide = Bredt
panel-widest = Svært bredt
keys-step = Venstre, høyre
keys-step-do = Bla i et parti som er slutt eller studeres (Esc skjuler markøren)
explorer-unknown-players = Ukjente spillere
