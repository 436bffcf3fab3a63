//! Wins by continuous fours. Every win found here is proved: each reply is forced.

use arrayvec::ArrayVec;

use crate::arena::Square;
use crate::board::{Board, Few};
use crate::lines::Shape;
use crate::lines::threat::{FIVE, FOUR};
use crate::scramble::scramble;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Win {
    pub first: Square,
    /// Both sides' moves, the five included.
    pub plies: u32,
}

/// Which fours to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Every,
    /// Those that add to another line.
    Promising,
    /// The promising ones in line with the attacker's last move.
    After(Square),
}

impl Scope {
    pub fn after(self, square: Square) -> Self {
        if self == Self::Every { self } else { Self::After(square) }
    }
}

pub struct Fours {
    /// Positions without a win: the key, with the plies that were allowed in its low byte.
    failures: Vec<u64>,
    /// Moves made so far.
    pub nodes: u64,
    give_up_at: u64,
    /// Whether a limit has hidden anything since this was last cleared.
    pub cut_short: bool,
}

impl Fours {
    /// `slots` must be a power of two.
    pub fn new(slots: usize) -> Self {
        Self { failures: vec![0; slots], nodes: 0, give_up_at: 0, cut_short: false }
    }

    /// A win for the side to move within `plies`, if one turns up within `nodes`.
    #[inline]
    pub fn find(&mut self, board: &mut Board, scope: Scope, plies: u32, nodes: u64) -> Option<Win> {
        self.give_up_at = self.nodes + nodes;
        self.attack(board, scope, plies.min(255))
    }

    fn attack(&mut self, board: &mut Board, scope: Scope, plies: u32) -> Option<Win> {
        let attacker = board.to_move();
        if board.has(attacker, FIVE) {
            return board.with_flag(attacker, FIVE).next().map(|first| Win { first, plies: 1 });
        } else if !board.has(attacker, FOUR) {
            return None;
        } else if plies < 3 || self.nodes >= self.give_up_at {
            self.cut_short = true;
            return None;
        }
        let moves = match board.defences(FIVE) {
            Some(blocks) => {
                blocks.iter().filter(|&square| board.flags(square, attacker) & FOUR != 0).collect()
            }
            None => match board.open_four() {
                Some(first) => return Some(Win { first, plies: 3 }),
                None => self.candidates(board, scope),
            },
        };
        if moves.is_empty() {
            return None;
        }
        let key = board.key()
            ^ scramble(match scope {
                Scope::Every => u64::MAX - 1,
                Scope::Promising => u64::MAX - 2,
                Scope::After(square) => (square as u64) << 32,
            });
        let slot = (key >> 32) as usize & (self.failures.len() - 1);
        if self.failures[slot] >> 8 == key >> 8 && self.failures[slot] & 255 >= plies.into() {
            self.cut_short |= self.failures[slot] & 255 < 255;
            return None;
        }
        let was_cut_short = std::mem::take(&mut self.cut_short);
        let win = moves.iter().find_map(|first| {
            Some(Win { first, plies: self.try_four(board, first, scope, plies)? })
        });
        if win.is_none() && self.nodes < self.give_up_at {
            self.failures[slot] =
                key & !255 | if self.cut_short { plies.min(254).into() } else { 255 };
        }
        self.cut_short |= was_cut_short;
        win
    }

    /// The length of the win against the best block.
    fn try_four(
        &mut self,
        board: &mut Board,
        square: Square,
        scope: Scope,
        plies: u32,
    ) -> Option<u32> {
        if !board.is_legal(square) || board.is_near_cut(square) {
            return None;
        }
        self.nodes += 1;
        board.play(square);
        let longest = board.defences(FIVE).and_then(|blocks| {
            blocks.iter().try_fold(3, |longest, block| {
                if !board.is_legal(block) {
                    return Some(longest);
                }
                self.nodes += 1;
                board.play(block);
                let win = self.attack(board, scope.after(square), plies - 2);
                board.undo();
                Some(longest.max(win?.plies + 2))
            })
        });
        board.undo();
        longest
    }

    /// The likeliest first.
    fn candidates(&mut self, board: &Board, scope: Scope) -> Few {
        let attacker = board.to_move();
        let mut ranked = ArrayVec::<(u8, u16), { Few::CAPACITY }>::new();
        let mut consider = |square: Square| {
            let promise = promise(board, square);
            if promise > 0 || scope == Scope::Every {
                self.cut_short |= ranked.try_push((promise, square as u16)).is_err();
            }
        };
        match scope {
            Scope::After(last) => {
                for line in 0..4 {
                    board
                        .along(last, line)
                        .filter(|&square| board.flags(square, attacker) & FOUR != 0)
                        .for_each(&mut consider);
                }
            }
            _ => board.with_flag(attacker, FOUR).for_each(consider),
        }
        ranked.sort_unstable();
        ranked.iter().rev().map(|&(_, square)| square.into()).collect()
    }
}

/// Above zero if a four here brings new fours, strengthens an old one, or may be impossible to block.
#[inline]
fn promise(board: &Board, square: Square) -> u8 {
    let attacker = board.to_move();
    let lines = board.shapes(square, attacker).into_iter().enumerate();
    let gains = lines.map(|(line, shape)| match shape {
        Shape::OpenThree => 8,
        Shape::Three => 3,
        Shape::Two | Shape::OpenTwo => {
            board.along(square, line).any(|other| board.flags(other, attacker) & FOUR != 0).into()
        }
        Shape::OpenFour => 16,
        _ => 0,
    });
    gains.sum::<u8>() + u8::from(board.rules().restricts(attacker.opponent()))
}
