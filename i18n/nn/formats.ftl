## Reading other programs' files

import-no-game = Ho har ikkje noko parti i eit format Bondesjakk kjenner.
import-too-large = Ho er over ei grense: 1 000 000 trekk i eit parti, 500 000 parti eller 12 000 000 trekk i ei fil, eller 100 nivå med XML.
import-unexpected = «{ $text }» kan ikkje lesast.
import-size = Brettstorleiken kan ikkje spelast, eller passar ikkje til brikkene.
import-out-of-turn = Ei side trekkjer to gonger på rad, eller brikker vert lagde til midt i partiet.
import-at-line = Linje { $number }: { $cause }
import-at-byte = Byte { $number }: { $cause }
import-at-move = Trekk { $number }: { $cause }
import-fewer-games = { $count ->
    [one] Fila har berre eitt parti.
    *[other] Fila har berre { $count } parti.
    }
import-one-of = Parti { $number } av { $count } vart opna.
problem-paste = Klarte ikkje å lima inn eit parti
games-title = Vel eit parti
games-search = Søk på namn, turnering eller år
games-count = { $shown } av { $all } parti
games-which = Kva nummer? Ei tom linje avbryt.

## Writing them

menu-export = Eksporter
menu-copy-moves = Kopier trekka
menu-copy-sgf = Kopier som SGF
menu-paste = Lim inn eit parti
format-sgf = Parti med variantar (SGF) …
format-psq = Piskvork-parti (PSQ) …
format-moves = Trekk som tekst …
format-png = Bilete (PNG) …
format-svg = Teikning (SVG) …
exported = Eksportert som «{ $file }».
copied = Kopiert.
problem-copy = Klarte ikkje å kopiera partiet
export-too-wide = Brikkene får ikkje plass på det største brettet i formatet, { $side }×{ $side }.
export-set-up = Dette formatet kan ikkje ha ei oppsett stilling. Det kan SGF.
export-only-five = Berre fem på rad kan skrivast i dette formatet.
export-unknown = Namnet må slutta på .bondesjakk, .sgf, .psq, .txt, .png eller .svg.

## What is lost on the way

loss-list = Utelate: { $what }.
loss-variations = variantar og seinare trekk
loss-comments = kommentarar
loss-names = namn
loss-rule = regelen
loss-size = brettstorleiken
loss-ending = at nokon gav opp eller tapte på tid, eller at spelarane vart samde om uavgjort
loss-after-pass = trekka frå første pass eller endring
loss-details = opplysningane om partiet
loss-labels = merkelappar på brettet
loss-club-rules = klokka eller opningsregelen
loss-illegal = { $count ->
    [one] ein variant med eit trekk som ikkje kan spelast
    *[other] { $count } variantar med trekk som ikkje kan spelast
    }
loss-rule-replaced = regelen i fila, som trekka bryt ({ $rule } vert brukt)
loss-signs = vurderingane av trekk
