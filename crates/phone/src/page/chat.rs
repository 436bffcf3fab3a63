//! The ready phrases, a field, and the latest lines.

use artwork::phrases;
use maud::{Markup, html};
use protocol::{MAX_CHAT_CHARS, Phrase};

use super::context::{Page, Seat};
use crate::input::{Button, Input};

const LINES_SHOWN: usize = 30;

pub fn draw(page: &Page, seat: Seat) -> Markup {
    let (texts, online) = (page.texts, seat.controller.online());
    html! {
        @if page.host.has_chat && online.is_open() {
            section #chat aria-label=(texts.chat_title()) {
                div.phrases role="group" aria-label=(texts.chat_phrases()) {
                    @for phrase in Phrase::ALL {
                        button data-input=(Input::Phrase(phrase)) aria-label=(texts.phrase(phrase)) {
                            @match phrases::picture(phrase) {
                                Some(picture) => (page.picture(picture)),
                                None => (texts.phrase(phrase)),
                            }
                        }
                    }
                }
                form data-submit=(Input::Button(Button::Say)) {
                    input name="text" required maxlength=(MAX_CHAT_CHARS) autocomplete="off" enterkeyhint="send"
                        placeholder=(texts.chat_write()) aria-label=(texts.chat_write());
                    button { (texts.chat_send()) }
                }
                // The latest is nearest to the field.
                ol {
                    @for line in online.chat().iter().rev().take(LINES_SHOWN) {
                        li.ours[line.is_ours] {
                            @if let Some(picture) = line.message.known_phrase().and_then(phrases::picture) { (page.picture(picture)) }
                            span { (texts.chat_line(line)) }
                        }
                    }
                }
            }
        }
    }
}
