archive-busy = A collection is being imported or deleted already. Try again when that is done.
archive-added = { $count ->
    [one] { $count } game was added.
   *[other] { $count } games were added.
}
archive-annotated = { $count ->
    [one] { $count } game got new notes or details.
   *[other] { $count } games got new notes or details.
}
archive-duplicates = { $count ->
    [one] { $count } game was here already.
   *[other] { $count } games were here already.
}
archive-skipped = { $count ->
    [one] { $count } file or game was skipped.
   *[other] { $count } files or games were skipped.
}
archive-times-not-kept = The library does not keep the times of the moves.
archive-cancelled = The import was cancelled, and nothing was added.
archive-left-out = Games that SGF cannot hold, and that are not in the file: { $games }.
archive-more-skipped = … and { $count } more.
archive-changed = { $games ->
    [one] { $losses } This applies to { $games } game.
   *[other] { $losses } This applies to { $games } games.
}
archive-skipped-game = “{ $file }”, game { $number }: { $cause }
archive-skipped-file = “{ $file }”: { $cause }
archive-own = Played here
archive-won = { $side } won
archive-drawn = Drawn
archive-unfinished = Unfinished
archive-games = { $count ->
    [one] 1 game
    *[other] { $count } games
    }
archive-tally = { $games }: { side-x } won { $x }, { side-o } won { $o }, { $draws } drawn
archive-no-home = There is no home folder for the library. Name a file with --library.
archive-none-found = No games were found.
archive-no-collection = The library has no collection called “{ $name }”.
archive-game-gone = That game has been deleted from the library.
archive-several-collections = “{ $name }” fits the collections { $numbers }. Give the number of the one that you mean.
refused-rule-move = The rule stays as it was: under { $rule }, move { $number } ({ $square }) could not have been played.
refused-rule-setup = The rule stays as it was: { $rule } does not fit this game’s opening or winning length.
refused-turn = The board cannot be turned, since the opening must begin on its centre square.
archive-overwrites-library = That file is the library itself. Choose another name.
explorer-title = Game library
explorer-position = Position
explorer-search = Search
explorer-openings = Openings
explorer-collections = Collections
explorer-study = Study
explorer-words = Player, event or opening
explorer-filters = Filters
explorer-clear-filters = Clear the filters
explorer-player = Player
explorer-from-year = From year
explorer-to-year = To year
explorer-any-collection = All collections
explorer-any-rule = Any rule
explorer-any-result = Any result
explorer-export = Export…
explorer-empty = The games that you finish turn up here, and so do those that you import.
explorer-openings-line = Renju’s 26 openings, with the engine’s chance for { side-x } and its main line when play is free from the fourth move.
explorer-opening = { $name } · { side-x } { $percent }%
explorer-import-title = Import
explorer-import-files = Import files…
explorer-import-folder = Import a folder…
explorer-import-this-folder = Import this folder
explorer-import-line = SGF, RenjuNet, RenLib, Piskvork and more. You can also drop files or folders on the window.
explorer-importing = Importing…
explorer-deleting = Deleting…
explorer-ask-delete = Its games and notes leave the library, unless another collection has them too. The files that they came from stay.
explorer-delete-for-good = Delete for good
study-transposition = { $count ->
    [one] Go to the other line with this position
    *[other] Go to the next of { $count } other lines with this position
    }
action-labels = Label squares
action-turn = Turn the board
action-mirror = Mirror the board
action-details = Details and rule…
action-guess = Guess the move
details-title = Details and rule
pen-letters = Letters
pen-numbers = Numbers
pen-triangle = Triangle
pen-square = Square
pen-circle = Circle
pen-cross = Cross
square-label = label { $text }
square-continuation = a line goes on here
guess-side = Guess for
guess-task = Where did move { $number } go?
guess-right = Right, it was { $played }.
guess-wrong = You guessed { $guessed }. It was { $played }.
guess-score = { $right } of { $guessed } right
guess-over = That was the last move.
guess-again = Once more
menu-panel = Side panel
panel-usual = Usual width
panel-wide = Wide
panel-widest = Very wide
keys-step = Left, Right
keys-step-do = Step through a game that is over or being studied (Esc hides the cursor)
explorer-unknown-players = Unknown players
