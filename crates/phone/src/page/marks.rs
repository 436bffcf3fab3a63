//! The marks of five-in-a-row, each in a square of side 1.

use bondesjakk_core::Mark;
use controller::Look;
use maud::{Markup, html};

pub fn mark(mark: Mark, x: i64, y: i64) -> Markup {
    html! { use href={ "#" (name(mark)) } x=(x) y=(y) {} }
}

pub fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}

/// The shapes that [`mark`] points to, wherever on the page it stands.
pub fn definitions(look: Look) -> Markup {
    html! {
        defs {
            @match look {
                Look::Paper => {
                    path #x .pen.x d="M.26 .26L.74 .74M.74 .26L.26 .74" {}
                    circle #o .pen.o cx=".5" cy=".5" r=".27" {}
                }
                Look::Wood => {
                    @for (mark, light, dark) in [(Mark::X, "#696969", "#141414"), (Mark::O, "#fefefe", "#c9c9c9")] {
                        radialGradient id={ "shine-" (name(mark)) } cx=".33" cy=".31" r=".7" {
                            stop stop-color=(light) {}
                            stop offset=(if mark == Mark::X { ".6" } else { "1" }) stop-color=(dark) {}
                        }
                        g id=(name(mark)) {
                            circle cx=".515" cy=".525" r=".46" opacity=".3" {}
                            circle cx=".5" cy=".5" r=".45" fill={ "url(#shine-" (name(mark)) ")" } {}
                        }
                    }
                }
            }
        }
    }
}
