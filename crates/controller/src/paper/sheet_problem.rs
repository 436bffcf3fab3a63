//! A position for a worksheet, and its answer.

use std::time::Duration;

use bondesjakk_core::{Cell, Game, Position};
use bondesjakk_engine::{Engine, Limits, Options, Solution, Stop};
use bondesjakk_formats::players_caption;
use table::Table;

use super::printout::names_by_side;

const MOST_ANSWER_MOVES: usize = 100;
const SOLVING_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq)]
pub struct SheetProblem {
    pub position: Position,
    pub caption: String,
    pub answer: SheetAnswer,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SheetAnswer {
    /// The moves of both sides.
    Line(Vec<Cell>),
    /// No moves came with the position, and the solver has yet to look.
    Sought,
    /// The solver found no win in its time.
    NotFound,
}

impl SheetProblem {
    /// The position that a table shows, with the main line that follows as its answer. None for Swamp,
    /// and for a game that is over.
    pub fn at(table: &Table) -> Option<Self> {
        let game = table.game().club_game().filter(|_| table.ending().is_none())?;
        let record = game.record();
        let line: Vec<_> = record
            .continuation(game.current())
            .filter_map(|id| record.played(id)?.on_board())
            .map_while(|played| played.cell())
            .take(MOST_ANSWER_MOVES)
            .collect();
        Some(Self {
            position: game.position().board().clone(),
            caption: players_caption(&names_by_side(table)),
            answer: if line.is_empty() { SheetAnswer::Sought } else { SheetAnswer::Line(line) },
        })
    }

    /// Looks for a forced win, for some seconds at most.
    pub fn seek_answer(&self, stop: &Stop) -> SheetAnswer {
        let situation = (&Game::new(self.position.clone())).into();
        match Engine::new(Options::default()).solve(&situation, Limits::time(SOLVING_TIME), stop) {
            Solution::Win(line) => SheetAnswer::Line(line),
            Solution::None | Solution::Unknown => SheetAnswer::NotFound,
        }
    }
}
