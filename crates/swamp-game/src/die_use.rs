//! What has become of each die in a turn.

use crate::{Die, Step, View};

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
        let onto = |step: Step| Some(Die::Colour(self.board().colour(step.to.area()?)));
        let is_useful = |die| die == Die::Wild || self.steps().any(|step| onto(step) == Some(die));
        let dice = self.dice();
        let use_of = |(&die, is_used)| match is_used {
            true => DieUse::Used,
            false if self.can_spend(die) => DieUse::Usable,
            false => DieUse::Dead,
        };
        dice.faces().iter().zip(dice.used(is_useful)).map(use_of).collect()
    }

    fn can_spend(&self, die: Die) -> bool {
        let later = || self.tries(self.seat()).filter_map(|step| self.after(step).ok());
        later().any(|next| self.dice().may_have_spent(die, next.dice()))
            || later().any(|next| next.can_spend(die))
    }
}
