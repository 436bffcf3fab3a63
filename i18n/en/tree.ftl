limit-line-moves = A line has too many moves. The limit is { $most }.
load-cancelled = The reading was cancelled.
load-packed-tree = The file’s packed tree of moves is damaged.
