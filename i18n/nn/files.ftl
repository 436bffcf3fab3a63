## Questions

ask-save-first = Vil du lagra partiet først?
ask-save-first-detail = Trekka går tapte om du ikkje lagrar.
ask-save-unstored = Vil du lagra «{ $game }» i ei fil?
ask-save-unstored-detail = { $moves }. Partiet kom ikkje inn i Mine parti, og går tapt om du ikkje lagrar.
ask-replace = Vil du byta ut «{ $file }»?
ask-replace-detail = Det finst allereie ei fil med det namnet.
ask-replace-changed-detail = Eit anna vindauge eller program har endra fila etter at du opna henne.
saved = Partiet er lagra som «{ $file }».

## What failed

problem-load = Klarte ikkje å opna «{ $file }»
problem-save = Klarte ikkje å lagra «{ $file }»
problem-settings = Klarte ikkje å lagra innstillingane
problem-window = Klarte ikkje å opna eit vindauge: { $detail }

## Why a file did not open

load-missing = Fila finst ikkje.
load-denied = Du har ikkje løyve til å lesa henne.
not-a-file = Det er ei mappe eller ei eining, ikkje ei vanleg fil.
load-empty = Fila er tom.
load-too-large = Fila er for stor. Grensa er 192 MiB.
load-too-many-moves = Fila har for mange trekk. Grensa er 1 000 000 som ord eller i éin variant, og 25 000 000 i eit pakka tre.
load-long-list = Lista på linje { $line } er for lang. Grensa er { $most }.
load-foreign = Dette er ikkje eit parti lagra av Bondesjakk.
load-truncated = Fila er avkorta: slutten manglar.
load-too-new = Ho er lagra av ein nyare Bondesjakk (formatversjon { $version }). Oppdater programmet for å opna henne.
load-syntax = Fila er skadd på linje { $line }, kolonne { $column }.
load-player-count = Talet på spelarar passar ikkje til spelet.
load-long-name = Eit namn er lengre enn { $limit } teikn.
load-reference = Ein variant, ein kommentar eller gjeldande stilling viser til eit trekk som ikkje finst i fila.
load-unreadable = Trekk { $number }, «{ $text }», kan ikkje lesast.
load-illegal = Trekk { $number } er ulovleg: { $reason }
load-illegal-in-variation = Trekk { $number } i ein variant er ulovleg: { $reason }
system-error = Systemet melde: { $detail }

## Why a file was not written

save-disk-full = Disken er full.
save-read-only-folder = Mappa er skriveverna, eller du har ikkje løyve til å skriva der.
save-read-only-file = Fila er skriveverna.
save-no-folder = Mappa finst ikkje.
save-bad-name = Namnet er for langt eller har teikn som eit filnamn ikkje kan ha.
save-too-large = Fila ville blitt for stor.
problem-window-advice = Bondesjakk treng eit skrivebord med OpenGL 2 eller nyare. Det hjelper som regel å installera eller oppdatera grafikkdrivaren.
problem-crash-now = Bondesjakk må avslutta på grunn av ein feil. Start programmet igjen for å halda fram med partiet.
problem-crashed = Noko gjekk gale sist
problem-crashed-log = Send gjerne med denne fila om du melder frå om feilen: { $file }
