use coach::farm::{Animal, Character, Saying};
use table::GameKind;

use crate::{Texts, args};

impl Texts {
    /// What it is called, such as "Pip".
    pub fn animal(&self, animal: Animal) -> String {
        match animal {
            Animal::Chick => self.animal_chick(),
            Animal::Duck => self.animal_duck(),
            Animal::Lamb => self.animal_lamb(),
            Animal::Pig => self.animal_pig(),
            Animal::Goat => self.animal_goat(),
            Animal::Cow => self.animal_cow(),
            Animal::Horse => self.animal_horse(),
            Animal::Owl => self.animal_owl(),
        }
    }

    pub fn character(&self, character: Character) -> String {
        character.animal().map_or_else(|| self.farmer_name(), |animal| self.animal(animal))
    }

    /// What it is, such as "Chick".
    pub fn species(&self, animal: Animal) -> String {
        match animal {
            Animal::Chick => self.species_chick(),
            Animal::Duck => self.species_duck(),
            Animal::Lamb => self.species_lamb(),
            Animal::Pig => self.species_pig(),
            Animal::Goat => self.species_goat(),
            Animal::Cow => self.species_cow(),
            Animal::Horse => self.species_horse(),
            Animal::Owl => self.species_owl(),
        }
    }

    /// Such as "Pip (level 1)".
    pub fn animal_with_level(&self, kind: GameKind, level: u8) -> String {
        self.animal_level(args::AnimalLevel {
            level: self.level_in(kind, level).to_lowercase(),
            name: self.character(Character::at_level(level)),
        })
    }

    /// Different numbers for `variant` give different words for the same thing.
    pub fn saying(&self, character: Character, saying: Saying, variant: usize) -> String {
        let (greeting, call) = match character {
            Character::Animal(animal) => (self.greeting(animal), self.call(animal)),
            Character::Farmer => (self.greeting_farmer(), self.call_farmer()),
        };
        let variant = variant % 3;
        match saying {
            Saying::Greeting => greeting,
            Saying::YouMadeThree => self.says_three(args::SaysThree { call, variant }),
            Saying::YouMadeFour => self.says_four(args::SaysFour { call, variant }),
            Saying::YouThreaten => self.says_threat(call),
            Saying::YouMadeTwoThreats => self.says_two_threats(variant),
            Saying::YouBlocked => self.says_you_blocked(variant),
            Saying::IBlocked => self.says_i_blocked(variant),
            Saying::YouWon => self.says_you_won(args::SaysYouWon { call, variant }),
            Saying::IWon => self.says_i_won(variant),
            Saying::WeDrew => self.says_draw(),
        }
    }

    fn greeting(&self, animal: Animal) -> String {
        match animal {
            Animal::Chick => self.greeting_chick(),
            Animal::Duck => self.greeting_duck(),
            Animal::Lamb => self.greeting_lamb(),
            Animal::Pig => self.greeting_pig(),
            Animal::Goat => self.greeting_goat(),
            Animal::Cow => self.greeting_cow(),
            Animal::Horse => self.greeting_horse(),
            Animal::Owl => self.greeting_owl(),
        }
    }

    fn call(&self, animal: Animal) -> String {
        match animal {
            Animal::Chick => self.call_chick(),
            Animal::Duck => self.call_duck(),
            Animal::Lamb => self.call_lamb(),
            Animal::Pig => self.call_pig(),
            Animal::Goat => self.call_goat(),
            Animal::Cow => self.call_cow(),
            Animal::Horse => self.call_horse(),
            Animal::Owl => self.call_owl(),
        }
    }
}
