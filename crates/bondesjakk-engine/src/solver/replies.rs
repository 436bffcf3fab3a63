//! The attacker's moves, and every defence that could matter.

use super::state::{INNER_NODES, SHORT_NODES, Solver};
use super::tree::Reach;
use crate::arena::Square;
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
        has_more: bool,
    },
}

/// The squares where a mark of the defender's could spoil the attack.
#[derive(Default)]
struct Zone {
    squares: Vec<Square>,
    /// After a quiet move, and under caro and renju, a mark further off can matter. Then every
    /// square is tried in the end.
    is_unsure: bool,
}

impl Solver<'_> {
    pub(super) fn attacks(&mut self, plies: u32) -> Expansion {
        if let Some(win) =
            self.fours(Scope::Promising, plies, SHORT_NODES).filter(|win| win.plies <= plies)
        {
            return Expansion::Won(win.plies);
        } else if plies < 5 {
            return Expansion::Refuted;
        }
        let (board, mut moves) = (&mut self.board, Vec::new());
        let attacker = board.to_move();
        if !moves::generate(board, JOINS, &mut moves) && self.tree.reach == Reach::Threats {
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
        Expansion::Open { moves, at_least: 0, has_more: false }
    }

    pub(super) fn defences(&mut self, plies: u32) -> Expansion {
        if plies < 2 || self.board.has(self.board.to_move(), FIVE) || self.board.free_count() < 2 {
            return Expansion::Refuted;
        }
        // At the root, an attacker who threatens nothing is still heard out.
        let allows_quiet = self.tree.reach == Reach::QuietMoves || self.tree.nodes.is_empty();
        let (mut zone, at_least) = match self.board.defences(FIVE) {
            Some(blocks) => (Zone { squares: blocks.to_vec(), is_unsure: false }, 2),
            None => match self.against_fours(plies - 1) {
                Some(found) => found,
                None if allows_quiet => (self.against_a_quiet_move(), 0),
                None => return Expansion::Refuted,
            },
        };
        zone.squares.retain(|&square| self.board.is_legal(square));
        let counters = |solver: &mut Self| {
            at_least != 2 && solver.fours(Scope::Promising, 25, INNER_NODES / 4).is_some()
        };
        if zone.squares.is_empty() && !zone.is_unsure {
            Expansion::Won(at_least)
        } else if zone.squares.iter().any(|&square| self.board.is_near_cut(square))
            || counters(self)
        {
            Expansion::Refuted
        } else {
            let moves = zone.squares.into_iter().map(|square| Candidate { square, logit: 0.0 });
            Expansion::Open { moves: moves.collect(), at_least, has_more: zone.is_unsure }
        }
    }

    fn against_a_quiet_move(&self) -> Zone {
        let mut squares = Vec::new();
        self.board.scan(BUILDS, BUILDS, |square| squares.push(square));
        squares.retain(|&square| !self.board.is_near_cut(square));
        Zone { squares, is_unsure: true }
    }

    /// If the attacker would win by fours after a pass: the moves that might stop it, and how soon
    /// the others lose.
    fn against_fours(&mut self, plies: u32) -> Option<(Zone, u32)> {
        let mut zone = Zone { is_unsure: self.board.rules().closable, ..Zone::default() };
        self.board.pass();
        let mut length = self.trace(Scope::Promising, plies, &mut zone);
        if length.is_none() && self.tree.reach == Reach::RareThreats {
            length = self.trace(Scope::Every, plies, &mut zone);
        }
        self.board.pass();
        zone.squares.sort_unstable();
        zone.squares.dedup();
        Some((zone, length? + 1))
    }

    /// Plays through a win by fours, and notes its squares and all where the defender could make
    /// a four on the way.
    fn trace(&mut self, scope: Scope, plies: u32, zone: &mut Zone) -> Option<u32> {
        let win = self.fours(scope, plies, INNER_NODES)?;
        let (rules, board) = (self.board.rules(), &mut self.board);
        let (attacker, defender) = (board.to_move(), board.to_move().opponent());
        // A square that is forbidden by now may have been allowed before.
        let wanted = if rules.restricts(defender) { JOINS } else { FOUR };
        zone.squares.extend(board.with_flag(defender, wanted).filter(|&square| {
            board.shapes(square, defender).iter().any(|&shape| shape >= Shape::Four)
        }));
        zone.squares.extend(board.spoilers(win.first, attacker, FOUR));
        zone.is_unsure |=
            win.plies == 1 || (rules.restricts(attacker) && board.looks_like_two_threes(win.first));
        board.play(win.first);
        for block in self.board.defences(FIVE).into_iter().flatten().filter(|_| !rules.closable) {
            if self.board.is_legal(block) {
                self.board.play(block);
                zone.is_unsure |=
                    self.trace(scope.after(win.first), win.plies.saturating_sub(2), zone).is_none();
                self.board.undo();
            } else {
                zone.is_unsure = true;
            }
        }
        self.board.undo();
        Some(win.plies)
    }
}
