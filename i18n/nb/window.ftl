## Title


## Menus

menu-file = Fil
menu-edit = Rediger
menu-game = Spill
menu-view = Vis
menu-language = Språk
menu-help = Hjelp
menu-new = Nytt spill …
menu-open = Åpne …
menu-recent = Nylig brukt
menu-no-recent = Ingen filer
menu-clear-recent = Tøm listen
menu-save-as = Lagre som …
menu-quit = Avslutt
menu-to-start = Gå til starten
menu-to-end = Gå til slutten
menu-coordinates = Koordinater
menu-move-numbers = Trekknumre
menu-animations = Animasjoner
menu-look = Utseende
menu-theme = Tema
look-paper = Kryss og ringer på papir
look-wood = Steiner på tre
theme-system = Følg systemet
theme-light = Lyst
theme-dark = Mørkt

## Actions

action-open = Åpne
action-save = Lagre
action-undo = Angre
action-redo = Gjør om igjen
action-rematch = Omkamp
action-resign = Gi opp
action-type-move = Skriv et trekk
action-zoom-in = Forstørr
action-zoom-out = Forminsk
action-whole-board = Vis hele brettet
action-fit-marks = Tilpass til brikkene
action-last-move = Vis siste trekk
action-cancel = Avbryt
action-close = Lukk
action-dont-save = Ikke lagre
action-replace = Erstatt
action-other-name = Velg et annet navn
action-start = Start partiet

## Beside the board

panel-moves = Trekk
panel-no-moves = Klikk på en rute for å begynne.
panel-resigned = ga opp
panel-move = Trekk { $number }: { $text }
panel-type-short = Skriv: { $example }
panel-type-hint = Skriv et trekk, f.eks. { $example }

## For screen readers

board-name = Brett
square-empty = { $square }, ledig
square-forbidden = { $square }, forbudt
square-marked = { $square }, { $mark }

## New game

new-title = Nytt spill
new-players = Spillere
new-players-line = Den øverste spilleren begynner. Navn er valgfritt.
new-player-name = Navn på spiller { $number }
new-size = Brettstørrelse
new-size-other = Annen
new-size-side = Ruter per side
new-size-small-line = Tre på rad på ni ruter: den raske varianten.
new-size-nine-line = Et lite brett, for korte partier.
new-size-eleven-line = Passe stort for familien.
new-size-standard-line = Størrelsen som brukes i klubber og turneringer.
new-size-large-line = Et go-brett, med mer plass langs kantene.
new-size-unbounded-line = Ingen kanter, som et endeløst ruteark.
new-more = Mer: regler, åpning og klokke
new-rule = Regel
new-length = Hvor mange på rad
new-length-line = Hvor mange på rad som må til for å vinne.

## Choosing a file

browser-open-title = Åpne et parti
browser-save-title = Lagre partiet
browser-file-type = Bondesjakk-partier
browser-all-files = Alle filer
browser-name = Filnavn
browser-up = Mappen over
browser-home = Hjem
browser-empty = Ingen mapper eller lagrede partier her.
browser-unreadable = Denne mappen kan ikke leses.
browser-waiting = Velg en fil i systemets dialogvindu.
browser-use-ours = Velg her i stedet
menu-text-size = Tekststørrelse
percent = { $percent } %
menu-sound = Lyd
menu-volume = Lydstyrke { $percent } %
action-mute = Slå av lyden
action-unmute = Slå på lyden

## Mens brettet er tomt

welcome-title = Hva vil du spille?
welcome-computer = Mot dyrene
welcome-two = To spillere
welcome-learn = Lær
welcome-or-board = Eller klikk på en rute for å begynne.
welcome-levels = Hvem vil du spille mot?
action-back = Tilbake
welcome-here = På denne datamaskinen
