## Diagrams and replays as files

format-pdf = Side til utskrift (PDF) …
format-gif = Reprise (GIF) …
export-too-many-diagrams = Det er for mange diagram til éin PDF. Grensa er { $most }.
export-long-replay = Partiet har for mange trekk til ein GIF. Grensa er { $most }.
export-not-drawn = Biletet kunne ikkje lagast.
diagram-menu = Diagram …
diagram-title = Diagram
diagram-preview = Førehandsvising av diagrammet
diagram-cropped = Skjer til rundt brikkene
diagram-black-and-white = Svart-kvitt
diagram-numbered = Nummerer trekka
diagram-numbers-from = Frå trekk
diagram-renumbered = Tel det trekket som 1
diagram-caption = Bilettekst
diagram-gif-about = GIF-en spelar av heile varianten og byrjar så på nytt.
diagram-game = Parti { $number }

## The replay in the window

autoplay-menu = Spel av partiet
autoplay-play = Spel av
autoplay-speed = Sekund per trekk
autoplay-move = Trekk { $number } av { $moves }
autoplay-position = Stad i partiet
autoplay-leave = Avslutt reprisen
autoplay-export = Eksporter som GIF …

## Worksheets

worksheet-menu = Oppgåveark (PDF) …
worksheet-title = Oppgåveark
worksheet-add = Legg til på oppgåvearket
worksheet-added = Dette er oppgåve { $number } på oppgåvearket, som ligg under Fil, Eksporter.
worksheet-full = Oppgåvearket er fullt. Det har plass til { $most } oppgåver.
worksheet-empty = Oppgåvearket har ingen oppgåver enno. Gå til ei stilling og vel «Legg til på oppgåvearket». Trekka som følgjer, blir svaret.
worksheet-heading = Tittel
worksheet-caption-of = Bilettekst til oppgåve { $number }
worksheet-up = Flytt oppgåve { $number } opp
worksheet-down = Flytt oppgåve { $number } ned
worksheet-remove = Fjern oppgåve { $number }
worksheet-clear = Fjern alle
worksheet-save = Lagra som PDF …
worksheet-to-move = { $side } i trekket
worksheet-answers = Løysingar
worksheet-answer = Løysing: { $moves }
worksheet-answer-sought = Leitar etter løysinga …
worksheet-answers-sought = Løysingar som står igjen: { $count }
worksheet-no-answer = Fann inga løysing.

## In the terminal

convert-only-pictures = { $flag } gjeld berre desse filene: { $extensions }
convert-fewer-moves = Partiet sluttar før trekk { $number }.
convert-game-over = Partiet er slutt der, så det er ingenting å løysa.
convert-left-out = Parti { $number } er utelate. { $cause }
convert-no-answers = Fann inga løysing på desse oppgåvene: { $numbers }
convert-more-left-out = Andre som er utelatne: { $count }
