## Diagrams and replays as files

format-pdf = Side til utskrift (PDF) …
format-gif = Reprise (GIF) …
export-too-many-diagrams = Det er for mange diagrammer til én PDF. Grensen er { $most }.
export-long-replay = Partiet har for mange trekk til en GIF. Grensen er { $most }.
export-not-drawn = Bildet kunne ikke lages.
diagram-menu = Diagram …
diagram-title = Diagram
diagram-preview = Forhåndsvisning av diagrammet
diagram-cropped = Beskjær rundt brikkene
diagram-black-and-white = Svart-hvitt
diagram-numbered = Nummerer trekkene
diagram-numbers-from = Fra trekk
diagram-renumbered = Tell det trekket som 1
diagram-caption = Bildetekst
diagram-gif-about = GIF-en spiller av hele varianten og begynner så på nytt.
diagram-game = Parti { $number }

## The replay in the window

autoplay-menu = Spill av partiet
autoplay-play = Spill av
autoplay-speed = Sekunder per trekk
autoplay-move = Trekk { $number } av { $moves }
autoplay-position = Sted i partiet
autoplay-leave = Avslutt reprisen
autoplay-export = Eksporter som GIF …

## Worksheets

worksheet-menu = Oppgaveark (PDF) …
worksheet-title = Oppgaveark
worksheet-add = Legg til på oppgavearket
worksheet-added = Dette er oppgave { $number } på oppgavearket, som ligger under Fil, Eksporter.
worksheet-full = Oppgavearket er fullt. Det har plass til { $most } oppgaver.
worksheet-empty = Oppgavearket har ingen oppgaver ennå. Gå til en stilling og velg «Legg til på oppgavearket». Trekkene som følger, blir svaret.
worksheet-heading = Tittel
worksheet-caption-of = Bildetekst til oppgave { $number }
worksheet-up = Flytt oppgave { $number } opp
worksheet-down = Flytt oppgave { $number } ned
worksheet-remove = Fjern oppgave { $number }
worksheet-clear = Fjern alle
worksheet-save = Lagre som PDF …
worksheet-to-move = { $side } i trekket
worksheet-answers = Løsninger
worksheet-answer = Løsning: { $moves }
worksheet-answer-sought = Leter etter løsningen …
worksheet-answers-sought = Løsninger som gjenstår: { $count }
worksheet-no-answer = Fant ingen løsning.

## In the terminal

convert-only-pictures = { $flag } gjelder bare disse filene: { $extensions }
convert-fewer-moves = Partiet slutter før trekk { $number }.
convert-game-over = Partiet er slutt der, så det er ingenting å løse.
convert-left-out = Parti { $number } er utelatt. { $cause }
convert-no-answers = Fant ingen løsning på disse oppgavene: { $numbers }
convert-more-left-out = Andre som er utelatt: { $count }
