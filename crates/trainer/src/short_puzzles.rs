//! A beginner's puzzles, from the games of a low level.

use std::path::PathBuf;

use bondesjakk_core::{Game, Move, Threat, ThreatKind};
use bondesjakk_engine::{Engine, Level, Solution};
use coach::Puzzle;
use rand::RngExt;

use crate::games;
use crate::outcome::Outcome;
use crate::puzzles::{first_position, is_puzzle, solve};

const FEWEST_MARKS: usize = 8;
const MOST_MARKS: usize = 40;
/// A defence must hold against every win by threats of this many moves.
const SAFE_FOR: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// How many of each kind
    #[arg(long, default_value_t = 50)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(short, long)]
    output: PathBuf,
}

#[derive(Clone, Copy)]
enum Kind {
    WinInOne,
    WinInTwo,
    Stop(ThreatKind),
}

pub fn run(options: &Options) -> Outcome {
    let fours = options.each / 3;
    let wanted = [
        (Kind::WinInOne, "win", 1, options.each),
        (Kind::WinInTwo, "win", 2, options.each),
        (Kind::Stop(ThreatKind::Four), "defend", 1, fours),
        (Kind::Stop(ThreatKind::OpenThree), "defend", 2, options.each - fours),
    ];
    let level = Level::new(2).ok_or("no such level")?;
    let mut text = String::new();
    let mut games_played = 0;
    for (kind, aim, moves, count) in wanted {
        let mut puzzles = Vec::new();
        while puzzles.len() < count {
            games_played += 1;
            // Each puzzle has more marks to look among than the one before.
            let marks = FEWEST_MARKS + 20 * puzzles.len() / count..=MOST_MARKS;
            let seed = games::generator(options.seed, games_played).random();
            let found = first_position(level, marks, seed, |game, engine| kind.fits(game, engine));
            let puzzle = found.map(|position| Puzzle { position, moves });
            puzzles.extend(puzzle.filter(|puzzle| !puzzles.contains(puzzle)));
        }
        puzzles.sort_by_key(|puzzle| puzzle.position.board().len());
        text.extend(puzzles.iter().map(|puzzle| format!("{aim};{puzzle}\n")));
    }
    Ok(std::fs::write(&options.output, text)?)
}

impl Kind {
    fn fits(self, game: &Game, engine: &mut Engine) -> bool {
        let position = game.position();
        let threats = position.threats_in(position.setup().size().region());
        match (self, &threats[..]) {
            (Self::WinInOne, _) => solve(game, 1, engine).line().is_some(),
            (Self::WinInTwo, _) => is_puzzle(game, 2, engine),
            (Self::Stop(kind), [only]) if only.kind == kind && only.mark != position.to_move() => {
                solve(game, SAFE_FOR, engine) == Solution::None
                    && can_be_stopped(only, game, engine)
            }
            (Self::Stop(_), _) => false,
        }
    }
}

fn can_be_stopped(threat: &Threat, game: &Game, engine: &mut Engine) -> bool {
    threat.blocks.iter().any(|&block| {
        let mut game = game.clone();
        game.play(Move::Place(block)).is_ok() && solve(&game, SAFE_FOR, engine) == Solution::None
    })
}
