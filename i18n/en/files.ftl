## Questions

ask-save-first = Save this game first?
ask-save-first-detail = It has moves that will be lost unless you save it.
ask-save-unstored = Save “{ $game }” to a file?
ask-save-unstored-detail = { $moves }. It could not be put in My games, and will be lost unless you save it.
ask-replace = Replace “{ $file }”?
ask-replace-detail = A file with that name is already there.
ask-replace-changed-detail = Another window or program has changed the file since you opened it.
saved = Saved as “{ $file }”.

## What failed

problem-load = Could not open “{ $file }”
problem-save = Could not save “{ $file }”
problem-settings = Could not store the settings
problem-window = Could not open a window: { $detail }

## Why a file did not open

load-missing = The file does not exist.
load-denied = You do not have permission to read it.
not-a-file = It is a folder or a device, not an ordinary file.
load-empty = The file is empty.
load-too-large = The file is too large. The limit is 192 MiB.
load-too-many-moves = The file has too many moves. The limit is 1,000,000 as words or in one line, and 25,000,000 in a packed tree.
load-long-list = The list at line { $line } is too long. The limit is { $most }.
load-foreign = It is not a game saved by Bondesjakk.
load-truncated = The file is cut short: its end is missing.
load-too-new = It was saved by a newer Bondesjakk (format version { $version }). Update the program to open it.
load-syntax = The file is damaged at line { $line }, column { $column }.
load-player-count = The number of players does not fit the game.
load-long-name = A name is longer than { $limit } characters.
load-reference = A variation, a comment or the current position points at a move that is not in the file.
load-unreadable = Move { $number }, “{ $text }”, cannot be read.
load-illegal = Move { $number } is illegal: { $reason }
load-illegal-in-variation = Move { $number } of a variation is illegal: { $reason }
system-error = The system reported: { $detail }

## Why a file was not written

save-disk-full = The disk is full.
save-read-only-folder = The folder is read-only, or you do not have permission to write there.
save-read-only-file = The file is read-only.
save-no-folder = The folder does not exist.
save-bad-name = The name is too long, or has characters that a file name cannot have.
save-too-large = The file would be too large.
problem-window-advice = Bondesjakk needs a desktop with OpenGL 2 or later. Installing or updating the graphics driver usually helps.
problem-crash-now = Bondesjakk has to close because of a fault. Start it again to carry on with your game.
problem-crashed = Something went wrong last time
problem-crashed-log = If you report the fault, please send this file along: { $file }
