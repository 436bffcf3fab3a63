## The words that the text view understands, beside the English ones

word-undo = angre
word-redo = gjenta
word-new = nytt
word-rematch = omkamp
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
