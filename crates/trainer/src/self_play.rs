use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use bondesjakk_core::{BoardSize, Cell, Move};
use bondesjakk_engine::lab::{self, Evaluator, score, threat};
use bondesjakk_engine::{AnalysisRequest, Limits, Situation, Stop};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::contestant::Contestant;
use crate::game_file::{self, RecordedTurn, ScoredMove};
use crate::games::Strewing;
use crate::outcome::Outcome;
use crate::{games, parallel};

/// How often a plausible move is played instead of the best. The search meets many positions after
/// poor moves, so the evaluation must know them.
const EXPLORATION: f64 = 0.12;
const TEMPERATURE: f32 = 1.5;
/// Quiet late positions teach little and are slow to search.
const MAX_PLIES: usize = 110;
/// The share of the games that begin from a composition, and of those that may begin unevenly.
const COMPOSED: f64 = 0.2;
const UNEVEN: f64 = 0.4;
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
        let line = |game| {
            let mut rng = games::generator(options.seed, first + game);
            let size = BoardSize::default();
            game_file::game_line(&play(&options.player, size, None, &mut rng), size)
        };
        file.write_all(parallel::map(count, options.threads, line).concat().as_bytes())?;
    }
    Ok(())
}

/// A longer search of some of the moves, which scores several candidates. Their scores are a soft
/// target: they tell a close second from a blunder.
#[derive(Clone, Copy, clap::Args)]
pub struct DeepSearch {
    /// The share of the moves that get the longer search
    #[arg(long = "deep-share", default_value_t = 0.25)]
    pub share: f64,
    /// The nodes of that search
    #[arg(long = "deep-nodes", default_value_t = 15_000)]
    pub nodes: u64,
    /// How many moves it scores
    #[arg(long = "deep-moves", default_value_t = 4)]
    pub moves: usize,
}

pub fn play(
    player: &Contestant,
    size: BoardSize,
    deep_search: Option<DeepSearch>,
    rng: &mut ChaCha8Rng,
) -> Vec<RecordedTurn> {
    let (strewing, margin) = match rng.random::<f64>() {
        ..COMPOSED => (Strewing::COMPOSITION, 900),
        ..UNEVEN => (Strewing::OPENING, 900),
        _ => (Strewing::OPENING, 250),
    };
    let mut game = games::opening(rng, player, size, strewing, 300, margin);
    let mut turns = game_file::opening_turns(&game);
    let mut engine = player.engine(rng.random());
    let mut is_decided = false;
    while game.position().outcome().is_none() && game.ply() < MAX_PLIES {
        let situation = Situation::from(&game);
        // In a decided game the other candidates teach nothing.
        let analysis =
            match deep_search.filter(|deep| !is_decided && rng.random::<f64>() < deep.share) {
                Some(deep) => engine.analyse(
                    &situation,
                    Limits::nodes(deep.nodes),
                    &AnalysisRequest::best(deep.moves),
                    &Stop::new(),
                    |_| {},
                ),
                None => engine.search(&situation, player.limits, &Stop::new()),
            };
        let scored = game_file::scored_moves(&analysis);
        let Some(&ScoredMove { cell: best, points, .. }) = scored.first() else { break };
        is_decided = score::is_decided(points);
        let explores = !is_decided && rng.random_bool(EXPLORATION);
        let played = explores.then(|| plausible(player, &situation, rng)).flatten().unwrap_or(best);
        turns.push(RecordedTurn { played, scored });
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
