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
