//! A card for each player.

use artwork::animals::portrait;
use artwork::frogs::{Pose, frog};
use coach::farm::{Character, Mood};
use maud::{Markup, html};
use swamp_game::{PIECES, Spot};
use table::{Control, Ending, Game, Table};

use super::context::{Page, Seat};
use super::marks;

pub fn draw(page: &Page, phone: Seat) -> Markup {
    html! {
        ul #players { @for seat in 0..phone.table().players().len() { (card(page, phone, seat)) } }
    }
}

fn card(page: &Page, phone: Seat, seat: usize) -> Markup {
    let (texts, table) = (page.texts, phone.table());
    let (player, is_own) = (&table.players()[seat], phone.own() == Some(seat));
    let is_lit = table.seat_to_act() == Some(seat) || table.ending() == Some(Ending::Winner(seat));
    let is_away =
        !is_own && phone.status().is_some_and(|status| status.absent_seats.contains(&seat));
    let has_sat_down = phone.status().is_some_and(|status| status.others_seats.contains(&seat));
    let mut details = Vec::from_iter(is_own.then(|| texts.online_you()));
    details.push(match table.game() {
        _ if is_away && has_sat_down => texts.phone_away(),
        _ if is_away => texts.phone_not_come(),
        Game::Five(_) => texts.score_wins(table.wins(seat)),
        Game::Swamp { game, .. } => {
            let pieces = game.position().view().pieces(seat);
            let home = pieces.iter().filter(|&&spot| spot == Spot::Home).count();
            // Three or four cards side by side have no room for words.
            if table.players().len() > 2 {
                format!("{home}/{PIECES}")
            } else {
                texts.swamp_pieces_home(home)
            }
        }
    });
    html! {
        li.card.lit[is_lit].away[is_away] {
            @match table.game().side_of(seat) {
                Some(side) => svg.side viewBox="0 0 1 1" role="img" aria-label=(texts.mark(side, page.host.look)) { (marks::mark(side, 0, 0)) },
                None => (page.picture(frog(seat, Pose::Sitting))),
            }
            div {
                strong { (texts.seat(table, seat)) }
                small { (details.join(" · ")) }
                @if table.time_control().is_some() {
                    time data-left=(player.time_left.as_millis()) data-runs[phone.controller.running_clock() == Some(seat)] {
                        (locale::clock(player.time_left))
                    }
                }
            }
            @if let Control::Computer(level) = player.control {
                span.animal { (page.picture(portrait(Character::at_level(level), mood(table, seat)))) }
            }
        }
    }
}

fn mood(table: &Table, seat: usize) -> Mood {
    match table.ending() {
        Some(Ending::Winner(winner)) if winner != seat => Mood::Beaten,
        Some(_) => Mood::Pleased,
        None if table.seat_to_act() == Some(seat) => Mood::Thinking,
        None => Mood::Calm,
    }
}
