## Profilar

menu-people = Profilar …
people-title = Kven spelar?
people-chosen = Du spelar som { $name }
people-guest = Gjest
people-add = Ny profil
people-make = Lag profilen
people-name = Namn
people-line = Ein profil har si eiga rating og sine eigne leksjonar og oppgåver. Du kan godt spela utan.
people-first-line = Den første profilen får alt som er spela og løyst til no.
people-change = Endra { $name }
people-ask-delete = Vil du sletta { $name }?
people-ask-delete-detail = Ratinga og dei løyste leksjonane og oppgåvene blir borte for godt. Partia blir ståande.
colour-orange = oransje
colour-teal = turkis
colour-purple = lilla
colour-pink = rosa

## Mine parti

menu-my-games = Mine parti …
my-games-title = Mine parti
my-games-games = Parti
my-games-scores = Resultat og rating
my-games-everybody = Alle
my-games-empty = Kvart parti du spelar, hamnar her.
my-games-kept = Det du heldt på med, ligg i Mine parti.
my-games-under-way = Ikkje ferdige
my-games-finished = Ferdige
my-games-game-over = Ferdig
my-games-set-up = Ei stilling som er sett opp
my-games-retry = Nytt forsøk i eit ferdig parti
my-games-end-retry = Avslutt forsøket
my-games-shared = Med ein ven
my-games-is-open = Ope no
my-games-deleted = Sletta parti
my-games-deleted-line = Du kan henta tilbake eit sletta parti i { $days } dagar.
my-games-was-deleted = Sletta: { $game }
my-games-restore = Hent tilbake
my-games-no-such-number = Ingen parti har nummer { $number }. Kommandoen «games» viser dei.
my-games-person = { $name }: rating { $rating }, løyst { $solved }
my-games-older = Eldre
my-games-newer = Nyare
my-games-head-to-head = Mot kvarandre
my-games-graph = Ratinga, parti for parti. Lågast { $low }, høgast { $high }.
my-games-date = { $day }.{ $month }.{ $year } kl. { $time }

## Når biblioteket sviktar

library-problem = Klarte ikkje å bruka biblioteket
library-locked = Eit anna program held fila library.sqlite låst.
library-damaged = Fila library.sqlite i datamappa til programmet er skadd. Flytt henne bort, så blir det laga ei ny.
library-too-new = Fila library.sqlite er frå ein nyare Bondesjakk (versjon { $version } av biblioteket). Oppdater programmet for å bruka henne.
library-read-only = Det går ikkje å skriva til fila library.sqlite eller mappa ho ligg i.
people-bad-name = Eit namn må ha frå 1 til { $limit } teikn.
people-name-taken = Nokon andre har allereie det namnet.
people-too-many = Det er plass til { $limit } profilar.

## The games that were found

found-previous-page = Førre side
found-next-page = Neste side
found-result = Resultat
found-year = År
found-opening = Opning
found-sort-by = Sorter etter { $column }
found-ascending = Sortert etter { $column }, stigande
found-descending = Sortert etter { $column }, fallande
found-either-side = Begge sider
found-as-side = Som { $side }
found-which-player = Fleire spelarar passar. Vel éin:
found-score = { $games }: { $wins } vunne, { $draws } uavgjort, { $losses } tapt
found-both-sides = Ikkje rekna med, sidan begge spelarane passar: { $count }

## Score sheets

sheet-collection = Partiskjema
sheet-enter = Før inn eit partiskjema …
sheet-title = Partiskjema
sheet-back = Tilbake til biblioteket
sheet-names-line = Skriv spelarane på den sida dei enda med.
sheet-moves-hint = Rutene i rekkjefølgje: h8 i9 …
sheet-offers-hint = Om dei er kjende
sheet-opener = Den som opna, fekk
sheet-opener-unknown = Ukjent
sheet-result-of-moves = Etter trekka
sheet-on-time = Vunne på tid
sheet-add = Legg i biblioteket
sheet-choices-unknown = Skjemaet viser ikkje alle vala i opninga, så ingen av dei blir førte inn.
sheet-entered = Ført inn til no
sheet-delete = Slett: { $game }
sheet-ask-delete = Biblioteket har den einaste kopien, om du ikkje har eksportert ein.
sheet-unfit-opening = Den opningsregelen passar ikkje med dette brettet og denne regelen.
sheet-no-moves = Skjemaet har ingen trekk.
sheet-wrong-move = Trekk { $number }: { $reason }
sheet-wrong-square = Trekk { $number }, { $square }: { $reason }
sheet-wrong-offer = Tilboda: { $reason }
sheet-no-offers = Denne opningsregelen har ingen tilbod.
sheet-offer-count = Tilbod, medrekna femtetrekket som blei spela: { $count }. Regelen krev { $allowed }.
sheet-no-fifth-move = Skjemaet har tilbod, men ikkje noko femtetrekk.
sheet-other-offers = Tilboda er ikkje dei same som dei som står blant trekka.
sheet-other-opener = Den som byrja, kan ikkje ha enda med den sida.
sheet-other-result = Trekka gir eit anna resultat: { $result }.
sheet-bad-date = Skriv datoen som 17.5.2026 eller 2026-05-17, eller berre året.
