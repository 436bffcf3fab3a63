//! The animals' portraits.

pub use artwork::animals::portrait;
use egui::{Color32, Rect, Ui};
use store::Victory;

use super::svg::{Drawing, Paint, drawing};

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
fn every_character_has_a_face_of_its_own_for_every_mood() {
    use coach::farm::{Character, Mood};

    let mut faces = Vec::new();
    for character in Character::all() {
        for mood in Mood::ALL {
            let face = portrait(character, mood).render([64, 64]).unwrap();
            assert!(!faces.contains(&face), "{character:?} {mood:?}");
            faces.push(face);
        }
    }
}
