use std::collections::BTreeMap;

use swamp_board::{Areas, Start};
use swamp_game::{Choices, Move, Spot, Step, View};
use table::Act;

use crate::art::map::Map;
use crate::scene::Scene;

/// What one frame of the board is drawn from.
pub struct Sight<'a> {
    pub scene: &'a Scene<'a>,
    pub view: View<'a>,
    pub map: Map,
    pub picked: Option<Spot>,
    /// Where the picked frog can go with these dice, or any frog if none is picked.
    pub routes: BTreeMap<Spot, Vec<Step>>,
    /// The one of them that gains the most.
    pub guide: Vec<Step>,
    pub hint: &'a [Move],
    /// Whether the user has the turn, and sees the dice.
    pub is_choosing: bool,
}

impl<'a> Sight<'a> {
    /// With nothing to choose.
    pub fn new(scene: &'a Scene<'a>, view: View<'a>, map: Map) -> Self {
        let (routes, guide) = Default::default();
        Self { scene, view, map, picked: None, routes, guide, hint: &[], is_choosing: false }
    }

    /// The game on the table, with what the user can do in it.
    pub fn of_game(scene: &'a Scene<'a>, view: View<'a>, map: Map, picked: Option<Spot>) -> Self {
        let mut sight = Self::new(scene, view, map);
        if let Some(Act::Swamp(moves)) = scene.controller.hint() {
            sight.hint = moves;
        }
        if scene.is_users_turn() && view.is_under_way() && !scene.controller.awaits_roll() {
            sight.offer_routes(picked);
        }
        sight
    }

    fn offer_routes(&mut self, picked: Option<Spot>) {
        (self.picked, self.is_choosing) = (picked, true);
        Choices { routes: self.routes, guide: self.guide } = self.view.choices(picked, self.hint);
    }

    /// The areas that the routes lead to.
    pub fn reach(&self) -> Areas {
        self.routes.keys().filter_map(|spot| spot.area()).collect()
    }

    /// The start that choosing a spot would give.
    pub fn start_at(&self, spot: Spot) -> Option<Start> {
        Start::around(self.view.board().place(spot.area()?))
    }

    pub fn is_choosing_start(&self) -> bool {
        self.view.start(0).is_none()
    }
}
