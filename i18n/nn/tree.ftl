limit-line-moves = Ein variant har for mange trekk. Grensa er { $most }.
load-cancelled = Lesinga vart avbroten.
load-packed-tree = Det pakka treet med trekk i fila er skadd.
