## Dyrene

animal-chick = Pip
animal-duck = Kvakk
animal-lamb = Ulla
animal-pig = Nøff
animal-goat = Bruse
animal-cow = Dagros
animal-horse = Blakken
animal-owl = Uhu
species-chick = Kylling
species-duck = And
species-lamb = Lam
species-pig = Gris
species-goat = Geit
species-cow = Ku
species-horse = Hest
species-owl = Ugle
