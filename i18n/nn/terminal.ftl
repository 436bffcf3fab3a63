## The words that the text view understands, beside the English ones

word-undo = angra
word-redo = gjenta
word-new = nytt
word-rematch = omkamp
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
