//! Many races between computers, each on a new board, with the seats going round.

use locale::args;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use swamp_board::{Board, Players};
use swamp_game::{Game, Level, Race, RaceRules, Rolls};

use super::tally::{Share, Tally};
use crate::progress::Progress;
use crate::setup_flags::race_rules;
use crate::{Failure, Output};

/// A race that is still going after this is called unfinished.
const MAX_ROUNDS: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// Two to four levels from 1 to 3, such as 3,2
    #[arg(long, value_parser = entries)]
    players: Entries,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// classic or lively
    #[arg(long, value_name = "RULES", default_value = "classic", value_parser = race_rules)]
    swamp_rules: RaceRules,
}

#[derive(Clone)]
struct Entries(Players, Vec<Level>);

fn entries(text: &str) -> Result<Entries, &'static str> {
    let levels: Option<Vec<_>> =
        text.split(',').map(|level| Level::new(level.trim().parse().ok()?)).collect();
    levels
        .and_then(|levels| Some(Entries(Players::new(levels.len())?, levels)))
        .ok_or("expected two to four levels from 1 to 3")
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let Entries(players, levels) = &options.players;
    let (mut wins, mut seat_wins, mut rounds) =
        (vec![0u32; levels.len()], vec![0u32; levels.len()], Vec::new());
    let mut tally = Tally::default();
    let progress = Progress::new();
    for number in 0..options.games as usize {
        progress.set(number as f32 / options.games as f32);
        let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
        rng.set_stream(number as u64);
        let entry = |seat: usize| (seat + number) % levels.len();
        let game = race(*players, options.swamp_rules, |seat| levels[entry(seat)], &mut rng);
        tally.add(&game);
        if let Some(seat) = game.position().view().winner() {
            wins[entry(seat)] += 1;
            seat_wins[seat] += 1;
            rounds.push(game.position().view().round());
        }
    }
    drop(progress);
    rounds.sort_unstable();
    let (median, most) =
        (rounds.get(rounds.len() / 2).copied().unwrap_or(0), rounds.last().copied().unwrap_or(0));
    let unfinished = options.games as usize - rounds.len();
    let facts = json!({
        "games": options.games,
        "wins": wins,
        "seat_wins": seat_wins,
        "median_rounds": median,
        "max_rounds": most,
        "unfinished": unfinished,
        "turns_with_meeting": tally.turns_with_meeting.fraction(),
        "unused_dice": tally.unused_dice.fraction(),
        "half_time_leader_wins": tally.half_time_leader_wins.fraction(),
    });
    let list = |counts: &[u32]| counts.iter().map(u32::to_string).collect::<Vec<_>>().join(" – ");
    out.result(&facts, |texts| {
        let percent = |share: Share| texts.percent((100.0 * share.fraction()).round() as u32);
        let lines = [
            texts.tool_swamp_wins(args::ToolSwampWins {
                seats: list(&seat_wins),
                wins: list(&wins),
            }),
            texts.tool_swamp_rounds(args::ToolSwampRounds { median, most, unfinished }),
            texts.tool_swamp_shares(args::ToolSwampShares {
                leader: percent(tally.half_time_leader_wins),
                meetings: percent(tally.turns_with_meeting),
                unused: percent(tally.unused_dice),
            }),
        ];
        lines.join("\n")
    })
}

/// Played to its end, or as far as it goes.
fn race(
    players: Players,
    rules: RaceRules,
    level: impl Fn(usize) -> Level,
    rng: &mut ChaCha8Rng,
) -> Game {
    let race = Race::with_rules(Board::deal(rng), players, Rolls::new(rng.random()), rules);
    let mut game = Game::new(race);
    while game.position().view().round() <= MAX_ROUNDS {
        let view = game.position().view();
        let turn = level(view.seat()).plan(view, rng);
        if turn.is_empty() || turn.into_iter().any(|played| game.play(played).is_err()) {
            break;
        }
    }
    game
}
