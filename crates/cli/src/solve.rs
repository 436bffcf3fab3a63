use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Game, cell_name};
use bondesjakk_engine::{Engine, Limits, Solution, Stop};
use serde_json::json;

use crate::setup_flags::SetupFlags;
use crate::source::Source;
use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    /// A game whose last position is the problem, in place of the flags
    #[arg(conflicts_with_all = ["size", "rule", "length", "moves"])]
    file: Option<PathBuf>,
    /// Which game of a file with several
    #[arg(long, default_value = "1", value_name = "N", requires = "file")]
    number: NonZeroUsize,
    #[command(flatten)]
    setup: SetupFlags,
    /// How long to look
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    time: u64,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let game = match &options.file {
        Some(file) => last_position(&Source::new(file.clone(), options.number), out)?,
        None => options.setup.problem()?,
    };
    let solution = match game.position().outcome() {
        Some(_) => Solution::None,
        None => engine(options.time).solve(
            &(&game).into(),
            Limits::time(Duration::from_millis(options.time)),
            &Stop::new(),
        ),
    };
    let name = |cell| cell_name(cell, game.position().setup().size());
    let line: Vec<_> = solution.clone().line().into_iter().flatten().map(name).collect();
    let (outcome, text) = match solution {
        Solution::Win(_) => ("win", out.texts.tool_solve_win(line.join(" "))),
        Solution::None => ("none", out.texts.tool_solve_none()),
        Solution::Unknown => ("unknown", out.texts.tool_solve_unknown()),
    };
    out.result(&json!({ "outcome": outcome, "line": line }), |_| text)
}

fn engine(milliseconds: u64) -> Engine {
    // A proof grows by about this much in a millisecond.
    const BYTES_A_MILLISECOND: u64 = 80_000;
    let mut options = bondesjakk_engine::Options::default();
    let wanted = milliseconds.saturating_mul(BYTES_A_MILLISECOND).min(1 << 30);
    options.memory = options.memory.max(wanted as usize);
    Engine::new(options)
}

/// A resignation or the like ends the game, but not the question of who was winning.
fn last_position(source: &Source, out: &Output) -> Result<Game, Failure> {
    let (table, _) = source.load(out.texts)?;
    let mut game = table.game().marks().ok_or(Failure::NotFive)?;
    if game.position().outcome().is_some()
        && game.last_move().is_some_and(|last| last.cell().is_none())
    {
        game.go_to(game.ply() - 1);
    }
    Ok(game)
}
