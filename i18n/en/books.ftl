## The books

books-menu = Books of problems…
books-title = Books of problems
books-empty = There are no books here yet. Add an SGF or JSON file with problems, and solve them against the computer.
books-add = Add a book…
books-all = All books
books-solved = { $solved } of { $all } solved
books-unjudged = { $count } that cannot be judged
books-remove-one = Remove “{ $title }”
books-ask-remove = Remove “{ $title }”?
books-ask-remove-detail = You need its file to add it again. The progress is then still there.
books-remove = Remove
books-known = You had this book already, and your progress is kept.
books-no-room = There is no room to keep this book. The limit is { $books } books, of { $size } MiB together. Remove one, and add this one again.
books-solve-next = Solve the next
books-choose = Choose problem { $number } for a worksheet
books-choose-all = Choose all for a worksheet
books-to-worksheet = Add { $count } to the worksheet
books-result-tried = Tried
books-result-helped = Solved with help
books-result-solved = Solved

## Why a book or a problem cannot be read

book-not-a-book = It is not a book of problems. That is an SGF file, or a JSON file with a list named “puzzles”.
book-too-many = The book has too many problems. The limit is { $most }.
book-no-problems = There is no problem in it.
book-all-flawed = None of its problems can be read. The first: { $cause }
book-removed = The book has been removed in another window.
book-flawed = Cannot be read
book-bad-field = The value of “{ $field }” makes no sense.
book-bad-square = “{ $square }” is not a square of the board.
book-two-marks = There are two marks on { $square }.
book-no-marks = The board is empty.
book-unknown-side = Nothing says who is to move.

## What a problem asks for

book-goal-fours = Win by fours (VCF)
book-goal-fours-how = Make a four with every move, until you have five.
book-goal-threats = Win by threats (VCT)
book-goal-threats-how = Every move must be a four, or threaten a win by fours.
book-goal-three-moves = Two threats, then fours
book-goal-three-moves-how = Make two threats at most, and then win by fours. A threat that blocks a four is not counted.
book-goal-marks-how = Make five in a row within { $moves } moves. Any move is allowed.
book-goal-win = Find the win
book-goal-win-how = Win by force, in any way you like.
book-squares = Find the squares
book-unknown-kind = Unknown kind ({ $mode })
book-unknown-kind-how = The file gives this problem mode { $mode }, which Bondesjakk does not know.
book-no-limit = Win in a number of moves
book-no-limit-how = The file does not say how many moves you have.
book-ask-comment = Mark the squares that the problem’s text asks for.
book-ask-open-threes = Mark every square that makes an open three.
book-ask-revived-threes = Mark every square that turns a forbidden square into one that makes an open four.
book-ask-closed-threes = Mark every square that makes a three that is not open.
book-ask-open-fours = Mark every square that makes an open four.
book-ask-closed-fours = Mark every square that makes a four that is not open.
book-ask-fouls = Mark every square that is forbidden.
book-ask-double-threes = Mark every square that is forbidden as a double three.
book-ask-double-fours = Mark every square that is forbidden as a double four.
book-ask-overlines = Mark every square that is forbidden because it makes more than five in a row.
book-ask-trap-defences = Mark every square that prevents a four whose block would be forbidden.
book-ask-threats-of-fours = Mark every square that threatens a win by fours.
book-ask-threats-of-four-three = Mark every square that threatens a four and a three at once.
book-ask-threats-of-double-four = Mark every square that threatens two fours at once.
book-ask-defences = Mark every square that stops a win by fours.
book-ask-counters = Mark every square that stops a win by fours with a four of your own on the way.
book-ask-double-threats = Mark every square that makes two threats at once.
book-ask-double-defences = Mark every square that stops two threats at once.
book-ask-four-threes = Mark every square that wins with a four and a three on the next move.

## Solving

book-not-judged = Cannot be judged
book-not-judged-how = Bondesjakk cannot judge this kind of problem, so it only shows it.
book-place = Problem { $number } of { $all }
book-your-move = Your move.
book-thinking = Thinking…
book-cannot-tell = The computer cannot tell whether that move wins. Play on and show it, or take it back.
book-no-hint = No hint was found in this position.
book-solved = Solved!
book-restart = Start again
book-previous = Previous problem
book-next = Next problem
book-problems = All problems
book-check = Check the answer
book-squares-verdict = Not quite. Wrong squares: { $wrong }. Missing squares: { $missing }.
book-marked = Marked: { $squares }
book-show-answer = Show the answer
book-left-out = Problem { $number } is left out. { $cause }
book-no-replay = A book of problems has no game to replay.
book-fewer = The book has no problem { $number }.

## Every solution

every-solution = Every solution
every-solution-leave = Close the solutions
every-solution-threats = By threats
every-solution-fours = By fours
every-solution-limit = As the problem asks
every-solution-threats-only = A first move that threatens nothing is not tried.
every-solution-working = Trying every first move…
every-solution-none = No first move wins in this way.
every-solution-stop = Stop
every-solution-add = Add the line to the game
