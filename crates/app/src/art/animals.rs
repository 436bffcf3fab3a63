//! The animals' portraits.

use coach::farm::{Animal, Mood};
use egui::{Color32, Rect, Ui};
use store::Victory;

use super::svg::{Drawing, drawing};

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

pub fn medal(victory: Victory) -> Drawing {
    match victory {
        Victory::Alone => drawing!("icons/medal-gold"),
        Victory::WithHelp => drawing!("icons/medal-silver"),
    }
}

/// For a place in Swamp, counted from 0.
pub fn paint_medal(ui: &Ui, rect: Rect, place: usize) {
    const BRONZE: Color32 = Color32::from_rgb(240, 165, 110);
    match place {
        0 => drawing!("icons/medal-gold").paint(ui, rect),
        1 => drawing!("icons/medal-silver").paint(ui, rect),
        _ => drawing!("icons/medal-silver").paint_tinted(ui, rect, BRONZE),
    }
}

#[test]
fn every_animal_has_a_face_of_its_own_for_every_mood() {
    let mut faces = Vec::new();
    for animal in Animal::ALL {
        for mood in Mood::ALL {
            let face = portrait(animal, mood).render([64, 64]).unwrap();
            assert!(!faces.contains(&face), "{animal:?} {mood:?}");
            faces.push(face);
        }
    }
}
