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
