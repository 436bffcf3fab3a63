//! The pictures that can be sent in the chat.

use coach::farm::{Animal, Mood};
use protocol::Phrase;

use crate::animals::portrait;
use crate::frogs::{Pose, frog};
use crate::{Drawing, drawing};

/// None for a phrase that is only words.
pub fn picture(phrase: Phrase) -> Option<Drawing> {
    match phrase {
        Phrase::ThumbsUp => Some(drawing!("icons/thumbs-up")),
        Phrase::Hooray => Some(frog(0, Pose::Cheering)),
        Phrase::Oops => Some(portrait(Animal::Chick, Mood::Worried)),
        Phrase::Thinking => Some(portrait(Animal::Owl, Mood::Thinking)),
        Phrase::Cup => Some(drawing!("icons/cup")),
        Phrase::Hello | Phrase::GoodMove | Phrase::YourTurn | Phrase::GoodGame | Phrase::Bye => {
            None
        }
    }
}
