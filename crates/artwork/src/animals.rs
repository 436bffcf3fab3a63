//! The portraits of the animals and the farmer.

use coach::farm::{Animal, Character, Mood};

use crate::{Drawing, drawing};

/// A round picture that fills a square.
pub fn portrait(character: impl Into<Character>, mood: Mood) -> Drawing {
    let drawing = match character.into() {
        Character::Animal(Animal::Chick) => drawing!("animals/chick"),
        Character::Animal(Animal::Duck) => drawing!("animals/duck"),
        Character::Animal(Animal::Lamb) => drawing!("animals/lamb"),
        Character::Animal(Animal::Pig) => drawing!("animals/pig"),
        Character::Animal(Animal::Goat) => drawing!("animals/goat"),
        Character::Animal(Animal::Cow) => drawing!("animals/cow"),
        Character::Animal(Animal::Horse) => drawing!("animals/horse"),
        Character::Animal(Animal::Owl) => drawing!("animals/owl"),
        Character::Farmer => drawing!("animals/farmer"),
    };
    // A file has every mood as a class, and by itself shows the calm one.
    let style_sheet = match mood {
        Mood::Calm => "",
        Mood::Thinking => ".calm{display:none} .thinking{display:inline}",
        Mood::Worried => ".calm{display:none} .worried{display:inline}",
        Mood::Pleased => ".calm{display:none} .pleased{display:inline}",
        Mood::Beaten => ".calm{display:none} .beaten{display:inline}",
    };
    Drawing { style_sheet, ..drawing }
}
