use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Cell, Game, cell_name};
use bondesjakk_engine::{Engine, Limits, Solution, Stop};
use coach::learn::book::{Means, Solutions, every_solution};
use serde_json::json;

use crate::progress::Progress;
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
    /// List every first move that wins by threats, each with its line
    #[arg(long)]
    all: bool,
    /// With --all: only wins where every move is a four
    #[arg(long, requires = "all")]
    fours: bool,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let game = match &options.file {
        Some(file) => last_position(&Source::new(file.clone(), options.number), out)?,
        None => options.setup.problem()?,
    };
    if options.all {
        return list_solutions(&game, options, out);
    }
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

fn list_solutions(game: &Game, options: &Options, out: &mut Output) -> Result<(), Failure> {
    let means = if options.fours { Means::Fours } else { Means::Threats };
    let time = Duration::from_millis(options.time);
    let (progress, mut first_moves) = (Progress::new(), 1);
    let Solutions { wins, undecided } =
        every_solution(game.position(), means, time, &Stop::new(), |so_far| {
            first_moves = so_far.undecided.len().max(first_moves);
            progress.set(1.0 - so_far.undecided.len() as f32 / first_moves as f32);
        });
    drop(progress);

    let size = game.position().setup().size();
    let names =
        |cells: &[Cell]| cells.iter().map(|&cell| cell_name(cell, size)).collect::<Vec<_>>();
    let lines: Vec<_> = wins.iter().map(|line| names(line)).collect();
    let undecided = names(&undecided);
    let (outcome, heading) = match (lines.len(), undecided.is_empty()) {
        (0, true) if options.fours => ("none", out.texts.solutions_none_by_fours()),
        (0, true) => ("none", out.texts.tool_solve_none()),
        (0, false) => ("unknown", out.texts.tool_solve_unknown()),
        (count, _) => ("win", out.texts.solutions_count(count)),
    };
    let solutions: Vec<_> =
        lines.iter().map(|line| json!({ "cell": line[0], "line": line })).collect();
    let facts = json!({
        "outcome": outcome,
        "line": lines.first().cloned().unwrap_or_default(),
        "solutions": solutions,
        "undecided": undecided,
    });
    out.result(&facts, |texts| {
        let mut rows = vec![heading];
        rows.extend(lines.iter().map(|line| format!("  {}", line.join(" "))));
        if !undecided.is_empty() {
            rows.push(texts.solutions_undecided(undecided.join(" ")));
        }
        rows.join("\n")
    })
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
