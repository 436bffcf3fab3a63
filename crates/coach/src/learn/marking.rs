//! Judging a pupil's move, and saying what is wrong with it.

use super::winning_move::best_defence;
use bondesjakk_core::{Cell, Game, Mark, Move, Position, Region, ThreatKind};
use bondesjakk_engine::{Engine, Limits, Stop};

use super::task::{Aim, Task};
use super::verdict::{Judgement, Mistake, Verdict};
use crate::purpose::threats_through;

const PROOF_NODES: u64 = 200_000;
const REPLY_NODES: u64 = 20_000;
/// How many moves a win may take and still be pointed out to a pupil.
const PLAIN_WIN: usize = 3;

impl Task {
    /// `game` began at the task's position, and stands after a move of the pupil's.
    pub fn mark(&self, game: &Game, stop: &Stop) -> Verdict {
        self.judge(game, stop).verdict()
    }

    /// As [`mark`](Self::mark), but it says so if it cannot tell. In a book it may take several seconds.
    pub fn judge(&self, game: &Game, stop: &Stop) -> Judgement {
        if let Some(terms) = &self.book {
            return terms.judge(game, stop);
        }
        Judgement::Certain(Marker { task: self, engine: crate::engine(0), stop }.verdict(game))
    }

    /// A right move for the pupil, who is to move in `game`. In a book there may be none to find.
    pub fn right_move(&self, game: &Game, stop: &Stop) -> Option<Cell> {
        if let Some(terms) = &self.book {
            return terms.right_move(game, stop);
        }
        let mut marker = Marker { task: self, engine: crate::engine(0), stop };
        if matches!(self.aim, Aim::Win | Aim::WinInTime) {
            return (1..=self.puzzle.moves).find_map(|moves| marker.win(game.position(), moves));
        }
        likely_squares(game.position()).into_iter().find(|&cell| {
            let mut game = game.clone();
            game.play(Move::Place(cell)).is_ok() && marker.verdict(&game) == Verdict::Solved
        })
    }
}

struct Marker<'a> {
    task: &'a Task,
    engine: Engine,
    stop: &'a Stop,
}

impl Marker<'_> {
    fn verdict(&mut self, game: &Game) -> Verdict {
        let position = game.position();
        let Some(played) = game.last_move().and_then(Move::cell) else {
            return Verdict::Wrong(Mistake::NoThreat);
        };
        if position.outcome().is_some_and(|outcome| outcome.winner() == Some(self.pupil())) {
            return Verdict::Solved;
        }
        if let Some(five) = self.win(position, 1) {
            return Verdict::Wrong(Mistake::AllowsFive(five));
        }
        match self.task.aim {
            Aim::Make(kind) => {
                let made = threats_through(position, played);
                if made.iter().any(|threat| threat.kind == kind) {
                    Verdict::Solved
                } else {
                    Verdict::Wrong(Mistake::NotMade(kind))
                }
            }
            Aim::Defend => self.defence(position, played),
            Aim::Win => match best_defence(game, self.stop) {
                Ok(reply) => Verdict::GoOn(reply),
                Err(reply) => Verdict::Wrong(self.failed_attack(position, played, reply)),
            },
            Aim::WinInTime => self.timed_attack(game, played),
        }
    }

    fn defence(&mut self, position: &Position, played: Cell) -> Verdict {
        let moves = self.task.puzzle.moves;
        let four = threats_through(position, played)
            .into_iter()
            .find(|threat| threat.kind == ThreatKind::Four);
        let Some(block) = four.and_then(|four| four.squares.first().copied()) else {
            return match self.win(position, moves) {
                Some(reply) => Verdict::Wrong(Mistake::AllowsWin(reply)),
                None => Verdict::Solved,
            };
        };
        // A four only puts the danger off, unless the danger is gone once the four is blocked.
        let mut marks: Vec<_> = position.board().marks().collect();
        marks.push((block, position.to_move()));
        match Position::arranged(position.setup(), &marks, position.to_move()) {
            Ok(blocked) if self.win(&blocked, moves).is_some() => Verdict::GoOn(block),
            _ => Verdict::Solved,
        }
    }

    fn timed_attack(&mut self, game: &Game, played: Cell) -> Verdict {
        let moves_left = self.task.puzzle.moves.saturating_sub(game.ply().div_ceil(2));
        if moves_left == 0 {
            return Verdict::Wrong(Mistake::MissedFive);
        }
        if let Some(reply) = self.longest_defence(game, moves_left) {
            return Verdict::GoOn(reply);
        }
        if self.longest_defence(game, moves_left + PLAIN_WIN).is_some() {
            return Verdict::Wrong(Mistake::Slow);
        }
        let reply = self.engine.search(&game.into(), Limits::nodes(REPLY_NODES), self.stop).best();
        Verdict::Wrong(self.failed_attack(game.position(), played, reply))
    }

    fn failed_attack(&mut self, position: &Position, played: Cell, reply: Option<Cell>) -> Mistake {
        if let Some(win) = self.win(position, PLAIN_WIN) {
            return Mistake::AllowsWin(win);
        }
        match reply {
            Some(reply) if !threats_through(position, played).is_empty() => Mistake::Stopped(reply),
            _ => Mistake::NoThreat,
        }
    }

    /// The first move of a win within `moves` for the side to move.
    fn win(&mut self, position: &Position, moves: usize) -> Option<Cell> {
        let situation = (&Game::new(position.clone())).into();
        self.engine.solve(&situation, limits(2 * moves - 1), self.stop).line()?.first().copied()
    }

    /// None unless the pupil wins within `moves` more against every defence.
    fn longest_defence(&mut self, game: &Game, moves: usize) -> Option<Cell> {
        self.engine
            .solve_defence(&game.into(), limits(2 * moves), self.stop)
            .line()?
            .first()
            .copied()
    }

    fn pupil(&self) -> Mark {
        self.task.puzzle.position.to_move()
    }
}

fn limits(plies: usize) -> Limits {
    let mut limits = Limits::nodes(PROOF_NODES);
    limits.depth = Some(plies as u32);
    limits
}

/// The free squares near the marks, those with the most neighbours first.
fn likely_squares(position: &Position) -> Vec<Cell> {
    let board = position.board();
    let Some(region) = Region::around(board.marks().map(|(cell, _)| cell)) else {
        return Vec::new();
    };
    let mut squares: Vec<_> = region.grown(2).cells().filter(|&cell| board.is_free(cell)).collect();
    let neighbours = |cell| board.marks_in(Region { min: cell, max: cell }.grown(1)).count();
    squares.sort_by_key(|&cell| std::cmp::Reverse(neighbours(cell)));
    squares
}
