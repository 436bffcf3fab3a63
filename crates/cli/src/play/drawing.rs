//! The table as text.

use bondesjakk_core::{Mark, Region, cell_name, column_name, row_name};
use club::{Move, Position, Stage, Zone};
use controller::Look;
use locale::{Texts, args};
use swamp_board::Area;
use swamp_game::View;
use table::{Game, Table};

/// A larger board is shown as this many squares round the last move.
const WINDOW: i32 = 21;

pub fn table(table: &Table, texts: &Texts) -> String {
    let score = |seat: usize, sign| {
        let clock = table
            .time_control()
            .map(|_| format!(", {}", locale::clock(table.players()[seat].time_left)))
            .unwrap_or_default();
        format!(
            "{sign} {} ({}{clock})",
            texts.seat(table, seat),
            texts.score_wins(table.wins(seat))
        )
    };
    let (players, board) = match table.game() {
        Game::Five(game) => (
            Mark::ALL.map(|mark| score(table.seat_of(mark), mark.to_string())).join("   "),
            five(game),
        ),
        Game::Swamp { game, .. } => {
            let view = game.position().view();
            let player = |seat: usize| {
                format!(
                    "{}{}",
                    score(seat, format!("[{}]", seat + 1)),
                    lane(view, seat, texts).unwrap_or_default()
                )
            };
            let mut lines: Vec<_> = (0..table.players().len()).map(player).collect();
            lines.push(texts.swamp_round(view.round()));
            let pieces = Area::all()
                .filter_map(|area| Some((area, format!("[{}]", view.occupant(area)? + 1))));
            (lines.join("\n"), view.board().drawn_with(pieces))
        }
    };
    let mut lines = vec![String::new(), texts.table_summary(table)];
    lines.extend(texts.opening_summary(table));
    lines.extend(texts.handicap_summary(table));
    lines.extend([players, board]);
    lines.join("\n")
}

/// What the player can do beyond the plain, and how to type it.
pub fn choices(table: &Table, texts: &Texts) -> Vec<String> {
    match table.game() {
        Game::Five(game) if table.is_persons_turn() => {
            [threats(table, game.position(), texts), club_choices(game.position(), texts)].concat()
        }
        Game::Swamp { game, .. } => race_choices(game.position().view(), texts),
        Game::Five(_) => Vec::new(),
    }
}

/// Both sides' threats, on the turn of a player whose handicap is help.
fn threats(table: &Table, position: &Position, texts: &Texts) -> Vec<String> {
    if table.helped_seat() != table.seat_to_act() {
        return Vec::new();
    }
    let board = position.board();
    let threats = board.threats_in(board.setup().size().region());
    threats.iter().map(|threat| texts.threat(threat, table)).collect()
}

fn club_choices(position: &Position, texts: &Texts) -> Vec<String> {
    let mut lines = Vec::from_iter(texts.guidance(position, Look::Paper));
    match position.stage() {
        Some(Stage::ChooseSide { or: Some(Move::PlaceTwo) }) => lines.push(texts.text_take()),
        Some(Stage::ChooseSide { or: None }) => lines.push(texts.text_take_side()),
        Some(Stage::ChooseSide { .. }) => {
            lines.extend([texts.text_take_side(), texts.text_offer()])
        }
        Some(Stage::Declare { .. }) => lines.push(texts.text_declare()),
        Some(Stage::Offer { .. }) => lines.push(texts.text_offer()),
        Some(Stage::Keep) => {
            let size = position.board().setup().size();
            let offers: Vec<_> =
                position.offers().iter().map(|&cell| cell_name(cell, size)).collect();
            lines.push(texts.text_keep(offers.join(" ")));
        }
        _ if zone_to_show(position).is_some() => lines.push(texts.text_zone()),
        _ => {}
    }
    if position.seat_offered_draw().is_some() {
        lines.push(texts.text_accept_draw());
    }
    if position.follows_pass() {
        lines.push(texts.club_pass_ends());
    }
    lines
}

fn race_choices(view: View, texts: &Texts) -> Vec<String> {
    let mut lines = Vec::from_iter(texts.race_prompt(view));
    if view.is_under_way() {
        let moves = view.steps().map(swamp_game::Move::Step).chain([swamp_game::Move::EndTurn]);
        let names: Vec<_> =
            moves.map(|played| texts.typed_race_move(played, view.board())).collect();
        lines.push(texts.text_steps(names.join(", ")));
    } else if view.can_play_on() {
        lines.push(texts.text_play_on(texts.word_play_on()));
    }
    lines
}

fn zone_to_show(position: &Position) -> Option<Zone> {
    match position.stage()? {
        Stage::Place { zone: zone @ Zone::Within(_), .. } => Some(zone),
        _ => None,
    }
}

fn lane(view: View, seat: usize, texts: &Texts) -> Option<String> {
    let (start, pieces) =
        (view.start(seat)?, view.pieces(seat).map(|spot| texts.spot(spot, view.board())));
    Some(format!(
        ": {}",
        texts.text_lane(args::TextLane {
            goal: texts.start(start.opposite()),
            pieces: pieces.join(", "),
            start: texts.start(start)
        })
    ))
}

fn five(game: &club::Game) -> String {
    let position = game.position().board();
    let size = position.setup().size();
    let last = game.history().rev().find_map(Move::cell);
    let shown = match size.side() {
        Some(side) if side <= WINDOW as u32 => size.region(),
        _ => {
            let middle = size.region().grown(-WINDOW / 2).nearest(last.unwrap_or(size.centre()));
            Region { min: middle, max: middle }.grown(WINDOW / 2)
        }
    };
    // Where a foul loses, seeing it is part of the game.
    let are_fouls_refused = game.position().rules().fouls == club::Fouls::Refused;
    let forbidden = if are_fouls_refused { position.fouls_in(shown) } else { Vec::new() };
    let zone = zone_to_show(game.position());
    let columns: Vec<_> = (shown.min.x..=shown.max.x).map(|x| column_name(x, size)).collect();
    let width = columns.iter().map(String::len).max().unwrap_or(0).max(2) + 1;
    let margin = row_name(shown.min.y, size).len().max(row_name(shown.max.y, size).len());

    let mut lines = Vec::new();
    for y in (shown.min.y..=shown.max.y).rev() {
        let squares =
            shown.cells().filter(|cell| cell.y == y).map(|cell| match position.board().get(cell) {
                Some(mark) if Some(cell) == last => format!("[{mark}]"),
                Some(mark) => mark.to_string(),
                None if forbidden.contains(&cell) => "!".into(),
                None if game.position().offers().contains(&cell) => "?".into(),
                None if zone.is_some_and(|zone| zone.contains(cell, size.centre())) => "+".into(),
                None => ".".into(),
            });
        lines.push(row(&row_name(y, size), margin, squares, width));
    }
    lines.push(row("", margin, columns, width));
    lines.join("\n")
}

fn row(
    label: &str,
    margin: usize,
    items: impl IntoIterator<Item = String>,
    width: usize,
) -> String {
    let items: String = items.into_iter().map(|item| format!("{item:^width$}")).collect();
    format!("{label:>margin$} {}", items.trim_end())
}
