use bondesjakk_core::{Game, Move};
use bondesjakk_engine::lab::score;
use bondesjakk_engine::{Situation, Stop};
use club::Tally;
use rand::RngExt;

use crate::contestant::Contestant;
use crate::game_file::{self, RecordedTurn, ScoredMove};
use crate::games::Strewing;
use crate::outcome::Outcome;
use crate::{games, parallel};

const PAIRS_BETWEEN_LOOKS: usize = 16;
/// Of the games in which both sides see such a lead, 99 in 100 are won.
const DECISIVE_POINTS: i32 = 600;
const EARLIEST_DRAW: usize = 80;
const EVEN_PLIES: usize = 12;
const EVEN_POINTS: i32 = 60;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Contestant::parse)]
    first: Contestant,
    #[arg(value_parser = Contestant::parse)]
    second: Contestant,
    /// The most openings, each played from both sides
    #[arg(long, default_value_t = 200)]
    pairs: usize,
    /// Stop as soon as one of these two leads in Elo is clearly the likelier
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &Options) -> Outcome {
    if options.first.variant != options.second.variant {
        return Err("the two must play by one rule".into());
    }
    let mut tally = Tally::default();
    let mut verdict = String::new();
    for first in (0..options.pairs).step_by(PAIRS_BETWEEN_LOOKS) {
        let count = PAIRS_BETWEEN_LOOKS.min(options.pairs - first);
        let play = |number| pair([&options.first, &options.second], options.seed, first + number);
        for pair in parallel::map(count, options.threads, play) {
            tally.add(pair.points.map(Some));
        }
        if let Some(&[low, high]) = options.sprt.as_deref() {
            let ratio = tally.likelihood_ratio([low, high]);
            verdict = format!(", log-likelihood ratio {ratio:.2}: {}", verdict_on(ratio));
            if ratio.abs() >= Tally::SPRT_BOUND {
                break;
            }
        }
    }
    let ([low, elo, high], games) = (tally.elo(), tally.games.iter().sum::<u32>());
    let percent = 100.0 * tally.share();
    println!("{percent:.1}% of {games} games: {elo:+.0} Elo ({low:+.0} to {high:+.0}){verdict}");
    Ok(())
}

fn verdict_on(ratio: f64) -> &'static str {
    if ratio >= Tally::SPRT_BOUND {
        "passed"
    } else if ratio <= -Tally::SPRT_BOUND {
        "failed"
    } else {
        "undecided"
    }
}

/// Two games from one even opening, with the first contestant as X and then as O.
pub struct Pair {
    /// The first contestant's half points.
    pub points: [usize; 2],
    pub games: [Vec<RecordedTurn>; 2],
}

pub fn pair(contestants: [&Contestant; 2], seed: u64, number: usize) -> Pair {
    let mut rng = games::generator(seed, number);
    let opening =
        games::opening(&mut rng, contestants[1], Default::default(), Strewing::OPENING, 3000, 120);
    let [first, second] = contestants;
    let mut games = [(); 2].map(|()| game_file::opening_turns(&opening));
    let as_x = play([first, second], opening.clone(), rng.random(), &mut games[0]);
    let as_o = 2 - play([second, first], opening, rng.random(), &mut games[1]);
    Pair { points: [as_x, as_o], games }
}

/// X's half points.
fn play(
    sides: [&Contestant; 2],
    mut game: Game,
    seed: u64,
    turns: &mut Vec<RecordedTurn>,
) -> usize {
    let mut engines = sides.map(|side| side.engine(seed));
    while game.position().outcome().is_none() && game.ply() < games::MAX_PLIES {
        let side = game.position().to_move().index();
        let analysis =
            engines[side].search(&Situation::from(&game), sides[side].limits, &Stop::new());
        let scored = game_file::scored_moves(&analysis);
        let Some(&ScoredMove { cell: played, points, .. }) = scored.first() else { break };
        turns.push(RecordedTurn { played, scored });
        if points < 0 && (score::is_proved(points) || is_won_by_agreement(turns)) {
            return 2 * side;
        } else if game.play(Move::Place(played)).is_err() || is_dead_draw(turns) {
            break;
        }
    }
    game.position()
        .outcome()
        .and_then(|end| end.winner())
        .map_or(1, |winner| 2 - 2 * winner.index())
}

/// Whether the side that has just moved is far behind, as both see it.
fn is_won_by_agreement(turns: &[RecordedTurn]) -> bool {
    let [.., leader, last] = turns else { return false };
    leader.best().is_some_and(|(_, points)| points >= DECISIVE_POINTS)
        && last.best().is_some_and(|(_, points)| points <= -DECISIVE_POINTS)
}

/// Whether both sides have long seen a late game as even. Playing it out would only take time.
fn is_dead_draw(turns: &[RecordedTurn]) -> bool {
    let is_even =
        |turn: &RecordedTurn| turn.best().is_some_and(|(_, points)| points.abs() <= EVEN_POINTS);
    turns.len() >= EARLIEST_DRAW && turns.iter().rev().take(EVEN_PLIES).all(is_even)
}
