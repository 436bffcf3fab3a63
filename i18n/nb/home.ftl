## Hjem

home-title = Hjem
home-welcome = Velkommen til gården!
home-hello = Hei, { $name }!
home-to-board = Til brettet
home-carry-on = Spill videre
home-more-games = Alle { $count } partiene
home-next-lesson = Neste leksjon
home-course-done = Alt er gjort!
home-puzzle-done = Løst!
home-rating = Ratingen din: { $points }
menu-simple-view = Enkel visning
menu-review-style = Gjennomgangen starter med
review-style-by-rating = Det som passer ratingen min
review-style-simple = En feil som er lett å se
review-style-deep = Trekket som tapte partiet
home-ladder = Dyrene og bonden
home-next-with-head-start = Neste motstander, med forsprang
