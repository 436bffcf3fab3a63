use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use bondesjakk_core::{Cell, Move};
use bondesjakk_engine::lab::{self, Evaluator, score, threat};
use bondesjakk_engine::{Situation, Stop};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::ChaCha8Rng};

use crate::contestant::Contestant;
use crate::games::{self, Turn};
use crate::{Outcome, parallel};

/// How often a plausible move is played instead of the best. The search meets many positions after
/// poor moves, so the evaluation must know them.
const EXPLORATION: f64 = 0.12;
const TEMPERATURE: f32 = 1.5;
/// Quiet late positions teach little and are slow to search.
const MAX_PLIES: usize = 110;
const BATCH: usize = 200;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Contestant::parse)]
    player: Contestant,
    #[arg(long)]
    games: usize,
    #[arg(long)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(short, long)]
    output: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let mut file = File::create(&options.output)?;
    for first in (0..options.games).step_by(BATCH) {
        let count = BATCH.min(options.games - first);
        let play = |game| {
            games::write(&play(&options.player, &mut games::generator(options.seed, first + game)))
        };
        file.write_all(parallel::map(count, options.threads, play).concat().as_bytes())?;
    }
    Ok(())
}

fn play(player: &Contestant, rng: &mut ChaCha8Rng) -> Vec<Turn> {
    let margin = if rng.random_bool(0.3) { 900 } else { 250 };
    let mut game = games::opening(rng, player, 300, margin);
    let mut turns: Vec<_> = game
        .history()
        .filter_map(Move::cell)
        .map(|played| Turn { played, searched: None })
        .collect();
    let mut engine = player.engine(rng.random());
    while game.position().outcome().is_none() && game.ply() < MAX_PLIES {
        let situation = Situation::from(&game);
        let analysis = engine.search(&situation, player.limits, &Stop::new());
        let Some(variation) = analysis.variations.first() else { break };
        let (best, score) = (variation.moves[0], lab::points(variation.score));
        let explores = !score::is_decided(score) && rng.random_bool(EXPLORATION);
        let played = explores.then(|| plausible(player, &situation, rng)).flatten().unwrap_or(best);
        turns.push(Turn { played, searched: Some((best, score)) });
        if game.play(Move::Place(played)).is_err() {
            break;
        }
    }
    turns
}

fn plausible(player: &Contestant, situation: &Situation, rng: &mut ChaCha8Rng) -> Option<Cell> {
    let (mut board, mut moves) = (lab::board(situation), Vec::new());
    lab::generate(&mut board, threat::JOINS, &mut moves);
    moves.retain(|candidate| board.is_legal(candidate.square));
    Evaluator::new(&player.weights, &board).rate(&board, &mut moves);
    let top = moves.iter().map(|candidate| candidate.logit).reduce(f32::max)?;
    let chosen =
        moves.choose_weighted(rng, |candidate| ((candidate.logit - top) / TEMPERATURE).exp());
    Some(board.arena.cell(chosen.ok()?.square))
}
