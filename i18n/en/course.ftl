## The course

chapter-rows = Rows and fours
chapter-threes = Threes
chapter-forks = Two threats at once
chapter-rules = Other rules
chapter-renju = Forbidden moves in renju
topic-gap-title = Fill the gap
topic-gap = Four marks with a gap between them are one move from five too. Find the gap, and win.
topic-stop-split-four-title = A four with a gap
topic-stop-split-four = Your opponent has a four with a gap in it. Take the gap before they do.
topic-win-first-title = Win before you block
topic-win-first = You both have a four, but it is your turn. Do not block: win!
topic-make-four-title = Make a four
topic-make-four = A four forces your opponent to block, so you keep the lead. Make one from your three.
topic-make-three-title = Make an open three
topic-make-three = Three in a row with room at both ends is an open three, and must be blocked. Make one.
topic-split-three-title = A three with a gap
topic-split-three = A three with a gap is just as strong. Fill the gap to get an open four, and then win.
topic-stop-split-three-title = Stop a three with a gap
topic-stop-split-three = This three is easy to overlook. Block it in the gap, or at one of its ends.
topic-race-title = Who comes first?
topic-race = You both have an open three, but it is your turn. Attack, and you get there first.
topic-room-title = Room to grow
topic-room = You have two threes, but only one has room to become an open four. Find it, and win.
topic-two-fours-title = Two fours
topic-two-fours = Your opponent can block only one four at a time. Find the square where your two rows meet, and win.
topic-four-three-title = A four and a three
topic-four-three = Make a four and an open three with one move. The four must be blocked, and then the three wins.
topic-stop-fork-title = Stop a double threat
topic-stop-fork = Your opponent is about to make two threats with one move. Spoil it while there is time.
topic-counter-title = Block and strike
topic-counter = A block can be an attack too. Stop the four, see what your own row becomes, and win.
topic-exact-title = Exactly five
topic-exact = Under the exact rule, six in a row does not win. Make exactly five.
topic-caro-title = Caro
topic-caro = In caro, five that is closed at both ends does not win. Make five with an end free.
topic-overline-title = Six is forbidden
topic-overline = In renju, the first player may not make six in a row. The sign shows where. Win with exactly five.
topic-double-four-title = Two fours are forbidden
topic-double-four = The first player may not make two fours with one move. Leave that square alone, and win another way.
topic-double-three-title = Two threes are forbidden
topic-double-three = The first player may not make two open threes with one move. A four and a three is allowed. Win with that.
topic-five-beats-foul-title = Five is always allowed
topic-five-beats-foul = A move that makes exactly five wins, whatever else it makes. Find it.
topic-trap-title = The trap
topic-trap = Now it is your opponent who has forbidden squares. Make a four that can be blocked only on one of them, and win.

## Lists and puzzles

learn-daily = Today’s puzzle
learn-again = Another try
learn-defend = Defend
puzzle-place = Puzzle { $number } of { $all }
puzzle-task-in-time = You play { $mark }. { $moves ->
    [one] Win with your next move.
    *[other] Win in { $moves } moves, whatever your opponent does.
    }
puzzle-task-defend = You play { $mark }. Your opponent is about to win. Stop it.

## What is wrong with a move

mistake-allows-five = Then your opponent makes five at { $square }.
mistake-allows-win = Then your opponent plays { $square }, and cannot be stopped.
mistake-stopped = That stops your attack.
mistake-five-follows = Then your opponent makes five.
mistake-win-follows = Then your opponent cannot be stopped.
mistake-block-follows = Then your opponent blocks, and your attack is over.
mistake-no-threat = That move threatens nothing, so your opponent has time to defend.
mistake-missed-five = There is a move that wins at once.
mistake-slow = That wins too, but there is a faster way.
mistake-no-four = That does not make a four.
mistake-no-three = That does not make an open three.

## Why a hint is good

purpose-wins = It wins the game.
purpose-stops-four = It stops your opponent from winning with the next move.
purpose-two-ways = It gives you two squares to win on, and only one can be blocked.
purpose-two-threats = It makes two threats at once.
purpose-makes-four = It threatens to win with the next move, so your opponent must block.
purpose-stops-three = It blocks your opponent’s open row before it is too late.
purpose-makes-three = It makes an open row that your opponent must answer.
purpose-stops-fork = It takes the square where your opponent could make two threats.
purpose-builds = It makes no threat yet, but gives you the best chances later.
purpose-opening = It suits you best under this opening rule.
purpose-start = From there the way across looks best.
purpose-home = It brings a frog home.
purpose-swap = You change places with an opponent on the way.
purpose-leap = You leap over another frog on the way.
purpose-onward = It leaves your frogs best placed to reach the goal.
purpose-wait = No step would help you now.

## In a lesson

lesson-number = Lesson { $number }
lesson-place = Position { $number } of { $all }
lesson-stars = { $count ->
    [one] { $count } star
    *[other] { $count } stars
    }
lesson-watch = Look at this!
lesson-try-it = Now you try!
lesson-my-turn = My turn!
lesson-show-me = Show me again
lesson-map = Map
lesson-skip = Skip this one
lesson-wrong = Not quite. Try again!
lesson-go-on = Yes! Go on!
lesson-finished = You did it!
lesson-more-stars = Well done!
lesson-next = Next lesson
lesson-again = Again
goal-win = { $moves ->
    [one] Make five in a row!
    *[other] Win in { $moves } moves!
    }
goal-defend = Stop them!
goal-four = Make four!
goal-three = Make an open three!
cheer-first = Hooray!
cheer-second = Great!
cheer-third = Brilliant!

## The film of a lesson, for screen readers

idea-marks = { $mark } has { $squares }.
idea-frame = Look at { $squares }.
idea-plays = { $mark } plays { $square }.
idea-wins = { $mark } plays { $square } and has five in a row.
idea-threat = { $mark } threatens to win with { $squares }.
idea-vain = { $square } looks good, but does not win.
idea-forbidden = { $mark } may not play { $square }.

## The map

map-finish = Finish
map-stars = { $earned } of { $all } stars
map-daily-solved = Today’s puzzle is solved
map-win-in = Win in { $moves }

## Days and badges

days-played = { $days ->
    [one] { $days } day played
    *[other] { $days } days played
    }
badge-new = A new badge!
badge-earned = { $name }: It is yours!
badge-first-lesson = First lesson
badge-first-lesson-how = Get three stars in a lesson.
badge-first-win = First win
badge-first-win-how = Beat one of the animals.
badge-chapter = A whole chapter
badge-chapter-how = Get all the stars in a chapter.
badge-puzzles = Puzzle solver
badge-puzzles-how = Solve { $count } puzzles.
badge-week = A week of play
badge-month = A month of play
badge-days-how = Play on { $days } days, whenever you like.
badge-course = The whole path
badge-course-how = Get all the stars on the map.
badge-farm = Best on the farm
badge-farm-how = Beat all eight animals.
