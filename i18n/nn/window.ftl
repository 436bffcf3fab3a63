## Title


## Menus

menu-file = Fil
menu-edit = Rediger
menu-game = Spel
menu-view = Vis
menu-language = Språk
menu-help = Hjelp
menu-new = Nytt spel …
menu-open = Opna …
menu-recent = Nyleg brukt
menu-no-recent = Ingen filer
menu-clear-recent = Tøm lista
menu-save-as = Lagra som …
menu-quit = Avslutt
menu-to-start = Gå til starten
menu-to-end = Gå til slutten
menu-coordinates = Koordinatar
menu-move-numbers = Trekknummer
menu-animations = Animasjonar
menu-look = Utsjånad
menu-theme = Tema
look-paper = Kryss og ringar på papir
look-wood = Steinar på tre
theme-system = Følg systemet
theme-light = Lyst
theme-dark = Mørkt

## Actions

action-open = Opna
action-save = Lagra
action-undo = Angra
action-redo = Gjer om igjen
action-rematch = Omkamp
action-resign = Gje opp
action-type-move = Skriv eit trekk
action-zoom-in = Forstørr
action-zoom-out = Forminsk
action-whole-board = Vis heile brettet
action-fit-marks = Tilpass til brikkene
action-last-move = Vis siste trekk
action-cancel = Avbryt
action-close = Lukk
action-dont-save = Ikkje lagra
action-replace = Byt ut
action-other-name = Vel eit anna namn
action-start = Start partiet

## Beside the board

panel-moves = Trekk
panel-no-moves = Klikk på ei rute for å byrja.
panel-resigned = gav opp
panel-move = Trekk { $number }: { $text }
panel-type-short = Skriv: { $example }
panel-type-hint = Skriv eit trekk, t.d. { $example }

## For screen readers

board-name = Brett
square-empty = { $square }, ledig
square-forbidden = { $square }, forboden
square-marked = { $square }, { $mark }

## New game

new-title = Nytt spel
new-players = Spelarar
new-players-line = Den øvste spelaren byrjar. Namn er valfritt.
new-player-name = Namn på spelar { $number }
new-size = Brettstorleik
new-size-other = Annan
new-size-side = Ruter per side
new-size-small-line = Tre på rad på ni ruter: den snøgge varianten.
new-size-nine-line = Eit lite brett, for korte parti.
new-size-eleven-line = Passe stort for familien.
new-size-standard-line = Storleiken som blir brukt i klubbar og turneringar.
new-size-large-line = Eit go-brett, med meir plass langs kantane.
new-size-unbounded-line = Ingen kantar, som eit endelaust ruteark.
new-more = Meir: reglar, opning og klokke
new-rule = Regel
new-length = Kor mange på rad
new-length-line = Kor mange på rad som må til for å vinna.

## Choosing a file

browser-open-title = Opna eit parti
browser-save-title = Lagra partiet
browser-file-type = Bondesjakk-parti
browser-all-files = Alle filer
browser-name = Filnamn
browser-up = Mappa over
browser-home = Heim
browser-empty = Ingen mapper eller lagra parti her.
browser-unreadable = Denne mappa kan ikkje lesast.
browser-waiting = Vel ei fil i dialogvindauget til systemet.
browser-use-ours = Vel her i staden
menu-text-size = Tekststorleik
percent = { $percent } %
menu-sound = Lyd
menu-volume = Lydstyrke { $percent } %
action-mute = Slå av lyden
action-unmute = Slå på lyden

## Medan brettet er tomt

welcome-title = Kva vil du spela?
welcome-computer = Mot dyra
welcome-two = To spelarar
welcome-learn = Lær
welcome-or-board = Eller klikk på ei rute for å byrja.
welcome-levels = Kven vil du spela mot?
action-back = Tilbake
welcome-here = På denne datamaskina
