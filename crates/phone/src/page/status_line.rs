//! Whose turn it is, or why nobody's is. The button that plays an aimed move takes its place.

use controller::Halt;
use controller::online::State;
use maud::{Markup, html};
use table::Ending;

use super::context::{Page, Seat};
use super::five;
use crate::art;
use crate::input::{Button, Input};

pub fn draw(page: &Page, seat: Seat) -> Markup {
    let (texts, table) = (page.texts, seat.table());
    let has_won = table.ending() == seat.own().map(Ending::Winner) && table.ending().is_some();
    let is_large = table.game().setup().is_some_and(|setup| five::starts_zoomed(setup.size()));
    html! {
        div #status .won[has_won] .own-turn[seat.can_move()] {
            @if has_won { (page.picture(art::CUP)) }
            h2 role="status" { (headline(page, seat)) }
            button #confirm .primary hidden { (texts.phone_play_here()) " " span {} }
            @if is_large {
                button #latest .zoom aria-label=(texts.action_last_move()) {
                    svg viewBox="-12 -12 24 24" { circle r="6" {} path d="M0 -11V-3M0 3V11M-11 0H-3M3 0H11" {} }
                }
                button.zoom data-zoom="0.67" aria-label=(texts.action_zoom_in()) { "+" }
                button.zoom data-zoom="1.5" aria-label=(texts.action_zoom_out()) { "−" }
            }
        }
        div.remarks {
            @for line in texts.later_places(table, |other| texts.seat(table, other)) { p { (line) } }
            @if !seat.controller.online().is_open() && table.ending().is_some() { p { (texts.phone_closed()) } }
            @if let Some(status) = seat.status() {
                @if let Some(text) = texts.awaited_answers(status, table) { p { (text) } }
                @if status.can_withdraw() { button data-input=(Input::Button(Button::No)) { (texts.action_cancel()) } }
            }
        }
    }
}

fn headline(page: &Page, seat: Seat) -> String {
    let (texts, table) = (page.texts, seat.table());
    let Some(status) = seat.status() else { return texts.phone_closed() };
    match (&status.state, seat.controller.halt()) {
        _ if table.ending().is_some() => texts.status_for(table, seat.own()),
        (State::Closed(_), _) => texts.phone_closed(),
        (State::Waiting, _) => texts.phone_waiting_for_others(),
        (_, Some(Halt::Absence)) => texts.network_status(status, table),
        (_, Some(Halt::Pause)) => texts.online_paused(),
        _ => match table.awaited_computer() {
            Some(computer) => texts.status_thinking(texts.seat(table, computer)),
            None => texts.status_for(table, seat.own()),
        },
    }
}
