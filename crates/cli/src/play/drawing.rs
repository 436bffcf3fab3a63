//! The table as text.

use bondesjakk_core::{Game, Mark, Move, Region, column_name, row_name};
use controller::{AnyGame, Stage, Table};
use locale::Texts;
use swamp_board::Area;
use swamp_game::{View, spot_name};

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
        AnyGame::Five(game) => {
            (Mark::ALL.map(|mark| score(mark.index(), mark.to_string())).join("   "), five(game))
        }
        AnyGame::Swamp { game, .. } => {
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
    format!("\n{}\n{players}\n{board}", texts.summary(table.game()))
}

/// What the opening asks for; or the dice in Swamp, and the steps that they allow.
pub fn choices(table: &Table, texts: &Texts) -> Vec<String> {
    if let Some(stage) = table.stage() {
        return [texts.stage(stage)]
            .into_iter()
            .chain(matches!(stage, Stage::Deciding { .. }).then(|| texts.text_take()))
            .collect();
    }
    let Some(view) = table.game().as_swamp().map(|game| game.position().view()) else {
        return Vec::new();
    };
    let moves = view.steps().map(swamp_game::Move::Step).chain([swamp_game::Move::EndTurn]);
    let names: Vec<_> = moves.map(|played| swamp_game::move_name(played, view.board())).collect();
    let racing = view.start(0).is_some() && view.winner().is_none();
    texts
        .race_prompt(view)
        .into_iter()
        .chain(racing.then(|| texts.text_steps(names.join(" "))))
        .collect()
}

fn lane(view: View, seat: usize, texts: &Texts) -> Option<String> {
    let (start, pieces) =
        (view.start(seat)?, view.pieces(seat).map(|spot| spot_name(spot, view.board())));
    Some(format!(
        ": {}",
        texts.text_lane(texts.start(start.opposite()), pieces.join(" "), texts.start(start))
    ))
}

fn five(game: &Game) -> String {
    let position = game.position();
    let size = position.setup().size();
    let last = game.history().rev().find_map(Move::cell);
    let shown = match size.side() {
        Some(side) if side <= WINDOW as u32 => size.region(),
        _ => {
            let middle = size.region().grown(-WINDOW / 2).nearest(last.unwrap_or(size.centre()));
            Region { min: middle, max: middle }.grown(WINDOW / 2)
        }
    };
    let forbidden = position.forbidden_in(shown);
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
