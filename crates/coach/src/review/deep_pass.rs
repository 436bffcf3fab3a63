//! The second, deep look: at the move that lost the game, and at every square that a remark names.

use bondesjakk_core::{Game, Mark};

use super::examiner::{Alternative, Examiner};
use super::grade::{self, Grade};
use super::graded_game::{Defeat, Review};
use super::verdict::Verdict;
use crate::Outlook;

/// For the position after a move that is to save the game.
const DEEP_NODES: u64 = 850_000;
/// Once the way back has taken this much, each further step gets less.
const DEEP_BUDGET: u64 = 3_000_000;
/// For the position after any other move that a remark names.
const CHECK_NODES: u64 = 75_000;

pub struct DeepPass<'a> {
    pub game: Game,
    pub examiner: Examiner<'a>,
    pub review: Review,
}

impl DeepPass<'_> {
    /// Walks back through the loser's moves, until one had an alternative that holds.
    pub fn find_defeat(&mut self, loser: Mark, mut progress: impl FnMut(f32)) -> Option<Defeat> {
        let turns = &self.review.turns;
        let own = self.review.ordinary_turns(|turn| turn.mark == loser);
        let last = turns.last()?;
        self.game.go_to(last.number);
        let at_end = turns.len() - 1;
        if last.winner_after().is_none() {
            self.review.set_after(at_end, self.examiner.verdict(&self.game, DEEP_NODES));
        }
        // One who resigns or runs out of time in a playable position has made no losing move.
        if self.review.turns[at_end].winner_after() != Some(loser.opponent()) {
            return None;
        }
        for (step, &index) in own.iter().rev().enumerate() {
            progress(1.0 - 0.8f32.powi(step as i32));
            // The opponent's reply led to a lost position, so the move that was played loses.
            if !self.review.turns[index].after.is_won
                && let Some(after) = self.review.by_hindsight(index + 1)
            {
                self.review.set_after(index, after);
            }
            if self.had_a_way_out(index) {
                return Some(Defeat::By(index));
            }
            self.give_up(index);
        }
        let seat = self.review.seat_of(loser);
        let in_opening = self.review.turns.iter().rposition(|turn| {
            turn.opening.is_some()
                && turn.seat == seat
                && grade::remark(turn).grade >= Grade::Mistake
        });
        let from_the_start = (self.review.skipped == 0).then_some(Defeat::FromTheStart(loser));
        in_opening.map(Defeat::By).or(from_the_start)
    }

    fn had_a_way_out(&mut self, index: usize) -> bool {
        let turn = self.review.turns[index].clone();
        if matches!(turn.before.outlook, Outlook::Loses(_)) {
            return false;
        } else if turn.before.win().is_some() {
            return true;
        }
        self.game.go_to(turn.number - 1);
        let nodes = DEEP_NODES >> (2 * self.examiner.spent / DEEP_BUDGET).saturating_sub(1).min(5);
        let Some(way_out) = self.examiner.alternative(&self.game, turn.cell, nodes) else {
            return false;
        };
        self.adopt(index, way_out);
        true
    }

    /// Notes that nothing held at this move.
    fn give_up(&mut self, index: usize) {
        let before = &self.review.turns[index].before;
        if !before.is_lost {
            let outlook = Outlook::Chance(crate::outlook::DOUBT);
            let lost = Verdict {
                outlook,
                is_lost: true,
                is_won: false,
                proof: Vec::new(),
                ..before.clone()
            };
            self.review.set_before(index, lost);
        }
    }

    /// Gives each fault's better move a search of its own. A fault with none that is better is no fault.
    pub fn check_faults(&mut self, mut progress: impl FnMut(f32)) {
        let count = self.review.turns.len();
        // Backwards, since a position's new verdict bears on the move before it.
        for index in (0..count).rev() {
            progress(1.0 - index as f32 / count as f32);
            self.review.apply_hindsight_to(index);
            let turn = self.review.turns[index].clone();
            let is_settled =
                turn.is_checked || turn.before.win().is_some() || turn.opening.is_some();
            if is_settled || grade::remark(&turn).grade <= Grade::Good {
                continue;
            }
            self.game.go_to(turn.number - 1);
            let found = self.examiner.alternative(&self.game, turn.cell, CHECK_NODES);
            match found
                .filter(|found| turn.after.is_won || found.after.chance() < turn.after.chance())
            {
                Some(better) => self.adopt(index, better),
                None => self.review.set_before(index, turn.after.before(turn.cell)),
            }
        }
    }

    /// Makes `better` the best move, and leaves a threat only the blocks that hold too.
    fn adopt(&mut self, index: usize, better: Alternative) {
        self.review.set_before(index, better.after.before(better.cell));
        let turn = &mut self.review.turns[index];
        self.game.go_to(turn.number - 1);
        turn.is_checked = true;
        if let Some(threat) = &mut turn.ignored {
            threat.blocks.retain(|&block| {
                let mut after = || self.examiner.after(&self.game, block, 2 * CHECK_NODES);
                block == better.cell || after().is_some_and(|after| !after.is_won)
            });
        }
    }
}
