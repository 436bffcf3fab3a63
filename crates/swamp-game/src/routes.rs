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
                let spared = (next.dice().left(), next.dice().wilds_left(), Reverse(steps.len()));
                found.push((spared, step.to, steps.clone()));
                open.push((next, step.to, steps));
            }
        }
        found.sort_by_key(|&(spared, ..)| spared);
        found.into_iter().map(|(_, to, steps)| (to, steps)).collect()
    }

    /// Of the [`routes`](Self::routes) of the pieces at `spots`, the one that gains the most steps.
    /// None if no route gains any, or gets a piece off the bank at no loss.
    pub fn best_route(&self, spots: &[Spot]) -> Option<Vec<Step>> {
        let routes = spots.iter().flat_map(|&from| self.routes(from).into_values());
        let least_gain = |route: &[Step]| isize::from(route[0].from != Spot::Bank);
        let forward = routes.filter(|route| self.gain(route) >= least_gain(route));
        forward.max_by_key(|route| (self.gain(route), Reverse(self.dice_for(route))))
    }

    /// The [`routes`](Self::routes) of all the player's pieces. Of several to one spot it keeps one
    /// that leads forward, with the fewest dice.
    pub fn all_routes(&self) -> BTreeMap<Spot, Vec<Step>> {
        let pieces = self.pieces(self.seat()).into_iter();
        let mut routes: Vec<_> = pieces.flat_map(|from| self.routes(from)).collect();
        routes.sort_by_cached_key(|(_, route)| {
            (self.gain(route) > 0, Reverse(self.dice_for(route)), self.gain(route))
        });
        routes.into_iter().collect()
    }

    fn dice_for(&self, route: &[Step]) -> usize {
        self.hops(route).iter().map(|hop| hop.dice).sum()
    }

    /// How many steps nearer home a route takes its piece.
    fn gain(&self, route: &[Step]) -> isize {
        let steps_home = |spot| self.steps_home(self.seat(), spot) as isize;
        route.iter().map(|step| steps_home(step.from) - steps_home(step.to)).sum()
    }
}
