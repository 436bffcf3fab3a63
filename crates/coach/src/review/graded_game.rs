//! The review with all that it rests on, so that a deeper look can correct it.

use bondesjakk_core::Mark;
use bondesjakk_engine::Analysis;

use super::examined_move::ExaminedMove;
use super::grade::{self, Remark};
use super::verdict::Verdict;
use crate::{Outlook, Puzzle};

/// Where the game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defeat {
    /// By the move of the remark with this index.
    By(usize),
    /// This side had no move that holds, from the position that the game began with.
    FromTheStart(Mark),
}

#[derive(Debug, Clone)]
pub struct Review {
    /// How many marks are placed before the first remark. [`move_numbers`](super::move_numbers) has
    /// their moves' numbers.
    pub skipped: usize,
    /// X's expected result before the first remark's move, and after each.
    pub chances: Vec<f32>,
    pub remarks: Vec<Remark>,
    /// The index of the remark on the move that lost the game.
    pub losing: Option<usize>,
    pub missed_wins: Vec<Puzzle>,
    pub(super) turns: Vec<ExaminedMove>,
    pub(super) defeat: Option<Defeat>,
    pub(super) is_final: bool,
}

impl Review {
    /// Until it is, it has no losing move, and names only the squares of proofs.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    pub fn defeat(&self) -> Option<Defeat> {
        self.defeat
    }

    /// From 0 to 1, over the moves that a side made while it was not lost. None if there are none.
    pub fn accuracy(&self, mark: Mark) -> Option<f32> {
        let remarks = self.turns.iter().zip(&self.remarks);
        let graded = remarks.filter(|(turn, _)| turn.mark == mark && !turn.before.is_lost);
        let each: Vec<_> =
            graded.map(|(turn, remark)| grade::accuracy(turn, remark.grade)).collect();
        (!each.is_empty()).then(|| each.iter().sum::<f32>() / each.len() as f32)
    }

    /// Takes over the figure from an analysis of the position after `number` moves, if that has gone deeper.
    pub fn deepen(&mut self, number: usize, analysis: &Analysis) {
        let Ok(index) = self.turns.binary_search_by_key(&number, |turn| turn.number) else {
            return;
        };
        let Some(best) = analysis.variations.first() else { return };
        let (known, deeper) = (&self.turns[index].after, Verdict::searched(best, analysis.depth));
        // What hindsight or a search of the move itself has shown, a plain search may not see.
        let keeps_the_result =
            (deeper.is_lost || !known.is_lost) && (deeper.is_won || !known.is_won);
        if deeper.depth > known.depth && keeps_the_result {
            let is_lost = deeper.is_lost;
            self.set_after(index, deeper);
            if is_lost && self.defeat == Some(Defeat::By(index + 1)) {
                self.defeat = None;
            }
            self.regrade();
        }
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

    /// A position is at least as good as the move that was played there turned out to be.
    pub(super) fn apply_hindsight(&mut self) {
        for index in (0..self.turns.len()).rev() {
            let ExaminedMove { cell, before, after, .. } = &self.turns[index];
            let played = after.before(*cell);
            let is_better = played.chance() > before.chance() || (played.is_won && !before.is_won);
            if is_better && !before.is_lost && !before.is_won {
                self.set_before(index, played);
            }
        }
    }

    pub(super) fn regrade(&mut self) {
        let losing = if let Some(Defeat::By(index)) = self.defeat { Some(index) } else { None };
        self.remarks = self.turns.iter().map(grade::remark).collect();
        self.losing = losing;
        let first = self.turns.first().map(|turn| turn.before.outlook_for_x(turn.mark));
        let rest = self.turns.iter().map(|turn| turn.after.outlook_for_x(turn.mark.opponent()));
        let outlooks = [first.unwrap_or(Outlook::Chance(0.5))].into_iter().chain(rest);
        self.chances = outlooks.map(Outlook::chance).collect();
    }
}
