limit-line-moves = A line has too many moves. The limit is { $most }.
load-cancelled = The reading was cancelled.
load-packed-tree = The file’s packed tree of moves is damaged.
tree-size = Positions in the tree: { $count }
task-opening = Opening…
task-merging = Merging…
task-changing = Going through the tree…
refused-changed-meanwhile = Another window changed the game meanwhile, so nothing was done. Try again.
action-merge = Merge a file into the tree…
action-undo-merge = Take the merged lines out again
merge-title = Merge into the tree
merge-done = The lines are merged.
problem-merge = Could not merge “{ $file }”
merge-nothing-new = The tree had all of it already.
merge-new-moves = { $count ->
    [one] The tree got 1 new move.
   *[other] The tree got { $count } new moves.
}
merge-new-notes = { $count ->
    [one] 1 position got new notes.
   *[other] { $count } positions got new notes.
}
merge-cut-lines = { $count ->
    [one] 1 line stops early, at a move that the tree’s rule does not allow.
   *[other] { $count } lines stop early, at a move that the tree’s rule does not allow.
}
merge-skipped = { $count ->
    [one] 1 game was left out: { $cause }
   *[other] { $count } games were left out. The first: { $cause }
}
merge-only-five = Only games of five-in-a-row can be merged.
merge-other-board = It has another board size or winning length than the tree.
merge-other-start = It begins from another position than the tree.
action-sign = Sign for the move
sign-none = No sign
pen-text = Your own text
search-comments = Search the comments
search-found = { $count ->
    [one] 1 comment
   *[other] { $count } comments
}
search-first = The first { $count } are listed.
tree-start = The start
action-drill = Drill the tree
drill-side = Drill for
drill-task = What is your move here?
drill-repeat = You missed this one on an earlier day.
drill-missed = The tree has { $answer } here, not { $played }. Play { $answer } to go on. This move comes back tomorrow.
drill-mirrored = { $played } is right. The tree has it in a mirror, as { $answer }.
drill-end-of-line = That is the end of this line.
drill-next-line = Next line
drill-over = You have been through every line.
drill-nothing = The tree has no moves for that side.
study-more = More
tab-lines = Lines
