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
shelf-title = My games
shelf-games = Games
shelf-scores = Scores and rating
shelf-everybody = Everybody
shelf-empty = Every game that you finish turns up here.
shelf-older = Older
shelf-newer = Newer
shelf-delete-for-good = Delete for good
shelf-head-to-head = Head to head
shelf-graph = The rating, game by game. Lowest { $low }, highest { $high }.
shelf-computer = { control-computer } ({ $level })
shelf-date = { $year }-{ $month }-{ $day } { $time }

## When the library fails

library-problem = Profiles and games could not be stored or read
library-play-on = You can play on, and the file is left as it is. Until this is mended, save the games that you want to keep.
library-locked = Another program is keeping the file library.sqlite locked.
library-damaged = The file library.sqlite in the app’s data folder is damaged. Move it away, and a new one is made.
library-too-new = The file library.sqlite is from a newer Bondesjakk (version { $version } of the library). Update the program to use it.
library-read-only = The file library.sqlite or its folder cannot be written to.
library-bad-name = A name has from 1 to { $limit } characters.
library-name-taken = Somebody already has that name.
library-too-many = There is room for { $limit } profiles.
