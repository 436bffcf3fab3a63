solutions-count = { $count ->
    [one] One first move wins:
    *[other] { $count } first moves win:
    }
solutions-none-by-fours = There is no win by fours.
solutions-undecided = Not decided in the time given: { $squares }
