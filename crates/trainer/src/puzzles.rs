//! Puzzles from games between two middling levels, which leave wins about as people do.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use bondesjakk_core::{Game, Move, Position};
use bondesjakk_engine::{Engine, Level, Limits, Situation, Solution, Stop};
use coach::Puzzle;
use rand::RngExt;

use crate::games;
use crate::outcome::Outcome;
use crate::variant::Variant;

const MOVES: RangeInclusive<usize> = 3..=8;
/// Fewer marks make dull puzzles, and more make cluttered ones.
const MARKS: RangeInclusive<usize> = 10..=50;
const PROOF_NODES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    /// How many of each length
    #[arg(long, default_value_t = 55)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(short, long)]
    output: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let mut puzzles = Vec::<Puzzle>::new();
    for number in 0.. {
        let count = |moves: &usize| puzzles.iter().filter(|puzzle| puzzle.moves == *moves).count();
        let Some(moves) =
            MOVES.filter(|moves| count(moves) < options.each).cycle().nth(number % MOVES.count())
        else {
            break;
        };
        let found = find(moves, games::generator(options.seed, number).random());
        puzzles.extend(found.filter(|puzzle| !puzzles.contains(puzzle)));
    }
    puzzles.sort_by_key(|puzzle| (puzzle.moves, puzzle.position.board().len()));
    Ok(std::fs::write(
        &options.output,
        puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(),
    )?)
}

/// The first position of a game whose shortest win by threats takes `moves`.
fn find(moves: usize, seed: u64) -> Option<Puzzle> {
    let position =
        first_position(Level::new(4)?, MARKS, seed, |game, engine| is_puzzle(game, moves, engine))?;
    Some(Puzzle { position, moves })
}

/// Of a game that a level plays against itself.
pub fn first_position(
    level: Level,
    marks: RangeInclusive<usize>,
    seed: u64,
    is_wanted: impl Fn(&Game, &mut Engine) -> bool,
) -> Option<Position> {
    let (mut game, mut engine) =
        (Variant::Freestyle.empty_game(Default::default()), coach::engine(seed));
    while game.position().outcome().is_none() && game.ply() <= *marks.end() {
        if marks.contains(&game.ply()) && is_wanted(&game, &mut engine) {
            return Some(game.position().clone());
        }
        game.play(Move::Place(engine.play(&Situation::from(&game), level, &Stop::new())?)).ok()?;
    }
    None
}

pub fn solve(game: &Game, moves: usize, engine: &mut Engine) -> Solution {
    let mut limits = Limits::nodes(PROOF_NODES);
    limits.depth = Some(2 * moves as u32 - 1);
    engine.solve(&game.into(), limits, &Stop::new())
}

pub fn is_puzzle(game: &Game, moves: usize, engine: &mut Engine) -> bool {
    // If a four must be blocked, the first move is no question.
    let threats = game.position().threats_in(game.position().setup().size().region());
    threats.iter().all(|threat| threat.kind != bondesjakk_core::ThreatKind::Four)
        && solve(game, moves - 1, engine) == Solution::None
        && solve(game, moves, engine).line().is_some()
}
