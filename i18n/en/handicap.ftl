handicap-title = Head start
handicap-for-nobody = No head start
handicap-for = For { $name }
handicap-for-friend = For your friend
handicap-no-marks = No extra marks
handicap-marks = { $count ->
    [one] 1 extra mark
   *[other] { $count } extra marks
}
handicap-help = Hints and threats
handicap-line-marks = The extra marks are on the board from the start. The game is not rated.
handicap-line-help = Only this player gets hints and sees the threats. The game is not rated.
handicap-line-both = Only this player gets extra marks, hints and threats. The game is not rated.

handicap-given = Head start for { $name }: { $gift }
handicap-gift-help = hints and threats
handicap-gift-both = { $marks }, hints and threats
handicap-help-is-for = Only { $name } gets hints in this game.
handicap-marks-in-play = The extra marks are in play, so the sides stay until the next game.
handicap-loss = who has a head start

handicap-other-game = Only five in a row can have a head start.
handicap-no-such-player = A head start is for player 1 or player 2.
handicap-gives-nothing = A head start needs extra marks or hints.
handicap-too-many-marks = A head start has from 0 to { $most } extra marks.
handicap-small-board = Extra marks need a board with at least { $side } squares a side.
handicap-short-row = Extra marks need a game of at least { $length } in a row.
handicap-opening-rule = Extra marks cannot be used with an opening rule.
handicap-other-marks = The marks at the start are not those of the head start.
handicap-old-version = A file with a head start must have version { $version }.
