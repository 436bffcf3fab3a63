//! The attacker's moves, and every defence that could matter.

use super::state::{INNER_NODES, SHORT_NODES, Solver};
use super::tree::{Reach, Unlisted};
use crate::eval::Candidate;
use crate::fours::Scope;
use crate::lines::Shape;
use crate::lines::threat::{BUILDS, FIVE, FOUR, JOINS};
use crate::search::moves;

/// Room for so many saves growing the list.
const USUAL_MOVES: usize = 64;

pub enum Expansion {
    /// For the attacker, in so many plies.
    Won(u32),
    Refuted,
    /// Unless there are more, any move that is not listed loses in `at_least` plies.
    Open {
        moves: Vec<Candidate>,
        at_least: u32,
        unlisted: Unlisted,
    },
    /// The attacker threatens no win by fours. The defender's first try is to pass.
    Quiet,
}

impl Solver<'_> {
    pub(super) fn attacks(&mut self, plies: u32, reach: Reach) -> Expansion {
        if let Some(win) =
            self.fours(Scope::Promising, plies, SHORT_NODES).filter(|win| win.plies <= plies)
        {
            return Expansion::Won(win.plies);
        } else if plies < 5 {
            return Expansion::Refuted;
        }
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        if reach != Reach::THREATS {
            moves::generate(&mut self.board, JOINS, &mut moves);
        } else if !moves::forced(&mut self.board, &mut moves) {
            self.list_threats(&mut moves);
        }
        let board = &mut self.board;
        moves.retain(|candidate| {
            board.is_legal(candidate.square) && !board.is_near_cut(candidate.square)
        });
        if moves.is_empty() {
            return Expansion::Refuted;
        }
        Expansion::Open { moves, at_least: 0, unlisted: Unlisted::None }
    }

    /// The moves that may threaten to win by fours: those that build, or that strengthen a four.
    fn list_threats(&mut self, moves: &mut Vec<Candidate>) {
        let (board, attacker) = (&self.board, self.board.to_move());
        self.squares.fill(board.scan_words(BUILDS, 0));
        board.scan(FOUR, 0, |four| {
            board.visit_neighbours(four, attacker, |other, shape| {
                self.squares.insert_if(other, shape >= Shape::Two);
            });
        });
        self.squares.for_each(|square| moves.push(Candidate { square, logit: 0.0 }));
    }

    pub(super) fn defences(&mut self, plies: u32, reach: Reach) -> Expansion {
        if plies < 2 || self.board.has(self.board.to_move(), FIVE) || self.board.free_count() < 2 {
            return Expansion::Refuted;
        }
        let counters =
            |solver: &mut Self| solver.fours(Scope::Promising, 25, INNER_NODES / 4).is_some();
        // At the root, an attacker who threatens nothing is still heard out.
        let allows_quiet = reach.quiet_moves > 0 || self.is_at_root();
        let (mut squares, is_unsure, at_least) = match self.board.defences(FIVE) {
            Some(blocks) => (blocks.iter().collect(), false, 2),
            None => match self.zone_of_fours(plies - 1, reach.rare) {
                Some((zone, at_least)) => (zone.squares, zone.is_unsure, at_least),
                None if allows_quiet && !counters(self) => return Expansion::Quiet,
                None => return Expansion::Refuted,
            },
        };
        squares.retain(|&square| self.board.is_legal(square));
        if squares.is_empty() && !is_unsure {
            Expansion::Won(at_least)
        } else if squares.iter().any(|&square| self.board.is_near_cut(square))
            || (at_least != 2 && counters(self))
        {
            Expansion::Refuted
        } else {
            let moves =
                squares.into_iter().map(|square| Candidate { square, logit: 0.0 }).collect();
            let unlisted = if is_unsure { Unlisted::Others } else { Unlisted::None };
            Expansion::Open { moves, at_least, unlisted }
        }
    }
}
