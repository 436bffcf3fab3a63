//! Who is at the phone. A game is kept under the profile whose name a seat has.

use artwork::animals::portrait;
use coach::farm::Mood;
use maud::{Markup, html};
use store::COLOURS;
use table::MAX_NAME_CHARS;

use super::context::Page;
use crate::input::{Button, Input};

pub fn draw(page: &Page) -> Markup {
    let (texts, sit) = (page.texts, Input::Button(Button::Sit));
    html! {
        h2 { (texts.phone_who()) }
        div.profiles {
            @for profile in &page.host.profiles {
                button data-input=(sit) data-text=(profile.name) {
                    span class={ "avatar profile-" (profile.colour % COLOURS) } aria-hidden="true" {
                        @match profile.animal {
                            Some(animal) => (page.picture(portrait(animal, Mood::Calm))),
                            None => (profile.name.chars().take(1).flat_map(char::to_uppercase).collect::<String>()),
                        }
                    }
                    span { (profile.name) }
                }
            }
        }
        form data-submit=(sit) {
            input name="text" required maxlength=(MAX_NAME_CHARS) autocomplete="given-name" enterkeyhint="go"
                placeholder=(texts.friends_name()) aria-label=(texts.friends_name());
            button.primary { (texts.friends_sit()) }
        }
        p #refusal role="alert" hidden { (texts.phone_name_taken()) }
    }
}
