//! The review with all that it rests on, so that a deeper look can correct it.

use bondesjakk_core::{Game, Mark};

use super::examined_move::ExaminedMove;
use super::grade::{self, Grade, Reason, Remark};
use super::reviewed_line::ReviewedLine;
use super::verdict::Verdict;
use crate::analysis::Lines;
use crate::{Outlook, Puzzle};

/// A longer missed win makes too hard a puzzle.
const PUZZLE_PLIES: usize = 11;
/// A chance below this shows as next to nothing.
const HOPELESS: f32 = 0.025;
/// A player who never gets above this again has not recovered from a fault.
const RECOVERED: f32 = 0.15;

/// Where the game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defeat {
    /// By the move of the remark with this index.
    By(usize),
    /// No move was found that holds for this side, from its first after any opening.
    FromTheStart(Mark),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// How many marks are placed before the first remark.
    pub skipped: usize,
    /// X's expected result before the first remark's move, and after each.
    pub chances: Vec<f32>,
    pub remarks: Vec<Remark>,
    /// The index of the remark on the move that lost the game.
    pub losing: Option<usize>,
    pub missed_wins: Vec<Puzzle>,
    pub(super) turns: Vec<ExaminedMove>,
    pub(super) defeat: Option<Defeat>,
    pub(super) is_by_other_engine: bool,
    is_final: bool,
    /// Who ends up with X, and who with O.
    seats: [usize; 2],
}

impl Review {
    /// It has no remarks until it is [graded](Self::regrade).
    pub(super) fn new(line: &ReviewedLine, turns: Vec<ExaminedMove>) -> Self {
        Self {
            skipped: line.skipped,
            chances: Vec::new(),
            remarks: Vec::new(),
            losing: None,
            missed_wins: Vec::new(),
            turns,
            defeat: None,
            is_by_other_engine: false,
            is_final: false,
            seats: line.seats,
        }
    }

    pub(super) fn finished(mut self, defeat: Option<Defeat>, game: &Game) -> Self {
        (self.defeat, self.is_final) = (defeat, true);
        self.regrade();
        let mut game = game.clone();
        let missed = self.remarks.iter().filter(|remark| {
            remark.reason == Some(Reason::MissedWin) && remark.line.len() <= PUZZLE_PLIES
        });
        let puzzle = |remark: &Remark| {
            game.go_to(remark.number - 1);
            Puzzle { position: game.position().clone(), moves: remark.line.len().div_ceil(2) }
        };
        self.missed_wins = missed.map(puzzle).collect();
        self
    }

    /// Until it is, it has no losing move, and names only the squares of proofs.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Whether its estimates are another engine's. It then differs from run to run, and is not stored.
    pub fn is_by_other_engine(&self) -> bool {
        self.is_by_other_engine
    }

    pub fn defeat(&self) -> Option<Defeat> {
        self.defeat
    }

    /// The seat that holds a side once the opening is over.
    pub fn seat_of(&self, side: Mark) -> usize {
        self.seats[side.index()]
    }

    /// Of the player who ends up with this side: from 0 to 1, over the marks and offers that they
    /// chose while they were not lost. None if there are none.
    pub fn accuracy(&self, side: Mark) -> Option<f32> {
        let choices = self.turns.iter().flat_map(grade::accuracies);
        let own = choices.filter(|&(seat, _)| seat == self.seat_of(side));
        let each: Vec<_> = own.map(|(_, accuracy)| accuracy).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f32>() / each.len() as f32)
    }

    /// The same player's mistakes and blunders.
    pub fn mistakes(&self, side: Mark) -> usize {
        let marks = self.remarks.iter().map(|remark| (remark.seat, remark.grade));
        let offers = self.remarks.iter().filter_map(|remark| remark.offer);
        let choices = marks.chain(offers.map(|offer| (offer.seat, offer.grade)));
        choices
            .filter(|&(seat, grade)| seat == self.seat_of(side) && grade >= Grade::Mistake)
            .count()
    }

    /// Shows the estimate of an analysis of the position after `number` moves, if that has gone
    /// deeper. Grades, reasons and proofs never change.
    pub fn deepen(&mut self, number: usize, analysis: &Lines) {
        let Ok(index) = self.turns.binary_search_by_key(&number, |turn| turn.number) else {
            return;
        };
        let Some(best) = analysis.lines.first() else { return };
        let turn = &self.turns[index];
        if analysis.depth > turn.after.depth && turn.winner_after().is_none() {
            let outlook =
                Verdict::of_line(best, analysis.depth).outlook_for_x(turn.mark.opponent());
            (self.remarks[index].outlook, self.chances[index + 1]) = (outlook, outlook.chance());
        }
    }

    /// The indexes of the turns outside the opening that pass a test.
    pub(super) fn ordinary_turns(&self, test: impl Fn(&ExaminedMove) -> bool) -> Vec<usize> {
        let turns = self.turns.iter().enumerate();
        let wanted = turns.filter(|(_, turn)| turn.opening.is_none() && test(turn));
        wanted.map(|(index, _)| index).collect()
    }

    /// A move with no proved win after it, in a position that was hopeless before it, explains
    /// nothing. The game was then lost by the fault that the player never recovered from.
    pub(super) fn visible_defeat(&self, defeat: Defeat) -> Defeat {
        let Defeat::By(index) = defeat else { return defeat };
        let last = &self.turns[index];
        if last.opening.is_some() || last.after.win().is_some() || last.before.chance() > HOPELESS {
            return defeat;
        }
        for earlier in self.ordinary_turns(|turn| turn.seat == last.seat).into_iter().rev() {
            let turn = &self.turns[earlier];
            if earlier >= index {
                continue;
            } else if 1.0 - turn.after.chance() > RECOVERED {
                break;
            } else if turn.before.chance() > HOPELESS && grade::remark(turn).grade > Grade::Good {
                return Defeat::By(earlier);
            }
        }
        defeat
    }

    /// Whether the next turn begins where this one ends, with no pass or edit between.
    fn adjoins_next(&self, index: usize) -> bool {
        let number = |index: usize| self.turns.get(index).map(|turn| turn.number);
        number(index + 1) == number(index).map(|number| number + 1)
    }

    pub(super) fn set_after(&mut self, index: usize, verdict: Verdict) {
        if self.adjoins_next(index) {
            self.turns[index + 1].before = verdict.clone();
        }
        self.turns[index].after = verdict;
    }

    pub(super) fn set_before(&mut self, index: usize, verdict: Verdict) {
        match index.checked_sub(1).filter(|&earlier| self.adjoins_next(earlier)) {
            Some(earlier) => self.set_after(earlier, verdict),
            None => self.turns[index].before = verdict,
        }
    }

    /// The verdict before a turn, if its move is taken as the best.
    pub(super) fn by_hindsight(&self, index: usize) -> Option<Verdict> {
        let turn = self.turns.get(index).filter(|_| index == 0 || self.adjoins_next(index - 1))?;
        Some(turn.after.before(turn.cell))
    }

    pub(super) fn apply_hindsight(&mut self) {
        (0..self.turns.len()).rev().for_each(|index| self.apply_hindsight_to(index));
    }

    /// A position is at least as good as the move that was played there turned out to be.
    pub(super) fn apply_hindsight_to(&mut self, index: usize) {
        let ExaminedMove { cell, before, after, .. } = &self.turns[index];
        let played = after.before(*cell);
        let is_better = played.is_won || (!played.is_lost && played.chance() > before.chance());
        let gives_proof = played.win().is_some() && before.win().is_none();
        if gives_proof || (is_better && !before.is_lost && !before.is_won) {
            self.set_before(index, played);
        }
    }

    pub(super) fn regrade(&mut self) {
        let losing = if let Some(Defeat::By(index)) = self.defeat { Some(index) } else { None };
        self.remarks = self.turns.iter().map(grade::remark).collect();
        self.losing = losing;
        let first = self.turns.first().map(|turn| turn.before.outlook_for_x(turn.mark));
        let rest = self.remarks.iter().map(|remark| remark.outlook);
        let outlooks = [first.unwrap_or(Outlook::Chance(0.5))].into_iter().chain(rest);
        self.chances = outlooks.map(Outlook::chance).collect();
    }
}
