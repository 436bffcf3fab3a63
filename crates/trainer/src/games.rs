//! Games on 15×15: their openings, and the text file that holds them.

use std::fmt::Write;

use bondesjakk_core::{BoardSize, Cell, Game, Move, Position, Rule, Setup, cell_name, parse_cell};
use bondesjakk_engine::lab;
use bondesjakk_engine::{Limits, Situation, Stop};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::contestant::Contestant;

/// A game this long is called a draw.
pub const MAX_PLIES: usize = 160;

/// A move, and what the search thought of the position before it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Cell,
    /// The best move and its score; none in the opening.
    pub searched: Option<(Cell, i32)>,
}

/// A rule to train or test under.
#[derive(Clone, Copy, PartialEq, Default, clap::ValueEnum)]
pub enum Variant {
    #[default]
    Freestyle,
    Exact,
    Renju,
}

impl Variant {
    pub fn rule(self) -> Rule {
        match self {
            Self::Freestyle => Rule::Freestyle,
            Self::Exact => Rule::Exact,
            Self::Renju => Rule::Renju,
        }
    }

    pub fn empty_game(self) -> Game {
        let setup = Setup::new(BoardSize::default(), self.rule(), 5);
        Game::new(Position::new(setup.expect("every rule is played with five on 15×15")))
    }
}

/// Each game has a stream of its own, so that threads do not change the result.
pub fn generator(seed: u64, game: usize) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game as u64);
    rng
}

/// A few marks near each other, anywhere on the board, that `judge` scores within `margin` of even.
pub fn opening(rng: &mut ChaCha8Rng, judge: &Contestant, nodes: u64, margin: i32) -> Game {
    let mut engine = judge.engine(0);
    loop {
        let (middle, spread) =
            (Cell::new(rng.random_range(1..14), rng.random_range(1..14)), rng.random_range(2..=5));
        let (mut game, plies) = (judge.variant.empty_game(), rng.random_range(2..=8));
        while game.ply() < plies {
            let [x, y] = [middle.x, middle.y].map(|at| at + rng.random_range(-spread..=spread));
            let _ = game.play(Move::Place(Cell::new(x, y)));
        }
        let mut is_even = |nodes| {
            let analysis =
                engine.search(&Situation::from(&game), Limits::nodes(nodes), &Stop::new());
            analysis.variations.first().is_some_and(|best| lab::points(best.score).abs() <= margin)
        };
        if is_even(nodes / 10) && is_even(nodes) {
            return game;
        }
    }
}

/// One line: `h8` for an opening move, `i9:j9:-35` for the move played, the best and its score.
pub fn write(turns: &[Turn]) -> String {
    let name = |cell| cell_name(cell, BoardSize::default());
    let mut line = String::new();
    for turn in turns {
        let _ = match turn.searched {
            Some((best, score)) => write!(line, "{}:{}:{score} ", name(turn.played), name(best)),
            None => write!(line, "{} ", name(turn.played)),
        };
    }
    line + "\n"
}

pub fn read(line: &str) -> Option<Vec<Turn>> {
    let size = BoardSize::default();
    let cell = |word| parse_cell(word, size).filter(|&cell| size.contains(cell));
    let turn = |word| match str::split(word, ':').collect::<Vec<_>>()[..] {
        [played] => Some(Turn { played: cell(played)?, searched: None }),
        [played, best, score] => {
            Some(Turn { played: cell(played)?, searched: Some((cell(best)?, score.parse().ok()?)) })
        }
        _ => None,
    };
    line.split_whitespace().map(turn).collect()
}
