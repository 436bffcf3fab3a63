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
