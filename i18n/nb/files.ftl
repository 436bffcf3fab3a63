## Questions

ask-save-first = Vil du lagre partiet først?
ask-save-first-detail = Trekkene går tapt hvis du ikke lagrer.
ask-save-unstored = Vil du lagre «{ $game }» i en fil?
ask-save-unstored-detail = { $moves }. Partiet kom ikke inn i Mine partier, og går tapt hvis du ikke lagrer.
ask-replace = Vil du erstatte «{ $file }»?
ask-replace-detail = Det finnes allerede en fil med det navnet.
ask-replace-changed-detail = Et annet vindu eller program har endret filen etter at du åpnet den.
saved = Partiet er lagret som «{ $file }».

## What failed

problem-load = Kunne ikke åpne «{ $file }»
problem-save = Kunne ikke lagre «{ $file }»
problem-settings = Kunne ikke lagre innstillingene
problem-window = Kunne ikke åpne et vindu: { $detail }

## Why a file did not open

load-missing = Filen finnes ikke.
load-denied = Du har ikke tillatelse til å lese den.
not-a-file = Det er en mappe eller en enhet, ikke en vanlig fil.
load-empty = Filen er tom.
load-too-large = Filen er for stor. Grensen er 192 MiB.
load-too-many-moves = Filen har for mange trekk. Grensen er 1 000 000 som ord eller i én variant, og 25 000 000 i et pakket tre.
load-long-list = Listen på linje { $line } er for lang. Grensen er { $most }.
load-foreign = Dette er ikke et parti lagret av Bondesjakk.
load-truncated = Filen er avkuttet: slutten mangler.
load-too-new = Den er lagret av en nyere Bondesjakk (formatversjon { $version }). Oppdater programmet for å åpne den.
load-syntax = Filen er skadet på linje { $line }, kolonne { $column }.
load-player-count = Antallet spillere passer ikke til spillet.
load-long-name = Et navn er lengre enn { $limit } tegn.
load-reference = En variant, en kommentar eller gjeldende stilling viser til et trekk som ikke finnes i filen.
load-unreadable = Trekk { $number }, «{ $text }», kan ikke leses.
load-illegal = Trekk { $number } er ulovlig: { $reason }
load-illegal-in-variation = Trekk { $number } i en variant er ulovlig: { $reason }
system-error = Systemet meldte: { $detail }

## Why a file was not written

save-disk-full = Disken er full.
save-read-only-folder = Mappen er skrivebeskyttet, eller du har ikke tillatelse til å skrive der.
save-read-only-file = Filen er skrivebeskyttet.
save-no-folder = Mappen finnes ikke.
save-bad-name = Navnet er for langt eller har tegn som et filnavn ikke kan ha.
save-too-large = Filen ville blitt for stor.
problem-window-advice = Bondesjakk trenger et skrivebord med OpenGL 2 eller nyere. Det hjelper som regel å installere eller oppdatere grafikkdriveren.
problem-crash-now = Bondesjakk må avslutte på grunn av en feil. Start programmet igjen for å fortsette partiet.
problem-crashed = Noe gikk galt sist
problem-crashed-log = Send gjerne med denne filen hvis du melder fra om feilen: { $file }
