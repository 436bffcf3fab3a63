//! The buttons under the board. The controller says which of them can be used.

use artwork::Drawing;
use bondesjakk_core::Rule;
use controller::Intent;
use maud::{Markup, html};
use table::GameKind;

use super::context::{Page, Seat};
use crate::art;
use crate::input::{Button, Input};

pub fn draw(page: &Page, seat: Seat) -> Markup {
    let (texts, table, controller) = (page.texts, seat.table(), seat.controller);
    let button = |button, intent, picture: Option<Drawing>, label: String| {
        let is_leading = matches!(button, Button::Rematch | Button::GoOn);
        html! {
            button.primary[is_leading] data-input=(Input::Button(button)) disabled[!controller.permits(intent)] {
                @if let Some(picture) = picture { (page.picture(picture)) }
                (label)
            }
        }
    };
    let race = table.game().race_view();
    html! {
        div #buttons {
            @if seat.is_playing() {
                @if controller.is_paused() { (button(Button::GoOn, Intent::MoveNow, Some(art::NEXT), texts.action_go_on())) }
                (button(Button::Undo, Intent::Undo, Some(art::UNDO), texts.action_undo()))
                @if table.helped_seat() == seat.own() { (button(Button::Hint, Intent::Hint, Some(art::HINT), texts.action_hint())) }
                @if table.time_control().is_some() && !controller.is_paused() { (button(Button::Pause, Intent::Pause, None, texts.action_pause())) }
                @if table.game().setup().is_some_and(|setup| setup.rule() == Rule::Renju) {
                    (button(Button::Pass, Intent::Pass, None, texts.action_pass()))
                }
                @if table.kind() == GameKind::Five {
                    (button(Button::OfferDraw, Intent::OfferDraw, None, texts.action_offer_draw()))
                    (button(Button::AskToResign, Intent::Resign, None, texts.action_resign()))
                }
            } @else if controller.online().is_open() {
                (button(Button::Rematch, Intent::Rematch, Some(art::AGAIN), texts.action_rematch()))
                @if let Some(race) = race.filter(|race| race.can_play_on()) {
                    (button(Button::PlayOn, Intent::PlayOn, None, texts.action_play_on(race.finishers().count() + 1)))
                }
            }
        }
    }
}
