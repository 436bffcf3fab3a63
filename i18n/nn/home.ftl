## Heim

home-title = Heim
home-welcome = Velkomen til garden!
home-hello = Hei, { $name }!
home-to-board = Til brettet
home-carry-on = Spel vidare
home-more-games = Alle { $count } partia
home-next-lesson = Neste leksjon
home-course-done = Alt er gjort!
home-puzzle-done = Løyst!
home-rating = Ratinga di: { $points }
menu-simple-view = Enkel vising
menu-review-style = Gjennomgangen startar med
review-style-by-rating = Det som passar ratinga mi
review-style-simple = Ein feil som er lett å sjå
review-style-deep = Trekket som tapte partiet
home-ladder = Dyra og bonden
home-next-with-head-start = Neste motstandar, med forsprang
