## Home

home-title = Home
home-welcome = Welcome to the farm!
home-hello = Hello, { $name }!
home-to-board = To the board
home-carry-on = Carry on
home-more-games = All { $count } games
home-next-lesson = Next lesson
home-course-done = All done!
home-puzzle-done = Solved!
home-rating = Your rating: { $points }
menu-simple-view = Simple view
menu-review-style = A review begins with
review-style-by-rating = What suits my rating
review-style-simple = A mistake that is easy to see
review-style-deep = The move that lost the game
home-ladder = The animals and the farmer
home-next-with-head-start = Next opponent, with a head start
