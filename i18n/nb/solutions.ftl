solutions-count = { $count ->
    [one] Ett førstetrekk vinner:
    *[other] { $count } førstetrekk vinner:
    }
solutions-none-by-fours = Det finnes ingen sikker seier med bare firere.
solutions-undecided = Ikke avgjort før tiden gikk ut: { $squares }
