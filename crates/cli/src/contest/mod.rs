//! `match`: two engines play each opening from both sides.

mod entrant;
mod openings;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{Game, Move};
use bondesjakk_engine::ProgramError;
use club::Tally;
use entrant::{Entrant, Seated};
use locale::{Texts, args};
use serde_json::{Value, json};

use crate::progress::Progress;
use crate::setup_flags::SetupFlags;
use crate::{Failure, Output};

/// On a larger board, a game this long is called a draw.
const MAX_PLIES: usize = 500;

#[derive(clap::Args)]
pub struct Options {
    /// "builtin", a level from 1 to 8, or the path of a Gomocup engine
    #[arg(value_parser = Entrant::parse)]
    first: Entrant,
    /// The same for its opponent
    #[arg(value_parser = Entrant::parse)]
    second: Entrant,
    #[command(flatten)]
    setup: SetupFlags,
    /// Rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 100, value_name = "MS")]
    time: u32,
    /// For each of the second engine's moves [default: the same]
    #[arg(long, value_name = "MS")]
    second_time: Option<u32>,
    /// How late a Gomocup engine may be before it forfeits
    #[arg(long, default_value_t = 2000, value_name = "MS")]
    grace: u32,
    /// One opening a line [default: the moves given, or else three at random]
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    openings: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once it is clear which of two Elo differences is nearer the truth, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", value_parser = hypotheses, allow_hyphen_values = true)]
    sprt: Option<[f64; 2]>,
}

fn hypotheses(text: &str) -> Result<[f64; 2], &'static str> {
    let pair = text
        .split_once(',')
        .and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]));
    pair.filter(|[low, high]: &[f64; 2]| -2000.0 <= *low && low < high && *high <= 2000.0)
        .ok_or("expected two rising numbers, such as 0,10")
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let openings =
        openings::Openings::new(options.setup.game()?, options.openings.as_deref(), options.seed)?;
    let (mut tally, pairs) = (Tally::default(), options.games.div_ceil(2));
    let progress = Progress::new();
    for pair in 0..pairs {
        let opening = openings.get(pair);
        let mut points = [None; 2];
        for (first_side, points) in points.iter_mut().enumerate() {
            match play(
                options,
                opening.clone(),
                first_side,
                2 * u64::from(pair) + first_side as u64,
            ) {
                Ok(won) => *points = Some(won),
                Err((entry, error)) => {
                    let path = [&options.first, &options.second][entry].path();
                    let failure = Failure::Program { path, error: error.clone() };
                    if matches!(error, ProgramError::Start(_) | ProgramError::Unsupported) {
                        return Err(failure);
                    }
                    progress.step_aside(|| failure.report(out.texts));
                    tally.forfeits[entry] += 1;
                }
            }
        }
        tally.add(points);
        let (played, all) = (2 * u64::from(pair + 1), 2 * u64::from(pairs));
        let score = score_line(&tally, out.texts);
        let _ = progress.step_aside(|| writeln!(std::io::stderr(), "{played}/{all}  {score}"));
        progress.set(played as f32 / all as f32);
        if options
            .sprt
            .is_some_and(|hypotheses| tally.likelihood_ratio(hypotheses).abs() >= Tally::SPRT_BOUND)
        {
            break;
        }
    }
    drop(progress);
    let ratio = options.sprt.map(|hypotheses| tally.likelihood_ratio(hypotheses));
    out.result(&facts(&tally, ratio), |texts| {
        let lines = [
            score_line(&tally, texts),
            texts.tool_forfeits(args::ToolForfeits {
                first: tally.forfeits[0],
                second: tally.forfeits[1],
            }),
        ];
        let sprt = ratio.map(|ratio| {
            texts.tool_sprt(args::ToolSprt {
                bound: format!("{:.2}", Tally::SPRT_BOUND),
                ratio: format!("{ratio:.2}"),
            })
        });
        lines.into_iter().chain(sprt).collect::<Vec<_>>().join("\n")
    })
}

/// The first entrant's half points, or which entrant failed and how.
fn play(
    options: &Options,
    mut game: Game,
    first_side: usize,
    number: u64,
) -> Result<usize, (usize, ProgramError)> {
    let duration = |time: u32| Duration::from_millis(time.into());
    let seat = |entrant: &Entrant, time: u32, salt: u64| {
        Seated::new(
            entrant,
            game.position().setup(),
            duration(time),
            duration(options.grace),
            options.seed.rotate_left(32) ^ (2 * number + salt),
        )
    };
    let mut seated = [
        seat(&options.first, options.time, 0),
        seat(&options.second, options.second_time.unwrap_or(options.time), 1),
    ];
    while game.position().outcome().is_none() && game.ply() < MAX_PLIES {
        let entry = game.position().to_move().index() ^ first_side;
        let cell = seated[entry].play(&game).map_err(|error| (entry, error))?;
        game.play(Move::Place(cell))
            .map_err(|_| (entry, ProgramError::Illegal(format!("{},{}", cell.x, cell.y))))?;
    }
    let winner = game.position().outcome().and_then(|outcome| outcome.winner());
    Ok(winner.map_or(1, |mark| if mark.index() == first_side { 2 } else { 0 }))
}

fn score_line(tally: &Tally, texts: &Texts) -> String {
    let ([losses, draws, wins], [low, elo, high]) =
        (tally.games, tally.elo().map(|elo| format!("{elo:+.0}")));
    format!(
        "+{wins} ={draws} −{losses}: {}",
        texts.tool_match(args::ToolMatch {
            elo,
            high,
            low,
            share: format!("{:.1}", 100.0 * tally.share())
        })
    )
}

fn facts(tally: &Tally, ratio: Option<f64>) -> Value {
    let ([losses, draws, wins], [low, elo, high]) = (tally.games, tally.elo());
    let sprt = ratio.map(|ratio| json!({ "llr": ratio, "accepted": (ratio.abs() >= Tally::SPRT_BOUND).then_some(if ratio > 0.0 { "H1" } else { "H0" }) }));
    json!({ "wins": wins, "draws": draws, "losses": losses, "forfeits": tally.forfeits, "score": tally.share(), "elo": elo, "elo_low": low, "elo_high": high, "sprt": sprt })
}
