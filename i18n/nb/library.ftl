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
my-games-title = Mine partier
my-games-games = Partier
my-games-scores = Resultater og rating
my-games-everybody = Alle
my-games-empty = Hvert parti du spiller, havner her.
my-games-kept = Det du holdt på med, ligger i Mine partier.
my-games-under-way = Ikke ferdige
my-games-finished = Ferdige
my-games-game-over = Ferdig
my-games-set-up = En stilling som er satt opp
my-games-retry = Nytt forsøk i et ferdig parti
my-games-end-retry = Avslutt forsøket
my-games-shared = Med en venn
my-games-is-open = Åpent nå
my-games-deleted = Slettede partier
my-games-deleted-line = Du kan hente tilbake et slettet parti i { $days } dager.
my-games-was-deleted = Slettet: { $game }
my-games-restore = Hent tilbake
my-games-no-such-number = Ingen partier har nummer { $number }. Kommandoen «games» viser dem.
my-games-person = { $name }: rating { $rating }, løst { $solved }
my-games-older = Eldre
my-games-newer = Nyere
my-games-head-to-head = Mot hverandre
my-games-graph = Ratingen, parti for parti. Lavest { $low }, høyest { $high }.
my-games-date = { $day }.{ $month }.{ $year } kl. { $time }

## Når biblioteket svikter

library-problem = Biblioteket kunne ikke brukes
library-locked = Et annet program holder filen library.sqlite låst.
library-damaged = Filen library.sqlite i datamappen til programmet er skadet. Flytt den bort, så blir det laget en ny.
library-too-new = Filen library.sqlite er fra en nyere Bondesjakk (versjon { $version } av biblioteket). Oppdater programmet for å bruke den.
library-read-only = Det går ikke å skrive til filen library.sqlite eller mappen den ligger i.
people-bad-name = Et navn må ha fra 1 til { $limit } tegn.
people-name-taken = Noen andre har allerede det navnet.
people-too-many = Det er plass til { $limit } profiler.
