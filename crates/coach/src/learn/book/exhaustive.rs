//! A search that leaves out no move that could matter, so that its "no" is a proof too.

use std::cmp::Reverse;
use std::collections::HashMap;

use bondesjakk_core::{Cell, Mark, Position, Rule};
use bondesjakk_engine::Stop;

use super::windows::{Square, Windows};

const MAX_REMEMBERED: usize = 400_000;
/// Keeps the recursion within a thread's stack.
const MAX_PLIES: usize = 300;
const MOVES_BETWEEN_LOOKS_AT_CLOCK: u64 = 64;

/// What the attacker may still use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Allowance {
    Fours,
    /// So many threats, and then fours. A threat that blocks a four is free.
    Threats(u8),
    /// So many marks, the five included.
    Marks(u8),
}

impl Allowance {
    /// The next smaller one, all of whose wins are wins with this one too.
    pub fn tighter(self) -> Option<Self> {
        match self {
            Self::Fours | Self::Marks(0 | 1) => None,
            Self::Threats(0) => Some(Self::Fours),
            Self::Threats(threats) => Some(Self::Threats(threats - 1)),
            Self::Marks(marks) => Some(Self::Marks(marks - 1)),
        }
    }
}

/// A limit was reached first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Undecided;

pub struct Exhaustive {
    board: Windows,
    /// The winning move, or none, in positions with the attacker to move.
    known: HashMap<(u64, Mark, Allowance), Option<Square>>,
    /// How often each square has won or held. The best are tried first.
    merit: Vec<u32>,
    plies: usize,
    moves_left: u64,
    stop: Stop,
}

impl Exhaustive {
    /// It gives up after making `moves` moves in all.
    pub fn new(position: &Position, moves: u64, stop: &Stop) -> Result<Self, Undecided> {
        let board = Windows::new(position).ok_or(Undecided)?;
        Ok(Self {
            known: HashMap::new(),
            merit: vec![0; board.area()],
            plies: 0,
            moves_left: moves,
            stop: stop.clone(),
            board,
        })
    }

    /// A first move with which the side to move wins.
    pub fn win(&mut self, allowance: Allowance) -> Result<Option<Cell>, Undecided> {
        Ok(self.attack(allowance)?.map(|square| self.board.cell(square)))
    }

    /// As [`win`](Self::win), but it tries the `likely` moves first and does not seek the shortest win.
    pub fn any_win(
        &mut self,
        allowance: Allowance,
        likely: &[Cell],
    ) -> Result<Option<Cell>, Undecided> {
        let attacker = self.board.position().to_move();
        if self.board.five(attacker).is_some() || allowance.tighter().is_none() {
            return self.win(allowance);
        }
        for (cell, rank) in likely.iter().rev().zip(1..) {
            self.board.square(*cell).into_iter().for_each(|square| self.merit[square] += rank);
        }
        Ok(self.try_attacks(allowance)?.map(|square| self.board.cell(square)))
    }

    /// A first move with which the side that has just moved would win, if it could move again.
    pub fn threat(&mut self, allowance: Allowance) -> Result<Option<Cell>, Undecided> {
        Ok(self.attack_after_pass(allowance)?.map(|square| self.board.cell(square)))
    }

    /// A reply after which the side that has just moved cannot win. The side to move has no five.
    pub fn defence(&mut self, allowance: Allowance) -> Result<Option<Cell>, Undecided> {
        // What wins after a pass shows which replies to try first.
        self.attack_after_pass(allowance)?;
        let five = self.board.five(self.board.position().to_move().opponent());
        Ok(self.reply(five, allowance)?.map(|square| self.board.cell(square)))
    }

    /// The squares where the side to move might make a four or a five.
    pub fn four_squares(&self) -> Vec<Cell> {
        self.squares_within(2).into_iter().map(|square| self.board.cell(square)).collect()
    }

    pub fn free_squares(&self) -> Vec<Cell> {
        self.board.free_squares().into_iter().map(|square| self.board.cell(square)).collect()
    }

    fn attack(&mut self, allowance: Allowance) -> Result<Option<Square>, Undecided> {
        let attacker = self.board.position().to_move();
        if self.board.position().outcome().is_some() || allowance == Allowance::Marks(0) {
            return Ok(None);
        } else if let Some(five) = self.board.five(attacker) {
            return Ok(Some(five));
        } else if allowance == Allowance::Marks(1) {
            return Ok(None);
        }
        let key = (self.board.key(), attacker, allowance);
        let mut win = self.known.get(&key).copied();
        if win.is_none()
            && let Some(tighter) = allowance.tighter()
        {
            win = self.attack(tighter)?.map(Some);
        }
        let win = match win {
            Some(win) => win,
            None => self.try_attacks(allowance)?,
        };
        if self.known.len() >= MAX_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, win);
        Ok(win)
    }

    fn try_attacks(&mut self, allowance: Allowance) -> Result<Option<Square>, Undecided> {
        let must_block = self.board.five(self.board.position().to_move().opponent());
        let mut moves = match must_block {
            Some(five) => self.board.blocks(five),
            None => self.attacks(allowance),
        };
        moves.sort_by_key(|&square| Reverse(self.merit[square]));
        let (left, must_be_four) = match allowance {
            Allowance::Fours => (allowance, true),
            Allowance::Threats(_) if must_block.is_some() => (allowance, false),
            Allowance::Threats(0) => (allowance, true),
            Allowance::Threats(threats) => (Allowance::Threats(threats - 1), false),
            Allowance::Marks(marks) => (Allowance::Marks(marks - 1), marks == 2),
        };
        for square in moves {
            if self.board.is_near_cut(square) {
                return Err(Undecided);
            }
            if self.after(square, |search| search.holds(left, must_be_four))? == Some(false) {
                self.merit[square] = self.merit[square].saturating_add(1);
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    fn attacks(&self, allowance: Allowance) -> Vec<Square> {
        match allowance {
            Allowance::Fours | Allowance::Threats(0) => self.squares_within(2),
            Allowance::Marks(2) => self.unstoppable_fours(),
            // Otherwise a mark that is in no row of the attacker's can help, by changing what is forbidden.
            Allowance::Marks(3) if self.unstoppable_fours().is_empty() => self.squares_within(3),
            Allowance::Threats(_) | Allowance::Marks(_) => self.board.free_squares(),
        }
    }

    /// The fours that might leave two ways to a five, or a block that is forbidden.
    fn unstoppable_fours(&self) -> Vec<Square> {
        let position = self.board.position();
        let fours = self.board.gaps(position.to_move(), 2);
        let can_trap = position.setup().rule() == Rule::Renju && position.to_move() == Mark::O;
        let by_square = fours.chunk_by(|one, other| one == other);
        by_square
            .filter(|windows| can_trap || windows.len() > 1)
            .map(|windows| windows[0])
            .collect()
    }

    /// The free squares of the rows that the side to move could fill with at most so many marks.
    fn squares_within(&self, marks: u8) -> Vec<Square> {
        let mover = self.board.position().to_move();
        let mut squares: Vec<_> =
            (1..=marks).flat_map(|missing| self.board.gaps(mover, missing)).collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// Whether the defender, who is to move, escapes.
    fn holds(&mut self, left: Allowance, must_face_four: bool) -> Result<bool, Undecided> {
        let defender = self.board.position().to_move();
        if self.board.position().outcome().is_some() || self.board.five(defender).is_some() {
            return Ok(true);
        }
        let five = self.board.five(defender.opponent());
        if five.is_none() {
            let threat = if let Allowance::Marks(_) = left { left } else { Allowance::Fours };
            if must_face_four || self.attack_after_pass(threat)?.is_none() {
                return Ok(true);
            }
        }
        Ok(self.reply(five, left)?.is_some())
    }

    fn reply(
        &mut self,
        five: Option<Square>,
        left: Allowance,
    ) -> Result<Option<Square>, Undecided> {
        let mut replies = match five {
            Some(five) => self.board.blocks(five),
            None => self.board.free_squares(),
        };
        replies.sort_by_key(|&square| Reverse(self.merit[square]));
        for square in replies {
            if self.after(square, |search| search.attack(left))? == Some(None) {
                if five.is_none() {
                    self.merit[square] = self.merit[square].saturating_add(8);
                }
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    fn attack_after_pass(&mut self, allowance: Allowance) -> Result<Option<Square>, Undecided> {
        if !self.board.pass() {
            return Ok(None);
        }
        let win = self.attack(allowance);
        self.board.undo_pass();
        win
    }

    /// None if the move is not legal.
    fn after<T>(
        &mut self,
        square: Square,
        look: impl FnOnce(&mut Self) -> Result<T, Undecided>,
    ) -> Result<Option<T>, Undecided> {
        self.moves_left = self.moves_left.checked_sub(1).ok_or(Undecided)?;
        let is_stopped =
            self.moves_left.is_multiple_of(MOVES_BETWEEN_LOOKS_AT_CLOCK) && self.stop.is_set();
        if is_stopped || self.plies == MAX_PLIES {
            return Err(Undecided);
        } else if !self.board.play(square) {
            return Ok(None);
        }
        self.plies += 1;
        let seen = look(self);
        self.plies -= 1;
        self.board.undo(square);
        seen.map(Some)
    }
}
