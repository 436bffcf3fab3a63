//! Positions to learn from, and the loop that goes through them.

use std::path::PathBuf;

use bondesjakk_core::Mark;
use bondesjakk_engine::Situation;
use bondesjakk_engine::lab::{self, Board, SCALE, Square, score, threat};
use rand::seq::SliceRandom;

use crate::game_file::{self, RecordedTurn};
use crate::games;
use crate::outcome::Outcome;
use crate::variant::Variant;

/// How much of a position's target comes from the next position's, and not from its own search.
const HINDSIGHT: f32 = 0.6;
/// Every so many games are only used to check the fit.
const HELD_OUT: usize = 50;
const BATCH: usize = 1024;

#[derive(clap::Args)]
pub struct Options {
    /// Files from self-play, or shards from record
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The rule that they were played by
    #[arg(long, value_enum, default_value_t)]
    pub rule: Variant,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(short, long)]
    pub output: PathBuf,
}

pub struct Example<S> {
    /// The moves to choose from come first, and the best of them at the very front.
    pub squares: Box<[S]>,
    /// How many moves there are to choose from; zero if the choice teaches nothing.
    pub choices: usize,
    /// The side to move's expected result.
    pub target: f32,
    pub mover: Mark,
}

/// The cross-entropies of the value and of the choice of move.
pub type Losses = [f32; 2];

pub trait Model {
    type Square;

    /// What the model needs to know of each of `squares`. The board is a freestyle one whatever the
    /// rule, since its patterns are the network's.
    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[Self::Square]>;
    /// Adds the example's gradient if `learn` is set.
    fn study(&mut self, example: &Example<Self::Square>, learn: bool) -> Losses;
    /// `pace` rises quickly to 1 and then falls to 0 over the training.
    fn step(&mut self, pace: f32);
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The loss, and its gradient by the logit.
pub fn value_loss(logit: f32, target: f32) -> (f32, f32) {
    let chance = sigmoid(logit).clamp(1e-6, 1.0 - 1e-6);
    (-target * chance.ln() - (1.0 - target) * (1.0 - chance).ln(), chance - target)
}

/// The loss when the first move is the best. The logits become its gradient.
pub fn choice_loss(logits: &mut [f32]) -> f32 {
    let Some(top) = logits.iter().copied().reduce(f32::max) else { return 0.0 };
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-20.0).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= sum);
    let loss = -logits[0].ln();
    logits[0] -= 1.0;
    loss
}

pub fn fit<M: Model>(model: &mut M, options: &Options) -> Outcome {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let mut game_count = 0;
    for path in &options.games {
        let file = game_file::parse(&std::fs::read_to_string(path)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        if let Some(played) = file.variant.filter(|&played| played != options.rule) {
            return Err(format!("{}: these games are {}", path.display(), played.name()).into());
        }
        let empty = [options.rule, Variant::Freestyle]
            .map(|variant| lab::board(&Situation::from(&variant.empty_game(file.size))));
        for (index, turns) in file.games.iter().enumerate() {
            let examples = if game_count % HELD_OUT == 0 { &mut held_out } else { &mut training };
            game_count += 1;
            collect(model, empty.clone(), turns, examples)
                .ok_or_else(|| format!("{}: game {} is not legal", path.display(), index + 1))?;
        }
    }
    println!("{} positions, and {} held out", training.len(), held_out.len());
    let (mut step, steps) = (0.0, (options.epochs * training.len().div_ceil(BATCH)) as f32);
    for epoch in 0..options.epochs {
        training.shuffle(&mut games::generator(options.seed, epoch));
        let mut sums = [0.0; 2];
        for batch in training.chunks(BATCH) {
            study_all(model, batch, true, &mut sums);
            step += 1.0;
            model.step((step / 100.0f32).min(1.0 - step / steps));
        }
        let mut checks = [0.0; 2];
        study_all(model, &held_out, false, &mut checks);
        let mean = |sums: [f64; 2], count: usize| sums.map(|sum| sum / count as f64);
        println!(
            "epoch {}: value and move loss {:.4?}, held out {:.4?}",
            epoch + 1,
            mean(sums, training.len()),
            mean(checks, held_out.len())
        );
    }
    Ok(())
}

fn study_all<M: Model>(
    model: &mut M,
    examples: &[Example<M::Square>],
    learn: bool,
    sums: &mut [f64; 2],
) {
    for example in examples {
        let losses = model.study(example, learn);
        (0..2).for_each(|kind| sums[kind] += f64::from(losses[kind]));
    }
}

fn targets(turns: &[RecordedTurn]) -> Vec<f32> {
    let mut targets = vec![0.5; turns.len()];
    for (index, turn) in turns.iter().enumerate().rev() {
        let Some((best, score)) = turn.best() else { continue };
        let own = sigmoid(score as f32 / SCALE);
        let next =
            targets.get(index + 1).filter(|_| turn.played == best && !score::is_decided(score));
        targets[index] = next.map_or(own, |next| own + HINDSIGHT * (1.0 - next - own));
    }
    targets
}

/// Takes the positions that the search would evaluate: none with a four, or an open four to play.
fn collect<M: Model>(
    model: &M,
    [mut board, mut freestyle]: [Board; 2],
    turns: &[RecordedTurn],
    examples: &mut Vec<Example<M::Square>>,
) -> Option<()> {
    for (turn, target) in turns.iter().zip(targets(turns)) {
        let mover = board.to_move();
        let settled = board.has(mover, threat::FIVE)
            || board.has(mover, threat::OPEN_FOUR)
            || board.has(mover.opponent(), threat::FIVE);
        if let Some((best, score)) = turn.best().filter(|_| !settled) {
            let mut moves = Vec::new();
            lab::generate(&mut board, threat::JOINS, &mut moves);
            moves.retain(|candidate| board.is_legal(candidate.square));
            let mut squares: Vec<_> = moves.iter().map(|candidate| candidate.square).collect();
            let found = squares.iter().position(|&square| board.arena.cell(square) == best);
            let choices = found
                .filter(|_| !score::is_lost(score) || score::plies(score) > Some(12))
                .map_or(0, |index| {
                    squares.swap(0, index);
                    squares.len()
                });
            let mut listed = vec![false; board.arena.len()];
            squares.iter().for_each(|&square| listed[square] = true);
            squares.extend(board.free_squares().filter(|&square| !listed[square]));
            let squares = model.describe(&freestyle, &squares);
            examples.push(Example { squares, choices, target, mover });
        }
        let square = board.arena.square(turn.played).filter(|&square| board.is_free(square))?;
        board.play(square);
        freestyle.play(square);
    }
    Some(())
}
