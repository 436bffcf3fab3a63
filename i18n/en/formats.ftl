## Reading other programs' files

import-no-game = It holds no game in a format that Bondesjakk knows.
limit-bytes = The file is too large. The limit is { $most } MiB.
limit-unpacked-bytes = The file is too large when it is unpacked. The limit is { $most } MiB.
limit-games = The file has too many games. The limit is { $most }.
limit-moves = A game has too many moves, variations included. The limit is { $most }.
limit-total-moves = The file’s games have too many moves in all. The limit is { $most }.
limit-texts = The file has too many comments and labels. The limit is { $most }.
limit-variations = A game has too many variations. The limit is { $most }.
limit-node-values = One position has too many SGF values. The limit is { $most }.
limit-listed-squares = The file sets up or marks too many squares. The limit is { $most }.
limit-xml-depth = Too many XML elements lie inside each other. The limit is { $most }.
limit-xml-rows = The file has too many players, tournaments or rules. The limit is { $most }.
limit-lines = The text has too many lines. The limit is { $most }.
limit-prose-lines = The text has too many lines without moves. The limit is { $most }.
limit-zip-entries = The zip archive has too many files. The limit is { $most }.
limit-zip-depth = Too many zip archives lie inside each other. The limit is { $most }.
zip-damaged = The zip packing is damaged or cut short.
zip-encrypted = It needs a password. Unpack the archive first.
zip-unknown-packing = It is packed in a way that Bondesjakk cannot read. Unpack the archive first.
zip-unread = Could not read “{ $file }” in the archive. { $cause }
zip-more-unread = Other files that could not be read: { $count }
import-unexpected = “{ $text }” cannot be read.
import-size = The board’s size cannot be played, or does not fit the marks.
import-out-of-turn = One side moves twice running.
import-link-without-moves = The link does not hold the moves. Open it in a browser, and copy or download the game there.
import-at-line = Line { $number }: { $cause }
import-at-byte = Byte { $number }: { $cause }
import-at-move = Move { $number }: { $cause }
import-fewer-games = { $count ->
    [one] The file has only one game.
    *[other] The file has only { $count } games.
    }
import-one-of = Game { $number } of { $count } was taken.
problem-paste = Could not paste a game
games-title = Choose a game
games-search = Search by name, event or year
games-count = { $shown } of { $all } games
games-damaged = Damaged
games-which = Which number? An empty line cancels.

## Writing them

menu-export = Export
menu-copy-moves = Copy the moves
menu-copy-sgf = Copy as SGF
menu-paste = Paste a game
format-sgf = Game with variations (SGF)…
format-psq = Piskvork game (PSQ)…
format-moves = Moves as text…
format-png = Picture (PNG)…
format-svg = Drawing (SVG)…
exported = Exported as “{ $file }”.
copied = Copied.
problem-copy = Could not copy the game
export-too-wide = The marks do not fit on this format’s largest board, { $side }×{ $side }.
export-set-up = This format cannot hold a set-up position. SGF can.
export-only-five = Only five in a row can be written in this format.
export-unknown = The name must end in .bondesjakk, .sgf, .psq, .lib, .txt, .png, .svg, .pdf or .gif.
encoding-title = Which encoding?
encoding-why = RenLib shows comments and labels right only in the encoding of the computer that it runs on. Choose the language of that computer.
encoding-holds-all = { $name } has all the characters in the game.
encoding-lacks = { $name } lacks these, and they become question marks: { $letters }
encoding-which = Type one of these: { $names }. The best fit is { $suggested }. An empty line cancels.
encoding-only-library = Only a RenLib library (.lib) has an encoding to choose.
encoding-western = Western European
encoding-central = Central European
encoding-baltic = Baltic
encoding-turkish = Turkish
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-simplified = Simplified Chinese
encoding-traditional = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean

## What is lost on the way

loss-list = Left out: { $what }.
loss-variations = variations and later moves
loss-comments = comments
loss-names = names
loss-rule = the rule
loss-size = the board’s size
loss-ending = a resignation, a loss on time or an agreed draw
loss-after-pass = the moves from the first pass or edit on
loss-details = the game’s details
loss-labels = labels on the board
loss-club-rules = the clock or opening rule
loss-illegal = { $count ->
    [one] a variation with a move that cannot be played
    *[other] { $count } variations with moves that cannot be played
    }
loss-rule-replaced = the file’s rule, which the moves break ({ $rule } is used)
loss-signs = the grades of moves
import-likely-typo = “{ $word }” is far from the other squares, and looks like a typo. If it is meant, put the board’s size on a line above, such as 300x300.
import-bad-packing = It is packed with gzip, and the packing is damaged.
format-lib = RenLib library (LIB)…
loss-after-end = the moves after the game was decided
loss-result = the file’s result, which its moves contradict
loss-stray-text = text that is neither moves nor notes
loss-edits = the lines that add or remove marks
loss-letters = characters that the file cannot hold ({ $letters })
loss-times = the times of the moves
loss-arrows = arrows and lines on the board
loss-properties = unknown SGF properties ({ $names })
loss-bad-bytes = letters that do not fit the file’s encoding, as in “{ $word }”
detail-title = Title
detail-event = Event
detail-date = Date
detail-round = Round
detail-place = Place
detail-rank = Rank of { $side }
detail-team = Team of { $side }
detail-opening-rule = Opening rule
detail-offers = Fifth moves offered
detail-swaps = Swaps
detail-opening-name = Name of the opening
detail-time-limit = Time in seconds
detail-overtime = Extra time
detail-result = Result
detail-annotator = Annotator
detail-source = Source
detail-copyright = Copyright
detail-entered-by = Entered by
detail-renlib-encoding = Encoding in RenLib
