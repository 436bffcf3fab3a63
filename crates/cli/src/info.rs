//! Describes a saved game at the end of its main line.

use std::io::Write;
use std::path::PathBuf;

use bondesjakk_core::{Game, Mark, Move, cell_name};
use controller::{AnyGame, Problem, Table, save};
use locale::Texts;
use serde_json::{Value, json};

use crate::Failure;
use crate::setup_flags::rule_key;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
}

pub fn run(
    options: &Options,
    json: bool,
    texts: &Texts,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let mut table = save::load(&options.file)
        .map_err(|error| Failure::Problem(Problem::Load { path: options.file.clone(), error }))?;
    table.show_end_of_main_line();
    let mut facts = match table.game() {
        AnyGame::Five(game) => five_facts(game),
    };
    facts["players"] = table.players().iter().map(|player| player.name.as_str()).collect();
    if json {
        writeln!(out, "{facts}")?
    } else {
        write_text(&table, &facts, texts, out)?
    }
    Ok(())
}

fn five_facts(game: &Game) -> Value {
    let position = game.position();
    let (setup, size) = (position.setup(), position.setup().size());
    let name = |cell| cell_name(cell, size);
    json!({
        "game": "bondesjakk",
        "size": size.side(),
        "rule": rule_key(setup.rule()),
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

fn write_text(
    table: &Table,
    facts: &Value,
    texts: &Texts,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let words = |key| -> Vec<_> {
        facts[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
    };
    let (moves, forbidden) = (words("moves"), words("forbidden"));
    writeln!(out, "{}\n{}", texts.pairing(table), texts.summary(table.game()))?;
    writeln!(
        out,
        "{}{}{}",
        texts.move_count(moves.len()),
        if moves.is_empty() { "" } else { ": " },
        moves.join(" ")
    )?;
    if !forbidden.is_empty() {
        writeln!(out, "{}", texts.text_forbidden(forbidden.join(" ")))?;
    }
    writeln!(out, "{}", texts.status(table))
}
