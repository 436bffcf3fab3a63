//! The attacker's moves, and every defence that could matter.

use super::state::{INNER_NODES, SHORT_NODES, Solver};
use super::tree::{Reach, Unlisted};
use crate::eval::Candidate;
use crate::fours::Scope;
use crate::lines::Shape;
use crate::lines::threat::{BUILDS, FIVE, FOUR, JOINS};
use crate::search::moves;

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
        let (board, mut moves) = (&mut self.board, Vec::new());
        let attacker = board.to_move();
        if !moves::generate(board, JOINS, &mut moves) && reach == Reach::THREATS {
            let strengthens_a_four = |square| {
                let shapes = board.shapes(square, attacker);
                (0..4).any(|line| {
                    shapes[line] >= Shape::Two
                        && board
                            .along(square, line)
                            .any(|other| board.flags(other, attacker) & FOUR != 0)
                })
            };
            moves.retain(|&Candidate { square, .. }| {
                board.flags(square, attacker) & BUILDS != 0 || strengthens_a_four(square)
            });
        }
        moves.retain(|candidate| {
            board.is_legal(candidate.square) && !board.is_near_cut(candidate.square)
        });
        if moves.is_empty() {
            return Expansion::Refuted;
        }
        Expansion::Open { moves, at_least: 0, unlisted: Unlisted::None }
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
