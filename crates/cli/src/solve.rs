use std::time::Duration;

use bondesjakk_core::cell_name;
use bondesjakk_engine::{Engine, Limits, Solution, Stop};
use serde_json::json;

use crate::setup_flags::SetupFlags;
use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupFlags,
    /// How long to look
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    time: u64,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let game = options.setup.problem()?;
    let solution = match game.position().outcome() {
        Some(_) => Solution::None,
        None => Engine::new(Default::default()).solve(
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
