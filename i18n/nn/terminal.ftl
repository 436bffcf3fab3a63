## The words that the text view understands, beside the English ones

word-undo = angra
word-redo = gjenta
word-new = nytt
word-rematch = omkamp
word-play-on = spel-vidare
word-resign = gje-opp
word-open = opna
word-save = lagra
word-language = språk
word-help = hjelp
word-quit = avslutt
word-yes = ja
word-no = nei

## Prompts

text-help = Skriv eit trekk, t.d. { $example }, eller eitt av orda: { $words }.
text-yes-or-no = Svar { word-yes } eller { word-no }; ei tom linje avbryt.
text-which-file = Kva fil? Ei tom linje avbryt.
text-languages = Vel eitt av: { $tags }.
text-forbidden = Forbode: { $squares }
text-long-line = Ei linje er for lang. Grensa er 32 MiB.

## Swamp and the computer

word-hint = tips
word-swap = byt
word-go = vidare
text-lane = start { $start }, mål { $goal }, froskar { $pieces }
text-steps = Steg: { $steps }

## Tools

tool-swamp-wins = Sigrar per deltakar: { $wins }. Per plass: { $seats }.
tool-swamp-rounds = Rundar: median { $median }, høgst { $most }. Uferdige parti: { $unfinished }.
tool-swamp-shares = Turar med eit møte: { $meetings }. Ubrukte terningar: { $unused }. Vunne av den som leia halvvegs: { $leader }.
text-play-on = Skriv { $word } for å la dei andre kappast om neste plass.
tool-solve-win = Den som er i trekket, vinn: { $line }
tool-solve-none = Det finst ingen sikker siger med truslar.
tool-solve-unknown = Tida gjekk ut før nokon sikker siger vart funnen.
tool-bench = { $nodes } nodar på { $seconds } s: { $speed } per sekund
tool-match = { $share } %, Elo { $elo } ({ $low } til { $high })
tool-forfeits = Tap ved feil, som ikkje tel i resultatet: { $first } for den første, { $second } for den andre
tool-sprt = SPRT: forhold { $ratio }, grenser ±{ $bound }
tool-opening-line = Opning på linje { $line }: { $reason }
word-take = ta
text-take = Skriv «{ word-take } x» eller «{ word-take } o»; i swap2 set «{ word-take } 2» to brikker til.
tool-review-only-five = Berre fem på rad kan gjennomgåast.

## Klubbspel

word-declare = meld
word-offer = tilby
word-keep = hald
word-pass = pass
word-draw = uavgjort
text-take-side = Skriv «{ word-take } x» eller «{ word-take } o».
text-declare = Skriv «{ word-declare }» og talet.
text-offer = Skriv «{ word-offer }» og rutene.
text-keep = Skriv «{ word-keep }» og ei av desse: { $squares }.
text-accept-draw = Den andre godtek med «{ word-draw }», eller seier nei ved å gjera eit trekk.
text-zone = Brikka kan stå på rutene som er viste som +.
tool-other-game = Fila har { $count } parti, og parti { $number } kan lesast. Vel det med --number { $number }.
tool-overwrites-games = «{ $file }» inneheld { $games } parti, og berre eitt ville bli igjen. Skriv til ei anna fil.
word-say = sei
word-pause = pause
word-leave = forlat
text-network-help = Med ein ven finst også: { word-say } TEKST, { word-pause }, { word-leave }.
text-network-answer = Svar { word-yes } eller { word-no }.
text-network-gave-up = Den andre datamaskina kom ikkje tilbake.

## Analysis

tool-other-engine = Overslaga er frå «{ $file }». Bevisa er frå Bondesjakk.
tool-analyse-only-five = Berre fem på rad kan analyserast.
tool-analyse-over = Partiet er slutt, så det er ingen trekk å analysera.
tool-analyse-lines = Dei beste trekka for { $mark }, på djupn { $depth }:
tool-analyse-map = Sjansen med kvar rute, i prosent. Sikker siger er +, og sikkert tap er -.
tool-analyse-sides = X: { $x }. O: { $o }.
tool-analyse-swap-follows = De kan byta side igjen seinare.
tool-analyse-fourth = Det beste fjerdetrekket er { $square }.
tool-analyse-fifths = Spelbare femtetrekk: { $count }. Dei beste for X:
tool-analyse-offers = Tilboda, med sjansen for X. Hald på det første:
tool-analyse-balance = Dei jamnaste trekka, med sjansen for X:
