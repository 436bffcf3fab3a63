## Reading other programs' files

import-no-game = Den har ikke noe parti i et format Bondesjakk kjenner.
limit-bytes = Filen er for stor. Grensen er { $most } MiB.
limit-unpacked-bytes = Filen er for stor når den er pakket ut. Grensen er { $most } MiB.
limit-games = Filen har for mange partier. Grensen er { $most }.
limit-moves = Et parti har for mange trekk, medregnet variantene. Grensen er { $most }.
limit-total-moves = Partiene i filen har for mange trekk til sammen. Grensen er { $most }.
limit-texts = Filen har for mange kommentarer og merkelapper. Grensen er { $most }.
limit-variations = Et parti har for mange varianter. Grensen er { $most }.
limit-node-values = Én stilling har for mange SGF-verdier. Grensen er { $most }.
limit-listed-squares = Filen setter opp eller merker for mange ruter. Grensen er { $most }.
limit-xml-depth = For mange XML-elementer ligger inni hverandre. Grensen er { $most }.
limit-xml-rows = Filen har for mange spillere, turneringer eller regler. Grensen er { $most }.
limit-lines = Teksten har for mange linjer. Grensen er { $most }.
limit-prose-lines = Teksten har for mange linjer uten trekk. Grensen er { $most }.
limit-zip-entries = Zip-arkivet har for mange filer. Grensen er { $most }.
limit-zip-depth = For mange zip-arkiver ligger inni hverandre. Grensen er { $most }.
zip-damaged = Zip-pakkingen er skadet eller mangler slutten.
zip-encrypted = Den krever passord. Pakk ut arkivet først.
zip-unknown-packing = Den er pakket på en måte Bondesjakk ikke kan lese. Pakk ut arkivet først.
zip-unread = Kunne ikke lese «{ $file }» i arkivet. { $cause }
zip-more-unread = Andre filer som ikke kunne leses: { $count }
import-unexpected = «{ $text }» kan ikke leses.
import-size = Brettstørrelsen kan ikke spilles, eller passer ikke til brikkene.
import-out-of-turn = Samme side trekker to ganger på rad.
import-link-without-moves = Trekkene står ikke i lenken. Åpne den i en nettleser, og kopier eller last ned partiet der.
import-at-line = Linje { $number }: { $cause }
import-at-byte = Byte { $number }: { $cause }
import-at-move = Trekk { $number }: { $cause }
import-fewer-games = { $count ->
    [one] Filen har bare ett parti.
    *[other] Filen har bare { $count } partier.
    }
import-one-of = Parti { $number } av { $count } ble åpnet.
problem-paste = Kunne ikke lime inn et parti
games-title = Velg et parti
games-search = Søk på navn, turnering eller år
games-count = { $shown } av { $all } partier
games-damaged = Skadet
games-which = Hvilket nummer? En tom linje avbryter.

## Writing them

menu-export = Eksporter
menu-copy-moves = Kopier trekkene
menu-copy-sgf = Kopier som SGF
menu-paste = Lim inn et parti
format-sgf = Parti med varianter (SGF) …
format-psq = Piskvork-parti (PSQ) …
format-moves = Trekk som tekst …
format-png = Bilde (PNG) …
format-svg = Tegning (SVG) …
exported = Eksportert som «{ $file }».
copied = Kopiert.
problem-copy = Kunne ikke kopiere partiet
export-too-wide = Brikkene får ikke plass på formatets største brett, { $side }×{ $side }.
export-set-up = Dette formatet kan ikke ha en oppsatt stilling. Det kan SGF.
export-only-five = Bare fem på rad kan skrives i dette formatet.
export-unknown = Navnet må slutte på .bondesjakk, .sgf, .psq, .lib, .txt, .png, .svg, .pdf eller .gif.
encoding-title = Hvilken tegnkoding?
encoding-why = RenLib viser kommentarer og merkelapper riktig bare i tegnkodingen til maskinen det kjører på. Velg språket til den maskinen.
encoding-holds-all = { $name } har alle tegnene i partiet.
encoding-lacks = { $name } mangler disse, og de blir spørsmålstegn: { $letters }
encoding-which = Skriv en av disse: { $names }. { $suggested } passer best. En tom linje avbryter.
encoding-only-library = Du kan bare velge tegnkoding for et RenLib-bibliotek (.lib).
encoding-western = Vesteuropeisk
encoding-central = Sentraleuropeisk
encoding-baltic = Baltisk
encoding-turkish = Tyrkisk
encoding-cyrillic = Kyrillisk
encoding-greek = Gresk
encoding-simplified = Forenklet kinesisk
encoding-traditional = Tradisjonell kinesisk
encoding-japanese = Japansk
encoding-korean = Koreansk

## What is lost on the way

loss-list = Utelatt: { $what }.
loss-variations = varianter og senere trekk
loss-comments = kommentarer
loss-names = navn
loss-rule = regelen
loss-size = brettstørrelsen
loss-ending = at noen ga opp eller tapte på tid, eller at spillerne ble enige om uavgjort
loss-after-pass = trekkene fra første pass eller endring
loss-details = opplysningene om partiet
loss-labels = merkelapper på brettet
loss-club-rules = klokken eller åpningsregelen
loss-illegal = { $count ->
    [one] en variant med et trekk som ikke kan spilles
    *[other] { $count } varianter med trekk som ikke kan spilles
    }
loss-rule-replaced = filens regel, som trekkene bryter ({ $rule } brukes)
loss-signs = vurderingene av trekk
import-likely-typo = «{ $word }» er langt fra de andre rutene og ser ut som en skrivefeil. Er det med vilje, skriv brettstørrelsen på en linje over, for eksempel 300x300.
import-bad-packing = Den er pakket med gzip, og pakken er skadet.
format-lib = RenLib-bibliotek (LIB) …
loss-after-end = trekkene etter at partiet var avgjort
loss-result = filens resultat, som ikke stemmer med trekkene
loss-stray-text = tekst som verken er trekk eller merknader
loss-edits = variantene som legger til eller fjerner brikker
loss-letters = tegn som ikke kan stå i filen ({ $letters })
loss-times = tidene for trekkene
loss-arrows = piler og streker på brettet
loss-properties = ukjente SGF-egenskaper ({ $names })
loss-bad-bytes = bokstaver som ikke passer til tegnkodingen i filen, som i «{ $word }»
detail-title = Tittel
detail-event = Turnering
detail-date = Dato
detail-round = Runde
detail-place = Sted
detail-rank = Grad for { $side }
detail-team = Lag for { $side }
detail-opening-rule = Åpningsregel
detail-offers = Tilbudte femtetrekk
detail-swaps = Sidebytter
detail-opening-name = Navn på åpningen
detail-time-limit = Tid i sekunder
detail-overtime = Tilleggstid
detail-result = Resultat
detail-annotator = Kommentator
detail-source = Kilde
detail-copyright = Opphavsrett
detail-entered-by = Lagt inn av
detail-renlib-encoding = Tegnkoding i RenLib
