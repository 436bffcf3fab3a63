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
people-ask-delete-detail = Ratinga og dei løyste leksjonane og oppgåvene vert borte for godt. Partia vert ståande.
colour-orange = oransje
colour-teal = turkis
colour-purple = lilla
colour-pink = rosa

## Mine parti

menu-my-games = Mine parti …
shelf-title = Mine parti
shelf-games = Parti
shelf-scores = Resultat og rating
shelf-everybody = Alle
shelf-empty = Kvart parti du spelar ferdig, hamnar her.
shelf-older = Eldre
shelf-newer = Nyare
shelf-delete-for-good = Slett for godt
shelf-head-to-head = Mot kvarandre
shelf-graph = Ratinga, parti for parti. Lågast { $low }, høgast { $high }.
shelf-computer = { control-computer } ({ $level })
shelf-date = { $day }.{ $month }.{ $year } kl. { $time }

## Når biblioteket sviktar

library-problem = Klarte ikkje å lagra eller lesa profilar og parti
library-play-on = Du kan spela vidare, og fila får liggja i fred. Lagra partia du vil ta vare på, til dette er ordna.
library-locked = Eit anna program held fila library.sqlite låst.
library-damaged = Fila library.sqlite i datamappa til programmet er skadd. Flytt henne bort, så vert det laga ei ny.
library-too-new = Fila library.sqlite er frå ein nyare Bondesjakk (versjon { $version } av biblioteket). Oppdater programmet for å bruka henne.
library-read-only = Det går ikkje å skriva til fila library.sqlite eller mappa ho ligg i.
library-bad-name = Eit namn må ha frå 1 til { $limit } teikn.
library-name-taken = Nokon andre har alt det namnet.
library-too-many = Det er plass til { $limit } profilar.
