## Profiler

menu-people = Profiler …
people-title = Hvem spiller?
people-chosen = Du spiller som { $name }
people-guest = Gjest
people-add = Ny profil
people-make = Lag profilen
people-name = Navn
people-line = En profil har sin egen rating og sine egne leksjoner og oppgaver. Du kan godt spille uten.
people-first-line = Den første profilen får alt som er spilt og løst til nå.
people-change = Endre { $name }
people-ask-delete = Vil du slette { $name }?
people-ask-delete-detail = Ratingen og de løste leksjonene og oppgavene blir borte for godt. Partiene blir stående.
colour-orange = oransje
colour-teal = turkis
colour-purple = lilla
colour-pink = rosa

## Mine partier

menu-my-games = Mine partier …
shelf-title = Mine partier
shelf-games = Partier
shelf-scores = Resultater og rating
shelf-everybody = Alle
shelf-empty = Hvert parti du spiller ferdig, havner her.
shelf-older = Eldre
shelf-newer = Nyere
shelf-delete-for-good = Slett for godt
shelf-head-to-head = Mot hverandre
shelf-graph = Ratingen, parti for parti. Lavest { $low }, høyest { $high }.
shelf-computer = { control-computer } ({ $level })
shelf-date = { $day }.{ $month }.{ $year } kl. { $time }

## Når biblioteket svikter

library-problem = Profiler og partier kunne ikke lagres eller leses
library-play-on = Du kan spille videre, og filen får ligge i fred. Lagre partiene du vil ta vare på, til dette er ordnet.
library-locked = Et annet program holder filen library.sqlite låst.
library-damaged = Filen library.sqlite i datamappen til programmet er skadet. Flytt den bort, så blir det laget en ny.
library-too-new = Filen library.sqlite er fra en nyere Bondesjakk (versjon { $version } av biblioteket). Oppdater programmet for å bruke den.
library-read-only = Det går ikke å skrive til filen library.sqlite eller mappen den ligger i.
library-bad-name = Et navn må ha fra 1 til { $limit } tegn.
library-name-taken = Noen andre har allerede det navnet.
library-too-many = Det er plass til { $limit } profiler.
