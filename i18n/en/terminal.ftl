## The words that the text view understands, beside the English ones

word-undo = undo
word-redo = redo
word-new = new
word-rematch = rematch
word-resign = resign
word-open = open
word-save = save
word-language = language
word-help = help
word-quit = quit
word-yes = yes
word-no = no

## Prompts

text-help = Type a move, like { $example }, or one of: { $words }.
text-yes-or-no = Answer { word-yes } or { word-no }; an empty line cancels.
text-which-file = Which file? An empty line cancels.
text-languages = Choose one of: { $tags }.
text-forbidden = Forbidden: { $squares }
text-long-line = A line is too long. The limit is 32 MiB.
