//! Many races between computers, each on a new board, with the seats going round.

use locale::args;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use swamp_board::{Board, Players};
use swamp_game::{Game, Level, Race, Rolls};

use crate::progress::Progress;
use crate::{Failure, Output};

/// A race that is still going after this is called unfinished.
const MAX_ROUNDS: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// Two or three levels from 1 to 3, such as 3,2
    #[arg(long, value_parser = entries)]
    players: Entries,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone)]
struct Entries(Players, Vec<Level>);

fn entries(text: &str) -> Result<Entries, &'static str> {
    let levels: Option<Vec<_>> =
        text.split(',').map(|level| Level::new(level.trim().parse().ok()?)).collect();
    levels
        .and_then(|levels| Some(Entries(Players::new(levels.len())?, levels)))
        .ok_or("expected two or three levels from 1 to 3")
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let Entries(players, levels) = &options.players;
    let (mut wins, mut seat_wins, mut rounds) =
        (vec![0u32; levels.len()], vec![0u32; levels.len()], Vec::new());
    let progress = Progress::new();
    for number in 0..options.games as usize {
        progress.set(number as f32 / options.games as f32);
        let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
        rng.set_stream(number as u64);
        let entry = |seat: usize| (seat + number) % levels.len();
        if let Some((seat, round)) = race(*players, |seat| levels[entry(seat)], &mut rng) {
            wins[entry(seat)] += 1;
            seat_wins[seat] += 1;
            rounds.push(round);
        }
    }
    drop(progress);
    rounds.sort_unstable();
    let (median, most) =
        (rounds.get(rounds.len() / 2).copied().unwrap_or(0), rounds.last().copied().unwrap_or(0));
    let unfinished = options.games as usize - rounds.len();
    let facts = json!({ "games": options.games, "wins": wins, "seat_wins": seat_wins, "median_rounds": median, "max_rounds": most, "unfinished": unfinished });
    let list = |counts: &[u32]| counts.iter().map(u32::to_string).collect::<Vec<_>>().join(" – ");
    out.result(&facts, |texts| {
        format!(
            "{}\n{}",
            texts.tool_swamp_wins(args::ToolSwampWins {
                seats: list(&seat_wins),
                wins: list(&wins)
            }),
            texts.tool_swamp_rounds(args::ToolSwampRounds { median, most, unfinished })
        )
    })
}

/// The winning seat and the round.
fn race(
    players: Players,
    level: impl Fn(usize) -> Level,
    rng: &mut ChaCha8Rng,
) -> Option<(usize, usize)> {
    let mut game = Game::new(Race::new(Board::deal(rng), players, Rolls::new(rng.random())));
    loop {
        let view = game.position().view();
        if view.winner().is_some() || view.round() > MAX_ROUNDS {
            return Some((view.winner()?, view.round()));
        }
        for played in level(view.seat()).plan(view, rng) {
            game.play(played).ok()?;
        }
    }
}
