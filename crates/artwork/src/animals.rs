//! The animals' portraits.

use coach::farm::{Animal, Mood};

use crate::{Drawing, drawing};

/// A round picture that fills a square.
pub fn portrait(animal: Animal, mood: Mood) -> Drawing {
    let drawing = match animal {
        Animal::Chick => drawing!("animals/chick"),
        Animal::Duck => drawing!("animals/duck"),
        Animal::Lamb => drawing!("animals/lamb"),
        Animal::Pig => drawing!("animals/pig"),
        Animal::Goat => drawing!("animals/goat"),
        Animal::Cow => drawing!("animals/cow"),
        Animal::Horse => drawing!("animals/horse"),
        Animal::Owl => drawing!("animals/owl"),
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
