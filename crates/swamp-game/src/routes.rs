//! Where one piece can walk with the dice that are left.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Spot, Step, View};

impl View<'_> {
    /// Every spot that the piece at `from` can reach this turn, each with the steps that spare
    /// the most dice, and then the most wild ones.
    pub fn routes(&self, from: Spot) -> BTreeMap<Spot, Vec<Step>> {
        let mut found = Vec::new();
        let mut open = vec![(*self, from, Vec::new())];
        while let Some((view, at, walked)) = open.pop() {
            for step in view.tries(view.seat()).filter(|step| step.from == at && step.to != from) {
                let Ok(next) = view.after(step) else { continue };
                let steps = [&walked[..], &[step]].concat();
                found.push((
                    (steps.len(), Reverse(next.dice().wilds_left())),
                    step.to,
                    steps.clone(),
                ));
                open.push((next, step.to, steps));
            }
        }
        found.sort_by_key(|&(cost, ..)| Reverse(cost));
        found.into_iter().map(|(_, to, steps)| (to, steps)).collect()
    }
}
