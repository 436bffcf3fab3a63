//! SPSA: every constant is nudged one way for one player and the other way for the other, and
//! then all move a little towards the winner's.

use std::path::PathBuf;

use bondesjakk_core::BoardSize;
use bondesjakk_engine::lab::Tuning;
use rand::RngExt;

use crate::contestant::Contestant;
use crate::outcome::Outcome;
use crate::{duel, game_file, games, parallel};

const PAIRS_A_ROUND: usize = 8;
const GAMES_A_SHARD: usize = 200;

#[derive(clap::Args)]
pub struct Options {
    /// They take a pair of games each in turn. The constants begin as the first one's
    #[arg(required = true, value_parser = Contestant::parse)]
    players: Vec<Contestant>,
    #[arg(long)]
    pairs: usize,
    /// The part of a step that two wins move a constant
    #[arg(long, default_value_t = 0.03)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// A folder for the games, as shards to learn from
    #[arg(short, long)]
    output: Option<PathBuf>,
}

/// Prints the constants after each round, and in the end their mean over the last two thirds of the
/// rounds. That is far nearer the best than the last round's are.
pub fn run(options: &Options) -> Outcome {
    let (players, mut current) = (&options.players, options.players[0].tuning);
    let (mut rounds, mut unsaved) = (Vec::new(), vec![Vec::new(); players.len()]);
    let nudged = |mut tuning: Tuning, number: usize, amount: f32| {
        let mut signs = games::generator(!options.seed, number);
        for (_, value, step) in tuning.knobs() {
            *value += amount * if signs.random() { step } else { -step };
        }
        tuning
    };
    for first in (0..options.pairs).step_by(PAIRS_A_ROUND) {
        let pairs = parallel::map(PAIRS_A_ROUND, options.threads, |offset| {
            let number = first + offset;
            let [up, down] = [1.0, -1.0].map(|amount| Contestant {
                tuning: nudged(current, number, amount),
                ..players[number % players.len()].clone()
            });
            duel::pair([&up, &down], options.seed, number)
        });
        for (number, pair) in (first..).zip(pairs) {
            let lead = pair.points.iter().sum::<usize>() as f32 / 2.0 - 1.0;
            current = nudged(current, number, options.rate * lead);
            let Some(folder) = &options.output else { continue };
            let (player, size) = (number % players.len(), BoardSize::default());
            unsaved[player].extend(pair.games.map(|turns| game_file::game_line(&turns, size)));
            if unsaved[player].len() >= GAMES_A_SHARD {
                let variant = players[player].variant;
                let path = game_file::shard_path(folder, variant, options.seed, number);
                game_file::write_shard(
                    &path,
                    variant,
                    size,
                    &std::mem::take(&mut unsaved[player]),
                )?;
            }
        }
        println!("{}", settings(current));
        rounds.push(current);
    }
    println!("mean: {}", settings(mean(&rounds[rounds.len() / 3..])));
    Ok(())
}

fn mean(tunings: &[Tuning]) -> Tuning {
    let mut mean = Tuning::default();
    for (index, mut tuning) in tunings.iter().copied().enumerate() {
        for ((_, mean, _), (_, value, _)) in mean.knobs().into_iter().zip(tuning.knobs()) {
            *mean += (*value - *mean) / (index + 1) as f32;
        }
    }
    mean
}

fn settings(mut tuning: Tuning) -> String {
    let setting = |(name, value, _): (&str, &mut f32, f32)| format!("{name}={value:.3}");
    tuning.knobs().into_iter().map(setting).collect::<Vec<_>>().join(",")
}
