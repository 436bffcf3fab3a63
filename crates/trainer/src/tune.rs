//! SPSA: every constant is nudged one way for one player and the other way for the other, and
//! then all move a little towards the winner's.

use rand::RngExt;

use crate::contestant::Contestant;
use crate::outcome::Outcome;
use crate::{duel, games, parallel};

const PAIRS_A_ROUND: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Contestant::parse)]
    start: Contestant,
    #[arg(long)]
    pairs: usize,
    /// The part of a step that two wins move a constant
    #[arg(long, default_value_t = 0.04)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &Options) -> Outcome {
    let mut current = options.start.clone();
    for first in (0..options.pairs).step_by(PAIRS_A_ROUND) {
        let nudge = |contestant: &mut Contestant, number: usize, amount: f32| {
            let mut signs = games::generator(!options.seed, number);
            for (_, value, step) in contestant.tuning.knobs() {
                *value += amount * if signs.random() { step } else { -step };
            }
        };
        let results = parallel::map(PAIRS_A_ROUND, options.threads, |pair| {
            let [mut up, mut down] = [current.clone(), current.clone()];
            nudge(&mut up, first + pair, 1.0);
            nudge(&mut down, first + pair, -1.0);
            duel::pair([&up, &down], options.seed, first + pair)
        });
        let rate = options.rate * (1.0 - 0.6 * first as f32 / options.pairs as f32);
        for (pair, [as_x, as_o]) in results.into_iter().enumerate() {
            nudge(&mut current, first + pair, rate * ((as_x + as_o) as f32 / 2.0 - 1.0));
        }
        let settings: Vec<_> = current
            .tuning
            .knobs()
            .into_iter()
            .map(|(name, value, _)| format!("{name}={value:.2}"))
            .collect();
        println!("{}", settings.join(","));
    }
    Ok(())
}
