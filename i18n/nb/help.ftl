help-rules = Regler
help-shortcuts = Hurtigtaster
help-about = Om Bondesjakk

## Rules

help-five-title = Fem på rad
help-five = To spillere setter hver sin brikke i en ledig rute, annenhver gang. Den som først får fem på rad, bortover, nedover eller på skrå, vinner. Blir brettet fullt før det, er det uavgjort.
help-renju = En firer er ett trekk fra fem; en åpen treer er ett trekk fra en firer med begge ender ledige. Forbudte ruter er merket på brettet. Et trekk som gir nøyaktig fem, vinner alltid, og den andre spilleren vinner også med seks eller flere.

## Shortcuts

keys-arrows = Piltaster
keys-arrows-do = Flytt markøren
keys-enter = Enter eller mellomrom
keys-enter-do = Spill der markøren står
keys-pan = Shift+piltaster, eller dra
keys-pan-do = Flytt brettet
keys-zoom = Musehjul eller knip
keys-zoom-do = Forstørr og forminsk
keys-menu-do = Gå til menyene

## About

about-version = Versjon { $version }
about-licence = Fri programvare under MIT-lisensen.
about-font = Skriften er Inter, © The Inter Project Authors, under SIL Open Font License 1.1.
about-translations = De norske tekstene er skrevet av en språkmodell.
about-licences = Tredjepartslisenser
keys-menu = F10, eller Alt og en bokstav
