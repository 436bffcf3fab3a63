//! What the opening asks of this player, and what the others ask.

use club::{Move, Stage};
use controller::Intent;
use maud::{Markup, html};
use table::Act;

use super::context::{Page, Seat};
use crate::input::{Button, Input};
use crate::view::opening_choices;

pub fn prompt(page: &Page, seat: Seat) -> Markup {
    let (texts, look) = (page.texts, page.host.look);
    let Some(game) = seat.table().game().club_game().filter(|_| seat.can_move()) else {
        return html! {};
    };
    let position = game.position();
    let text = texts
        .guidance(position, look)
        .or_else(|| position.follows_pass().then(|| texts.club_pass_ends()));
    let hinted = seat.controller.hint().and_then(Act::first_club_move);
    let label = |choice| match (choice, position.stage()) {
        (Move::Declare(count), Some(Stage::Declare { .. })) => count.to_string(),
        _ => texts.club_choice(choice, position, look),
    };
    html! {
        @if let Some(text) = text {
            div #prompt .callout {
                p role="status" { (text) }
                div.row {
                    @for (number, choice) in opening_choices(position).into_iter().enumerate() {
                        button.primary[hinted == Some(choice)] data-input=(Input::Choice(number))
                            aria-label=(texts.club_choice(choice, position, look)) { (label(choice)) }
                    }
                }
            }
        }
    }
}

/// It lies over the page, so that the board does not move under a finger.
pub fn question(page: &Page, seat: Seat) -> Markup {
    let (texts, table) = (page.texts, seat.table());
    let Some(status) = seat.status() else { return html! {} };
    let (text, answers) = if seat.view.is_asked_to_resign {
        let text = format!("{}\n{}", texts.ask_resign(), texts.ask_resign_detail());
        (text, [(Button::Resign, texts.action_resign()), (Button::Cancel, texts.action_cancel())])
    } else if status.proposal.is_some_and(|open| open.wants_our_answer)
        && let Some(text) = texts.open_proposal(status, table)
    {
        (text, [(Button::Yes, texts.online_yes()), (Button::No, texts.online_no())])
    } else if let Some(own) = table.seat_offered_draw()
        && seat.is_playing()
        && seat.controller.permits(Intent::AnswerDraw)
    {
        let answers = [
            (Button::AcceptDraw, texts.action_accept_draw()),
            (Button::DeclineDraw, texts.action_decline_draw()),
        ];
        (texts.club_offers_draw(texts.seat(table, 1 - own)), answers)
    } else {
        return html! {};
    };
    let [(yes, yes_label), (no, no_label)] = answers;
    html! {
        div.callout {
            p { (text) }
            div.row {
                button.primary data-input=(Input::Button(yes)) { (yes_label) }
                button data-input=(Input::Button(no)) { (no_label) }
            }
        }
    }
}
