use std::collections::BTreeMap;

use swamp_board::Start;
use swamp_game::{Move, Spot, Step, View};
use table::Act;

use crate::art::map::Map;
use crate::scene::Scene;

/// What one frame of the board is drawn from.
pub struct Sight<'a> {
    pub scene: &'a Scene<'a>,
    pub view: View<'a>,
    pub map: Map,
    pub picked: Option<Spot>,
    /// Where the picked piece can go.
    pub routes: BTreeMap<Spot, Vec<Step>>,
}

impl<'a> Sight<'a> {
    pub fn new(scene: &'a Scene<'a>, view: View<'a>, map: Map, picked: Option<Spot>) -> Self {
        let routes = picked.map(|spot| view.routes(spot)).unwrap_or_default();
        let mut sight = Self { scene, view, map, picked, routes };
        // A click on the hint's arrow walks along the arrow, though another way may be as short.
        let hinted: Vec<_> = sight.hint().iter().map_while(|played| played.step()).collect();
        let walk =
            hinted.chunk_by(|before, next| before.to == next.from).next().unwrap_or_default();
        for (index, step) in walk.iter().enumerate() {
            if Some(walk[0].from) == picked && Some(step.to) != picked {
                sight.routes.insert(step.to, walk[..=index].to_vec());
            }
        }
        sight
    }

    pub fn hint(&self) -> &'a [Move] {
        match self.scene.controller.hint() {
            Some(Act::Swamp(moves)) => moves,
            _ => &[],
        }
    }

    /// The start that choosing a spot would give.
    pub fn start_at(&self, spot: Spot) -> Option<Start> {
        Start::around(self.view.board().place(spot.area()?))
    }

    pub fn is_choosing_start(&self) -> bool {
        self.view.start(0).is_none()
    }
}
