## Reading other programs' files

import-no-game = Ho har ikkje noko parti i eit format Bondesjakk kjenner.
limit-bytes = Fila er for stor. Grensa er { $most } MiB.
limit-unpacked-bytes = Fila er for stor når ho er pakka ut. Grensa er { $most } MiB.
limit-games = Fila har for mange parti. Grensa er { $most }.
limit-moves = Eit parti har for mange trekk, medrekna variantane. Grensa er { $most }.
limit-total-moves = Partia i fila har for mange trekk til saman. Grensa er { $most }.
limit-texts = Fila har for mange kommentarar og merkelappar. Grensa er { $most }.
limit-variations = Eit parti har for mange variantar. Grensa er { $most }.
limit-node-values = Éi stilling har for mange SGF-verdiar. Grensa er { $most }.
limit-listed-squares = Fila set opp eller merkjer for mange ruter. Grensa er { $most }.
limit-xml-depth = For mange XML-element ligg inni kvarandre. Grensa er { $most }.
limit-xml-rows = Fila har for mange spelarar, turneringar eller reglar. Grensa er { $most }.
limit-lines = Teksten har for mange linjer. Grensa er { $most }.
limit-prose-lines = Teksten har for mange linjer utan trekk. Grensa er { $most }.
limit-zip-entries = Zip-arkivet har for mange filer. Grensa er { $most }.
limit-zip-depth = For mange zip-arkiv ligg inni kvarandre. Grensa er { $most }.
zip-damaged = Zip-pakkinga er skadd eller manglar slutten.
zip-encrypted = Ho krev passord. Pakk ut arkivet først.
zip-unknown-packing = Ho er pakka på ein måte Bondesjakk ikkje kan lesa. Pakk ut arkivet først.
zip-unread = Klarte ikkje å lesa «{ $file }» i arkivet. { $cause }
zip-more-unread = Andre filer som ikkje kunne lesast: { $count }
import-unexpected = «{ $text }» kan ikkje lesast.
import-size = Brettstorleiken kan ikkje spelast, eller passar ikkje til brikkene.
import-out-of-turn = Same side trekkjer to gonger på rad.
import-link-without-moves = Trekka står ikkje i lenkja. Opna henne i ein nettlesar, og kopier eller last ned partiet der.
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
games-damaged = Skadd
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
export-unknown = Namnet må slutta på .bondesjakk, .sgf, .psq, .lib, .txt, .png, .svg, .pdf eller .gif.
encoding-title = Kva for teiknkoding?
encoding-why = RenLib viser kommentarar og merkelappar rett berre i teiknkodinga til maskina det køyrer på. Vel språket til den maskina.
encoding-holds-all = { $name } har alle teikna i partiet.
encoding-lacks = { $name } manglar desse, og dei blir spørjeteikn: { $letters }
encoding-which = Skriv ein av desse: { $names }. { $suggested } passar best. Ei tom linje avbryt.
encoding-only-library = Du kan berre velja teiknkoding for eit RenLib-bibliotek (.lib).
encoding-western = Vesteuropeisk
encoding-central = Sentraleuropeisk
encoding-baltic = Baltisk
encoding-turkish = Tyrkisk
encoding-cyrillic = Kyrillisk
encoding-greek = Gresk
encoding-simplified = Forenkla kinesisk
encoding-traditional = Tradisjonell kinesisk
encoding-japanese = Japansk
encoding-korean = Koreansk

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
loss-rule-replaced = regelen i fila, som trekka bryt ({ $rule } blir brukt)
loss-signs = vurderingane av trekk
import-likely-typo = «{ $word }» er langt frå dei andre rutene og ser ut som ein skrivefeil. Er det med vilje, skriv brettstorleiken på ei linje over, til dømes 300x300.
import-bad-packing = Ho er pakka med gzip, og pakken er skadd.
format-lib = RenLib-bibliotek (LIB) …
loss-after-end = trekka etter at partiet var avgjort
loss-result = resultatet i fila, som ikkje stemmer med trekka
loss-stray-text = tekst som korkje er trekk eller merknader
loss-edits = variantane som legg til eller fjernar brikker
loss-letters = teikn som ikkje kan stå i fila ({ $letters })
loss-times = tidene for trekka
loss-arrows = piler og strekar på brettet
loss-properties = ukjende SGF-eigenskapar ({ $names })
loss-bad-bytes = bokstavar som ikkje passar til teiknkodinga i fila, som i «{ $word }»
detail-title = Tittel
detail-event = Turnering
detail-date = Dato
detail-round = Runde
detail-place = Stad
detail-rank = Grad for { $side }
detail-team = Lag for { $side }
detail-opening-rule = Opningsregel
detail-offers = Tilbodne femtetrekk
detail-swaps = Sidebyte
detail-opening-name = Namn på opninga
detail-time-limit = Tid i sekund
detail-overtime = Tilleggstid
detail-result = Resultat
detail-annotator = Kommentator
detail-source = Kjelde
detail-copyright = Opphavsrett
detail-entered-by = Lagt inn av
detail-renlib-encoding = Teiknkoding i RenLib
