//! What has become of each die in a turn.

use crate::{Dice, Die, Step, View};

/// What a player can do with a die.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DieUse {
    /// It can be used, now or after other steps.
    Usable,
    /// It has been.
    Used,
    /// No steps that are left in this turn can use it.
    Dead,
}

impl View<'_> {
    /// For each of the dice's faces.
    pub fn die_uses(&self) -> Vec<DieUse> {
        let (dice, has_spare_faces) = (self.dice(), !self.spare_faces().is_empty());
        let can_spend = |die| {
            self.can_come_to(&|now, later| now.has_spent_any(later) || now.has_spent(die, later))
        };
        let use_of = |(&die, is_used)| match is_used {
            true => DieUse::Used,
            false if has_spare_faces || can_spend(die) => DieUse::Usable,
            false => DieUse::Dead,
        };
        dice.faces().iter().zip(self.shown_as_used()).map(use_of).collect()
    }

    /// A step ashore or a pair takes whichever dice the player turns out not to need. These faces are
    /// shown as used, but can still be stepped on in place of one that is left.
    pub fn spare_faces(&self) -> Vec<Die> {
        let dice = self.dice();
        let (mut spare, mut left) = (Vec::new(), Vec::new());
        for (&die, is_used) in dice.faces().iter().zip(self.shown_as_used()) {
            if is_used { spare.push(die) } else { left.push(die) }
        }
        let is_covered = |die: Die| left.iter().all(|&other| other == die || other == Die::Wild);
        let is_unspent = |die: Die| {
            dice.unspent_showing(die) > left.iter().filter(|&&other| other == die).count()
        };
        spare.sort();
        spare.dedup();
        // The search comes last, since it is the dear part.
        spare.retain(|&die| {
            !is_covered(die)
                && is_unspent(die)
                && self.can_come_to(&|now, later| now.has_spent(die, later))
        });
        spare
    }

    fn shown_as_used(&self) -> Vec<bool> {
        let onto = |step: Step| Some(Die::Colour(self.board().colour(step.to.area()?)));
        self.dice().used(|die| die == Die::Wild || self.steps().any(|step| onto(step) == Some(die)))
    }

    /// Whether some steps of this turn lead to one that changes the dice as `is_wanted`.
    fn can_come_to(&self, is_wanted: &dyn Fn(Dice, Dice) -> bool) -> bool {
        let later = || self.tries(self.seat()).filter_map(|step| self.after(step).ok());
        later().any(|next| is_wanted(self.dice(), next.dice()))
            || later().any(|next| next.can_come_to(is_wanted))
    }
}
