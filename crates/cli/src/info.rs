//! Describes a saved game at the end of its main line.

use bondesjakk_core::{Game, Mark, Move, cell_name};
use controller::{AnyGame, Table};
use locale::Texts;
use serde_json::{Value, json};

use crate::source::Source;
use crate::{Failure, Output};

pub fn run(source: &Source, out: &mut Output) -> Result<(), Failure> {
    let (table, games) = source.load(out.texts)?;
    let mut facts = match table.game() {
        AnyGame::Five(game) => five_facts(game),
        AnyGame::Swamp { game, number } => swamp_facts(game, *number),
    };
    facts["players"] = table.players().iter().map(|player| player.name.as_str()).collect();
    facts["games"] = games.into();
    out.result(&facts, |texts| text(&table, &facts, texts))
}

fn five_facts(game: &Game) -> Value {
    let position = game.position();
    let (setup, size) = (position.setup(), position.setup().size());
    let name = |cell| cell_name(cell, size);
    json!({
        "game": "bondesjakk",
        "size": size.side(),
        "rule": setup.rule().key(),
        "length": setup.length(),
        "moves": game.history().filter_map(Move::cell).map(name).collect::<Value>(),
        "result": position.outcome().map(|outcome| match outcome.winner() {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => "draw",
        }),
        "forbidden": position.forbidden_in(size.region()).into_iter().map(name).collect::<Value>(),
    })
}

fn swamp_facts(game: &swamp_game::Game, number: Option<u64>) -> Value {
    let view = game.position().view();
    let pieces = |seat| view.pieces(seat).map(|spot| swamp_game::spot_name(spot, view.board()));
    json!({
        "game": "swamp",
        "board": number,
        "moves": game.history().map(|played| swamp_game::move_name(played, view.board())).collect::<Value>(),
        "round": view.round(),
        "pieces": (0..view.players().count()).map(pieces).collect::<Vec<_>>(),
        "result": view.winner().map(|seat| seat + 1),
    })
}

fn text(table: &Table, facts: &Value, texts: &Texts) -> String {
    let words = |key| -> Vec<_> {
        facts[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
    };
    let (moves, forbidden) = (words("moves"), words("forbidden"));
    let colon = if moves.is_empty() { "" } else { ": " };
    let mut lines = vec![
        texts.pairing(table),
        texts.summary(table.game()),
        format!("{}{colon}{}", texts.move_count(moves.len()), moves.join(" ")),
    ];
    lines.extend((!forbidden.is_empty()).then(|| texts.text_forbidden(forbidden.join(" "))));
    lines.push(texts.status(table));
    lines.join("\n")
}
