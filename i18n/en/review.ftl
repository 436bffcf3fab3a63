## The beginner's review

simple-question = Can you find the block?
simple-watch-three = Watch out for the three!
simple-watch-four = Watch out for the four!
simple-watch-row = Watch out for the row!
simple-click = Pick a square.
simple-not-quite = Not quite. Try again!
simple-right = Yes! You found it!
simple-right-line = That stops the row.
simple-win = Even better!
simple-win-line = There you win first.
simple-answer = Here is the block!
simple-answer-line = Next time you will see it.
simple-well-done = Well done!
simple-good-try = Good try!
simple-good-try-line = Every game makes you better.
simple-squares = Squares: { $squares }.
simple-show = Show me
simple-lesson = Practise blocking
simple-play-again = Play again
simple-deeper = Look deeper
simple-back = Simple review
feat-centre = You began in the middle.
feat-close = You kept close to the other player.
feat-pair = You put two together.
feat-three = You made a three.
feat-four = You made a four.
feat-threat = You made a threat.
feat-stopped-three = You stopped a three.
feat-stopped-four = You stopped a four.
feat-stopped-row = You stopped a row.
feat-fork = You made two threats at once.
feat-five = You got five in a row!
feat-row = You got a whole row!

## Openings, and what is not proved

why-uneven = One side is now clearly better, and the other player gets to pick.
why-more-even = { $square } was more even.
why-kept-strong-offer = { $name } kept this offer, but { $square } was weaker for the opponent.
why-looks-lost = Now it looks very hard for { $name }.
review-looked-lost = The game already looked lost
review-offer = The offer from { $name }: { $grade }. Its weakest square was { $square }.
review-offer-better = { $square } would have made it stronger.
review-chosen-by = { $name } chose this square.
