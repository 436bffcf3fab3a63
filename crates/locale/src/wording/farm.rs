use coach::farm::Animal;

use crate::Texts;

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
}
