## The words that the text view understands, beside the English ones

word-undo = angre
word-redo = gjenta
word-new = nytt
word-rematch = omkamp
word-play-on = spill-videre
word-resign = gi-opp
word-open = åpne
word-save = lagre
word-language = språk
word-help = hjelp
word-quit = avslutt
word-yes = ja
word-no = nei

## Prompts

text-help = Skriv et trekk, f.eks. { $example }, eller ett av ordene: { $words }.
text-yes-or-no = Svar { word-yes } eller { word-no }; en tom linje avbryter.
text-which-file = Hvilken fil? En tom linje avbryter.
text-languages = Velg ett av: { $tags }.
text-forbidden = Forbudt: { $squares }
text-long-line = En linje er for lang. Grensen er 32 MiB.

## Swamp and the computer

word-hint = tips
word-swap = bytt
word-go = fortsett
text-lane = start { $start }, mål { $goal }, frosker { $pieces }
text-steps = Skritt: { $steps }

## Tools

tool-swamp-wins = Seire per deltaker: { $wins }. Per plass: { $seats }.
tool-swamp-rounds = Runder: median { $median }, høyst { $most }. Uferdige partier: { $unfinished }.
tool-swamp-shares = Turer med et møte: { $meetings }. Ubrukte terninger: { $unused }. Vunnet av den som ledet halvveis: { $leader }.
text-play-on = Skriv { $word } for å la de andre kappes om neste plass.
tool-solve-win = Den som er i trekket, vinner: { $line }
tool-solve-none = Det finnes ingen sikker seier med trusler.
tool-solve-unknown = Tiden gikk ut før noen sikker seier ble funnet.
tool-bench = { $nodes } noder på { $seconds } s: { $speed } per sekund
tool-match = { $share } %, Elo { $elo } ({ $low } til { $high })
tool-forfeits = Tap ved feil, som ikke teller i resultatet: { $first } for den første, { $second } for den andre
tool-sprt = SPRT: forhold { $ratio }, grenser ±{ $bound }
tool-opening-line = Åpning på linje { $line }: { $reason }
word-take = ta
text-take = Skriv «{ word-take } x» eller «{ word-take } o»; i swap2 setter «{ word-take } 2» to brikker til.
tool-review-only-five = Bare fem på rad kan gjennomgås.

## Klubbspill

word-declare = meld
word-offer = tilby
word-keep = behold
word-pass = pass
word-draw = uavgjort
text-take-side = Skriv «{ word-take } x» eller «{ word-take } o».
text-declare = Skriv «{ word-declare }» og tallet.
text-offer = Skriv «{ word-offer }» og rutene.
text-keep = Skriv «{ word-keep }» og en av disse: { $squares }.
text-accept-draw = Den andre godtar med «{ word-draw }», eller sier nei ved å gjøre et trekk.
text-zone = Brikken kan stå på rutene som vises som +.
tool-other-game = Filen har { $count } partier, og parti { $number } kan leses. Velg det med --number { $number }.
tool-overwrites-games = «{ $file }» inneholder { $games } partier, og bare ett ville bli igjen. Skriv til en annen fil.
word-say = si
word-pause = pause
word-leave = forlat
text-network-help = Med en venn finnes også: { word-say } TEKST, { word-pause }, { word-leave }.
text-network-answer = Svar { word-yes } eller { word-no }.
text-network-gave-up = Den andre datamaskinen kom ikke tilbake.

## Analysis

tool-other-engine = Anslagene er fra «{ $file }». Bevisene er fra Bondesjakk.
tool-analyse-only-five = Bare fem på rad kan analyseres.
tool-analyse-over = Partiet er slutt, så det er ingen trekk å analysere.
tool-analyse-lines = De beste trekkene for { $mark }, på dybde { $depth }:
tool-analyse-map = Sjansen med hver rute, i prosent. Sikker seier er +, og sikkert tap er -.
tool-analyse-sides = X: { $x }. O: { $o }.
tool-analyse-swap-follows = Dere kan bytte side igjen senere.
tool-analyse-fourth = Det beste fjerdetrekket er { $square }.
tool-analyse-fifths = Spillbare femtetrekk: { $count }. De beste for X:
tool-analyse-offers = Tilbudene, med sjansen for X. Behold det første:
tool-analyse-balance = De jevneste trekkene, med sjansen for X:
