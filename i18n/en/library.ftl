## People

menu-people = Profiles…
people-title = Who is playing?
people-chosen = Playing as { $name }
people-guest = Guest
people-add = New profile
people-make = Make the profile
people-name = Name
people-line = A profile has its own rating, lessons and puzzles. You can play without one.
people-first-line = The first profile gets all that has been played and solved so far.
people-change = Change { $name }
people-ask-delete = Delete { $name }?
people-ask-delete-detail = The rating and the solved lessons and puzzles are lost for good. The games stay.
colour-orange = orange
colour-teal = teal
colour-purple = purple
colour-pink = pink

## My games

menu-my-games = My games…
my-games-title = My games
my-games-games = Games
my-games-scores = Scores and rating
my-games-everybody = Everybody
my-games-empty = Every game that you play turns up here.
my-games-kept = What you were working on is kept in My games.
my-games-under-way = Not finished
my-games-finished = Finished
my-games-game-over = Finished
my-games-set-up = A position that is being set up
my-games-retry = Trying a finished game again
my-games-end-retry = Stop trying
my-games-shared = With a friend
my-games-is-open = Open now
my-games-deleted = Deleted
my-games-deleted-line = A deleted game can be brought back for { $days } days.
my-games-was-deleted = Deleted: { $game }
my-games-restore = Bring back
my-games-no-such-number = No game has the number { $number }. The command “games” lists them.
my-games-person = { $name }: rating { $rating }, solved { $solved }
my-games-older = Older
my-games-newer = Newer
my-games-head-to-head = Head to head
my-games-graph = The rating, game by game. Lowest { $low }, highest { $high }.
my-games-date = { $year }-{ $month }-{ $day } { $time }

## When the library fails

library-problem = The library could not be used
library-locked = Another program is keeping the file library.sqlite locked.
library-damaged = The file library.sqlite in the app’s data folder is damaged. Move it away, and a new one is made.
library-too-new = The file library.sqlite is from a newer Bondesjakk (version { $version } of the library). Update the program to use it.
library-read-only = The file library.sqlite or its folder cannot be written to.
people-bad-name = A name has from 1 to { $limit } characters.
people-name-taken = Somebody already has that name.
people-too-many = There is room for { $limit } profiles.

## The games that were found

found-previous-page = Previous page
found-next-page = Next page
found-result = Result
found-year = Year
found-opening = Opening
found-sort-by = Sort by { $column }
found-ascending = Sorted by { $column }, ascending
found-descending = Sorted by { $column }, descending
found-either-side = Both sides
found-as-side = As { $side }
found-which-player = Several players fit. Pick one:
found-score = { $games }: won { $wins }, drew { $draws }, lost { $losses }
found-both-sides = Not counted, since both players fit: { $count }

## Score sheets

sheet-collection = Score sheets
sheet-enter = Enter a score sheet…
sheet-title = Score sheet
sheet-back = Back to the library
sheet-names-line = Name the players by the sides that they ended with.
sheet-moves-hint = The squares in order: h8 i9 …
sheet-offers-hint = If known
sheet-opener = First player ended as
sheet-opener-unknown = Not known
sheet-result-of-moves = By the moves
sheet-on-time = Won on time
sheet-add = Add to the library
sheet-choices-unknown = The sheet does not tell every choice in the opening, so none is recorded.
sheet-entered = Entered so far
sheet-delete = Delete: { $game }
sheet-ask-delete = The library has the only copy, unless you have exported one.
sheet-unfit-opening = That opening rule does not fit this board and rule.
sheet-no-moves = The sheet has no moves.
sheet-wrong-move = Move { $number }: { $reason }
sheet-wrong-square = Move { $number }, { $square }: { $reason }
sheet-wrong-offer = The offers: { $reason }
sheet-no-offers = This opening rule has no offers.
sheet-offer-count = Offers, with the fifth move that was played: { $count }. The rule asks for { $allowed }.
sheet-no-fifth-move = The sheet has offers, but no fifth move.
sheet-other-offers = The offers are not the same as those among the moves.
sheet-other-opener = The player who began cannot have ended with that side.
sheet-other-result = The moves give another result: { $result }.
sheet-bad-date = Write the date like 2026-05-17 or 17.5.2026, or just the year.
