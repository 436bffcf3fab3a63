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

## The games that were found

found-previous-page = Forrige side
found-next-page = Neste side
found-result = Resultat
found-year = År
found-opening = Åpning
found-sort-by = Sorter etter { $column }
found-ascending = Sortert etter { $column }, stigende
found-descending = Sortert etter { $column }, synkende
found-either-side = Begge sider
found-as-side = Som { $side }
found-which-player = Flere spillere passer. Velg én:
found-score = { $games }: { $wins } vunnet, { $draws } uavgjort, { $losses } tapt
found-both-sides = Ikke regnet med, siden begge spillerne passer: { $count }

## Score sheets

sheet-collection = Partiskjemaer
sheet-enter = Før inn et partiskjema …
sheet-title = Partiskjema
sheet-back = Tilbake til biblioteket
sheet-names-line = Skriv spillerne på den siden de endte med.
sheet-moves-hint = Rutene i rekkefølge: h8 i9 …
sheet-offers-hint = Hvis de er kjent
sheet-opener = Den som åpnet, fikk
sheet-opener-unknown = Ukjent
sheet-result-of-moves = Etter trekkene
sheet-on-time = Vunnet på tid
sheet-add = Legg i biblioteket
sheet-choices-unknown = Skjemaet viser ikke alle valgene i åpningen, så ingen av dem føres inn.
sheet-entered = Ført inn til nå
sheet-delete = Slett: { $game }
sheet-ask-delete = Biblioteket har den eneste kopien, hvis du ikke har eksportert en.
sheet-unfit-opening = Den åpningsregelen passer ikke med dette brettet og denne regelen.
sheet-no-moves = Skjemaet har ingen trekk.
sheet-wrong-move = Trekk { $number }: { $reason }
sheet-wrong-square = Trekk { $number }, { $square }: { $reason }
sheet-wrong-offer = Tilbudene: { $reason }
sheet-no-offers = Denne åpningsregelen har ingen tilbud.
sheet-offer-count = Tilbud, medregnet femtetrekket som ble spilt: { $count }. Regelen krever { $allowed }.
sheet-no-fifth-move = Skjemaet har tilbud, men ikke noe femtetrekk.
sheet-other-offers = Tilbudene er ikke de samme som de som står blant trekkene.
sheet-other-opener = Den som begynte, kan ikke ha endt med den siden.
sheet-other-result = Trekkene gir et annet resultat: { $result }.
sheet-bad-date = Skriv datoen som 17.5.2026 eller 2026-05-17, eller bare året.
