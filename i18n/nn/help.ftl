help-rules = Reglar
help-shortcuts = Snøggtastar
help-about = Om Bondesjakk

## Rules

help-five-title = Fem på rad
help-five = To spelarar set kvar si brikke i ei ledig rute, annankvar gong. Den som først får fem på rad, bortover, nedover eller på skrå, vinn. Blir brettet fullt før det, er det uavgjort.
help-renju = Ein firar er eitt trekk frå fem; ein open trear er eitt trekk frå ein firar med begge endar ledige. Forbodne ruter er merkte på brettet. Eit trekk som gjev nøyaktig fem, vinn alltid, og den andre spelaren vinn også med seks eller fleire.

## Shortcuts

keys-arrows = Piltastar
keys-arrows-do = Flytt markøren
keys-enter = Enter eller mellomrom
keys-enter-do = Spel der markøren står
keys-pan = Shift+piltastar, eller dra
keys-pan-do = Flytt brettet
keys-zoom = Musehjul eller knip
keys-zoom-do = Forstørr og forminsk
keys-menu-do = Gå til menyane

## About

about-version = Versjon { $version }
about-licence = Fri programvare under MIT-lisensen.
about-font = Skrifta er Inter, © The Inter Project Authors, under SIL Open Font License 1.1.
about-translations = Dei norske tekstane er skrivne av ein språkmodell.
about-licences = Tredjepartslisensar
keys-menu = F10, eller Alt og ein bokstav
