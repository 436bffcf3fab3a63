use std::collections::BTreeMap;

use swamp_board::Start;
use swamp_game::{Spot, Step, View};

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

impl Sight<'_> {
    /// The start that choosing a spot would give.
    pub fn start_at(&self, spot: Spot) -> Option<Start> {
        Start::around(self.view.board().place(spot.area()?))
    }

    pub fn is_choosing_start(&self) -> bool {
        self.view.start(0).is_none()
    }
}
