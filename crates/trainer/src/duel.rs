use bondesjakk_core::{Game, Move};
use bondesjakk_engine::lab::{self, score};
use bondesjakk_engine::{Situation, Stop};
use rand::RngExt;

use crate::contestant::Contestant;
use crate::{Outcome, games, parallel};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Contestant::parse)]
    first: Contestant,
    #[arg(value_parser = Contestant::parse)]
    second: Contestant,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 200)]
    pairs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &Options) -> Outcome {
    let shares = parallel::map(options.pairs, options.threads, |number| {
        pair([&options.first, &options.second], options.seed, number)
    });
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let error =
        1.96 * shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    let elo = |share: f64| -400.0 * (1.0 / share.clamp(1e-3, 0.999) - 1.0).log10();
    println!(
        "{:.1}% of {} games: {:+.0} Elo ({:+.0} to {:+.0})",
        100.0 * mean,
        2.0 * count,
        elo(mean),
        elo(mean - error),
        elo(mean + error)
    );
    Ok(())
}

/// The first contestant's share of the points from an even opening played from both sides.
pub fn pair(contestants: [&Contestant; 2], seed: u64, number: usize) -> f64 {
    let mut rng = games::generator(seed, number);
    let opening = games::opening(&mut rng, contestants[1], 3000, 120);
    let [first, second] = contestants;
    (play([first, second], opening.clone(), rng.random()) + 1.0
        - play([second, first], opening, rng.random()))
        / 2.0
}

/// X's points.
fn play(sides: [&Contestant; 2], mut game: Game, seed: u64) -> f64 {
    let mut engines = sides.map(|side| side.engine(seed));
    while game.position().outcome().is_none() && game.ply() < games::MAX_PLIES {
        let side = game.position().to_move().index();
        let analysis =
            engines[side].search(&Situation::from(&game), sides[side].limits, &Stop::new());
        let Some(best) = analysis.variations.first() else { break };
        let points = lab::points(best.score);
        if points < 0 && score::is_proved(points) {
            return side as f64;
        } else if game.play(Move::Place(best.moves[0])).is_err() {
            break;
        }
    }
    game.position()
        .outcome()
        .and_then(|end| end.winner())
        .map_or(0.5, |winner| 1.0 - winner.index() as f64)
}
