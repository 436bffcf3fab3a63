## When the store of games fails

store-fault = Your games cannot be stored now
store-play-on = You can play on. The app keeps trying, and asks you before it closes.
store-refused = That did not work
store-locked = Another program is keeping the file games.sqlite locked.
store-damaged = The file games.sqlite in the app’s data folder is damaged.
store-too-new = The file games.sqlite is from a newer Bondesjakk (version { $version } of the file). Update the program to use it.
store-read-only = The file games.sqlite or its folder cannot be written to.
store-no-such-game = That game is not there any more.
store-was-damaged = The file with your games was damaged or gone
store-restored = The backup from { $date } has taken its place. What was played after that may be missing.
store-begun-anew = There was no backup, so a new file has been made.
store-set-aside = The damaged file is kept as { $file }
store-not-migrated = A file from an earlier Bondesjakk could not be read
store-left-in-place = It is left as it is: { $file }
