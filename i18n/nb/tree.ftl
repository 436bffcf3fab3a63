limit-line-moves = En variant har for mange trekk. Grensen er { $most }.
load-cancelled = Lesingen ble avbrutt.
load-packed-tree = Det pakkede treet med trekk i filen er skadet.
