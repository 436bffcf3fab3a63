//! The loop that takes a model through the games.

use std::path::PathBuf;

use bondesjakk_engine::Situation;
use bondesjakk_engine::lab::{self, Board, Square};
use rand::seq::SliceRandom;

use crate::examples::{Collector, Example};
use crate::game_file::{self, RecordedTurn};
use crate::games;
use crate::losses::Losses;
use crate::outcome::Outcome;
use crate::variant::Variant;

/// Every so many games of a file are only used to check the fit.
const HELD_OUT: usize = 50;
const BATCH: usize = 1024;
/// A position takes fifty times the memory of its move, so only this many games are unpacked at once.
const GAMES_AT_ONCE: usize = 4000;
const WARM_UP_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// Files from self-play, or shards from record
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The rule of the files that name none
    #[arg(long, value_enum, default_value_t)]
    rule: Variant,
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(short, long)]
    pub output: PathBuf,
}

pub trait Model {
    type Square;
    /// The widest board that it can learn from.
    const MAX_SIDE: usize;

    /// What the model needs to know of each of `squares`, but for those with no mark in sight.
    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[Self::Square]>;
    /// Adds the example's gradient if `learn` is set.
    fn study(&mut self, example: &Example<Self::Square>, learn: bool) -> Losses;
    /// `pace` rises quickly to 1 and then falls to 0 over the training.
    fn step(&mut self, pace: f32);
}

struct Source {
    path: PathBuf,
    variant: Variant,
    empty_board: Board,
    games: Vec<Vec<RecordedTurn>>,
}

/// A file, and the number of a game in it.
type GameIn<'a> = (&'a Source, usize);

pub fn fit<M: Model>(model: &mut M, options: &Options) -> Outcome {
    let sources = options.games.iter().map(|path| read(path.clone(), options.rule));
    let sources = sources.collect::<Outcome<Vec<_>>>()?;
    if let Some(wide) = sources.iter().find(|source| source.empty_board.arena.width() > M::MAX_SIDE)
    {
        return Err(
            format!("{}: the board is wider than {}", wide.path.display(), M::MAX_SIDE).into()
        );
    }
    let all = sources.iter().flat_map(|source| (0..source.games.len()).map(move |n| (source, n)));
    let (held_out, mut training): (Vec<GameIn>, _) =
        all.partition(|(_, number)| number % HELD_OUT == HELD_OUT - 1);
    println!("{} games, and {} held out", training.len(), held_out.len());
    let (mut steps, mut games_done) = (0.0, 0);
    let games_to_do = (options.epochs * training.len()) as f32;
    for epoch in 0..options.epochs {
        let (mut rng, mut losses) = (games::generator(options.seed, epoch), MeanLosses::default());
        training.shuffle(&mut rng);
        for games in training.chunks(GAMES_AT_ONCE) {
            let mut examples = unpack(model, games)?;
            examples.shuffle(&mut rng);
            let games_a_batch = games.len() as f32 / examples.len().div_ceil(BATCH) as f32;
            for (number, batch) in examples.chunks_mut(BATCH).enumerate() {
                // So that the weights of one side stay in the cache.
                batch.sort_by_key(|example| (example.variant as u8, example.mover.index()));
                losses.study(model, batch, true);
                steps += 1.0;
                let done = (games_done as f32 + number as f32 * games_a_batch) / games_to_do;
                model.step((steps / WARM_UP_STEPS).min(1.0 - done));
            }
            games_done += games.len();
        }
        let mut checks = MeanLosses::default();
        for games in held_out.chunks(GAMES_AT_ONCE) {
            checks.study(model, &unpack(model, games)?, false);
        }
        let (losses, checks) = (losses.means(), checks.means());
        println!("epoch {}: value and move loss {losses:.4?}, held out {checks:.4?}", epoch + 1);
    }
    Ok(())
}

fn read(path: PathBuf, default_variant: Variant) -> Outcome<Source> {
    let file = game_file::read(&path)?;
    let variant = file.variant.unwrap_or(default_variant);
    let empty_board = lab::board(&Situation::from(&variant.empty_game(file.size)));
    Ok(Source { path, variant, empty_board, games: file.games })
}

fn unpack<M: Model>(model: &M, games: &[GameIn]) -> Outcome<Vec<Example<M::Square>>> {
    let describe = |board: &Board, squares: &[Square]| model.describe(board, squares);
    let mut collector = Collector { describe: &describe, examples: Vec::new() };
    for &(source, number) in games {
        collector
            .add_game(source.variant, source.empty_board.clone(), &source.games[number])
            .ok_or_else(|| {
                format!("{}: game {} is not legal", source.path.display(), number + 1)
            })?;
    }
    Ok(collector.examples)
}

#[derive(Default)]
struct MeanLosses {
    sums: [f64; 2],
    counts: [f64; 2],
}

impl MeanLosses {
    fn study<M: Model>(&mut self, model: &mut M, examples: &[Example<M::Square>], learn: bool) {
        for example in examples {
            let losses = model.study(example, learn);
            for (kind, counts) in [true, example.choices > 0].into_iter().enumerate() {
                self.sums[kind] += f64::from(losses[kind]);
                self.counts[kind] += f64::from(counts);
            }
        }
    }

    fn means(&self) -> [f64; 2] {
        [0, 1].map(|kind| self.sums[kind] / self.counts[kind])
    }
}
