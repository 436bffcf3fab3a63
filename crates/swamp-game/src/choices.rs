//! What a click on each spot would do in a turn.

use std::collections::BTreeMap;

use crate::moves::{Move, Spot, Step};
use crate::view::View;

/// What the player to move is offered.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choices {
    /// Where the picked frog can go with these dice, or any frog if none is picked.
    pub routes: BTreeMap<Spot, Vec<Step>>,
    /// The one of them that gains the most.
    pub guide: Vec<Step>,
}

impl View<'_> {
    /// With a `hint`, the spots on its way are reached by that way.
    pub fn choices(&self, picked: Option<Spot>, hint: &[Move]) -> Choices {
        let own = self.pieces(self.seat());
        let mut routes = picked.map_or_else(|| self.all_routes(), |spot| self.routes(spot));
        let frogs = picked.as_ref().map_or(&own[..], std::slice::from_ref);
        let guide = self.best_route(frogs).unwrap_or_default();
        // A click on the dots, or on the hint's arrow, walks along them, though another way may be as short.
        let hinted: Vec<_> = hint.iter().map_while(|played| played.step()).collect();
        let hinted = hinted.chunk_by(|before, next| before.to == next.from).next();
        let walk = if hint.is_empty() { &guide } else { hinted.unwrap_or_default() };
        for (index, step) in walk.iter().enumerate() {
            if frogs.contains(&walk[0].from) && step.to != walk[0].from {
                routes.insert(step.to, walk[..=index].to_vec());
            }
        }
        // A click on one's own frog picks it.
        if picked.is_none() {
            routes.retain(|to, _| *to == Spot::Home || !own.contains(to));
        }
        Choices { routes, guide }
    }
}
