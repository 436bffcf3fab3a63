archive-busy = Ei samling blir allereie importert eller sletta. Prøv igjen når det er ferdig.
archive-added = { $count ->
    [one] { $count } parti vart lagt til.
   *[other] { $count } parti vart lagde til.
}
archive-annotated = { $count } parti fekk nye notat eller opplysningar.
archive-duplicates = { $count } parti var her frå før.
archive-skipped = { $count ->
    [one] { $count } fil eller parti vart hoppa over.
   *[other] { $count } filer eller parti vart hoppa over.
}
archive-times-not-kept = Biblioteket tek ikkje vare på tidene for trekka.
archive-cancelled = Importen vart avbroten, og ingenting vart lagt til.
archive-left-out = Parti som SGF ikkje har plass til, og som ikkje er med i fila: { $games }.
archive-more-skipped = … og { $count } til.
archive-changed = { $losses } Det gjeld { $games } parti.
archive-skipped-game = «{ $file }», parti { $number }: { $cause }
archive-skipped-file = «{ $file }»: { $cause }
archive-own = Spela her
archive-won = { $side } vann
archive-drawn = Uavgjort
archive-unfinished = Uferdig
archive-games = { $count } parti
archive-tally = { $games }: { side-x } vann { $x }, { side-o } vann { $o }, { $draws } uavgjort
archive-no-home = Det finst inga heimemappe til biblioteket. Oppgi ei fil med --library.
archive-none-found = Fann ingen parti.
archive-no-collection = Biblioteket har inga samling som heiter «{ $name }».
archive-game-gone = Det partiet er sletta frå biblioteket.
archive-several-collections = «{ $name }» passar til samlingane { $numbers }. Oppgi nummeret på den du meiner.
refused-rule-move = Regelen er som før: med { $rule } kunne ikkje trekk { $number } ({ $square }) ha vore spela.
refused-rule-setup = Regelen er som før: { $rule } passar ikkje med opninga eller vinnarlengda i dette partiet.
refused-turn = Brettet kan ikkje snuast, sidan opninga må byrja på midtruta.
archive-overwrites-library = Den fila er sjølve biblioteket. Vel eit anna namn.
explorer-title = Partibibliotek
explorer-position = Stilling
explorer-search = Søk
explorer-openings = Opningar
explorer-collections = Samlingar
explorer-study = Studer
explorer-words = Spelar, turnering, opning
explorer-filters = Filter
explorer-clear-filters = Fjern filtera
explorer-player = Spelar
explorer-from-year = Frå år
explorer-to-year = Til år
explorer-any-collection = Alle samlingar
explorer-any-rule = Alle reglar
explorer-any-result = Alle resultat
explorer-export = Eksporter …
explorer-empty = Partia du spelar ferdig, dukkar opp her, og det gjer også dei du importerer.
explorer-openings-line = Dei 26 opningane i renju, med datamaskina sin sjanse for { side-x } og hovudvarianten når spelet er fritt frå fjerde trekk.
explorer-opening = { $name } · { side-x } { $percent } %
explorer-import-title = Importer
explorer-import-files = Importer filer …
explorer-import-folder = Importer ei mappe …
explorer-import-this-folder = Importer denne mappa
explorer-import-line = SGF, RenjuNet, RenLib, Piskvork med meir. Du kan også sleppa filer eller mapper på vindauget.
explorer-importing = Importerer …
explorer-deleting = Slettar …
explorer-ask-delete = Partia og notata blir fjerna frå biblioteket, om inga anna samling har dei. Filene dei kom frå, blir liggjande.
explorer-delete-for-good = Slett for godt
study-transposition = { $count ->
    [one] Gå til den andre varianten med denne stillinga
    *[other] Gå til neste av { $count } andre variantar med denne stillinga
    }
action-labels = Merk ruter
action-turn = Drei brettet
action-mirror = Spegl brettet
action-details = Opplysningar og regel …
action-guess = Gjett trekket
details-title = Opplysningar og regel
pen-letters = Bokstavar
pen-numbers = Tal
pen-triangle = Trekant
pen-square = Firkant
pen-circle = Sirkel
pen-cross = Kryss
square-label = merkt { $text }
square-continuation = ein variant held fram her
guess-side = Gjett for
guess-task = Kvar kom trekk { $number }?
guess-right = Rett, det var { $played }.
guess-wrong = Du gjetta { $guessed }. Det var { $played }.
guess-score = { $right } av { $guessed } rette
guess-over = Det var siste trekket.
guess-again = Ein gong til
menu-panel = Sidepanel
panel-usual = Vanleg breidd
panel-wide = Breitt
panel-widest = Svært breitt
keys-step = Venstre, høgre
keys-step-do = Bla i eit parti som er slutt eller blir studert (Esc skjuler markøren)
explorer-unknown-players = Ukjende spelarar
