//! Describes a saved game at the end of its main line.

use bondesjakk_core::{Mark, cell_name};
use club::{Ending, Move};
use locale::Texts;
use serde_json::{Value, json};
use table::{Game, Table};

use crate::source::Source;
use crate::{Failure, Output};

pub fn run(source: &Source, out: &mut Output) -> Result<(), Failure> {
    let (table, games) = source.load(out.texts)?;
    let mut facts = match table.game() {
        Game::Five(game) => five_facts(game),
        Game::Swamp { game, number } => swamp_facts(game, *number),
    };
    facts["players"] = table.players_by_side().iter().map(|player| player.name.as_str()).collect();
    facts["details"] = json!(table.details());
    if let Some(handicap) = handicap_facts(&table) {
        facts["handicap"] = handicap;
    }
    facts["positions"] = positions(&table).into();
    facts["games"] = games.into();
    out.result(&facts, |texts| text(&table, &facts, texts))
}

/// Those of the whole tree, with the start.
fn positions(table: &Table) -> usize {
    table.game().tree_len() + 1
}

fn five_facts(game: &club::Game) -> Value {
    let position = game.position().board();
    let setup = position.setup();
    let size = setup.size();
    let name = |cell| cell_name(cell, size);
    let word = |played: Move| {
        if played == Move::Pass { Some("pass".into()) } else { played.cell().map(name) }
    };
    json!({
        "game": "bondesjakk",
        "size": size.side(),
        "rule": setup.rule().key(),
        "length": setup.length(),
        "moves": game.history().filter_map(word).collect::<Value>(),
        "result": position.outcome().map(|outcome| match outcome.winner() {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => "draw",
        }),
        "ending": game.position().ending().map(ending_key),
        "opening_name": game.position().opening_name().map(|opening| opening.ascii_name()),
        "forbidden": position.forbidden_in(size.region()).into_iter().map(name).collect::<Value>(),
    })
}

fn handicap_facts(table: &Table) -> Option<Value> {
    let (handicap, size) = (table.handicap()?, table.game().setup()?.size());
    let marks: Value = table.extra_marks().into_iter().map(|cell| cell_name(cell, size)).collect();
    let side = if table.game().side_of(handicap.seat)? == Mark::X { "x" } else { "o" };
    Some(json!({ "side": side, "marks": marks, "help": handicap.help }))
}

fn ending_key(ending: Ending) -> &'static str {
    match ending {
        Ending::Foul(..) => "foul",
        Ending::Resignation(_) => "resignation",
        Ending::Time(_) => "time",
        Ending::FullBoard => "full-board",
        Ending::Passes => "passes",
        Ending::Agreement => "agreement",
        Ending::Row(_) => "row",
    }
}

fn swamp_facts(game: &swamp_game::Game, number: Option<u64>) -> Value {
    let view = game.position().view();
    let pieces = |seat| view.pieces(seat).map(|spot| swamp_game::spot_name(spot, view.board()));
    json!({
        "game": "swamp",
        "board": number,
        "rules": view.rules().key(),
        "moves": game.history().map(|played| swamp_game::move_name(played, view.board())).collect::<Value>(),
        "round": view.round(),
        "pieces": (0..view.players().count()).map(pieces).collect::<Vec<_>>(),
        "result": view.winner().map(|seat| seat + 1),
        "places": view.finishers().map(|seat| seat + 1).collect::<Value>(),
        "ending": view.winner().map(|_| "home"),
        "opening_name": null,
    })
}

fn text(table: &Table, facts: &Value, texts: &Texts) -> String {
    let words = |key| -> Vec<_> {
        facts[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
    };
    let moves = words("moves");
    let forbidden = words("forbidden");
    let colon = if moves.is_empty() { "" } else { ": " };
    let mut lines = vec![texts.pairing(table), texts.table_summary(table)];
    lines.extend(texts.opening_summary(table));
    lines.extend(texts.handicap_summary(table));
    for (key, value) in table.details() {
        lines.push(locale::one_line(&format!("{}: {value}", texts.detail(key))));
    }
    lines.push(format!("{}{colon}{}", texts.move_count(moves.len()), moves.join(" ")));
    if table.game().has_variations() {
        lines.push(texts.tree_size(texts.grouped(positions(table))));
    }
    if !forbidden.is_empty() {
        lines.push(texts.text_forbidden(forbidden.join(" ")));
    }
    lines.push(texts.status(table));
    lines.extend(texts.later_places(table, |seat| texts.seat(table, seat)));
    lines.join("\n")
}
