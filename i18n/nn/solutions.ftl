solutions-count = { $count ->
    [one] Eitt førstetrekk vinn:
    *[other] { $count } førstetrekk vinn:
    }
solutions-none-by-fours = Det finst ingen sikker siger med berre firarar.
solutions-undecided = Ikkje avgjort før tida gjekk ut: { $squares }
