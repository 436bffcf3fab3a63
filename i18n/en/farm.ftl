## The animals

animal-chick = Pip
animal-duck = Dilly
animal-lamb = Woolly
animal-pig = Truffle
animal-goat = Gruff
animal-cow = Daisy
animal-horse = Dobbin
animal-owl = Hoot
species-chick = Chick
species-duck = Duck
species-lamb = Lamb
species-pig = Pig
species-goat = Goat
species-cow = Cow
species-horse = Horse
species-owl = Owl
farmer-name = Farmer
farmer-about = The farmer plays at full strength, and thinks on your time too. These games are not rated.
animal-level = { $name } ({ $level })

## What they say

call-chick = Cheep
call-duck = Quack
call-lamb = Baa
call-pig = Oink
call-goat = Meh-eh
call-cow = Moo
call-horse = Neigh
call-owl = Hoo-hoo
call-farmer = Well, well
greeting-chick = Cheep! I am new at this.
greeting-duck = Quack! Let’s dive in.
greeting-lamb = Baa! How nice to see you.
greeting-pig = Oink! This will be fun.
greeting-goat = Meh-eh! I know a trick or two.
greeting-cow = Moo! Take your time.
greeting-horse = Neigh! Ready, steady, go!
greeting-owl = Hoo-hoo! Show me what you know.
greeting-farmer = Welcome to the farm! I will do my very best.
says-three = { $variant ->
    [0] { $call }! You have a three!
    [1] Uh-oh, a three!
    *[other] What a fine three!
    }
says-four = { $variant ->
    [0] { $call }! You have a four!
    [1] Just one more, and you win!
    *[other] Help, a four!
    }
says-threat = { $call }! Now I must watch out.
says-two-threats = { $variant ->
    [0] Two ways to win. Clever!
    [1] Oh my, what a move!
    *[other] Which one do I stop now?
    }
says-you-blocked = { $variant ->
    [0] Good block!
    [1] You saw it!
    *[other] Well spotted!
    }
says-i-blocked = { $variant ->
    [0] Phew, just in time!
    [1] That was close!
    *[other] You nearly had me!
    }
says-you-won = { $variant ->
    [0] { $call }! Well done!
    [1] You beat me. Well played!
    *[other] Hooray for you!
    }
says-i-won = { $variant ->
    [0] Thanks for the game!
    [1] That was fun!
    *[other] It is nice to play with you.
    }
says-draw = Nobody won. Thanks for the game!
says-spoken = { $name } says: { $words }
menu-remarks = The animals talk

## The ladder

ladder-play = Play { $name }
ladder-again = Play { $name } again
ladder-step = { $name }, { $species }, level { $level }
ladder-beaten = Gold: you have won on your own
ladder-beaten-with-help = Silver: you have won with help
ladder-next = Next opponent
ladder-new-gold = A gold medal!
ladder-new-silver = A silver medal!
ladder-you-beat = You beat { $name }.
