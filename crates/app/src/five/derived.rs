//! What the board shows that is too costly to work out every frame.

use std::collections::HashMap;

use bondesjakk_core::{Cell, Game, Region, Threat};

use super::camera::Lens;
use crate::scene::Scene;

/// The controller's revision, and the editor's if it is open.
type Revision = (u64, Option<u64>);

#[derive(Default)]
pub struct Derived {
    pub forbidden: Vec<Cell>,
    pub threats: Vec<Threat>,
    shown_for: Option<(Revision, Option<Region>, bool)>,
    pub numbers: HashMap<Cell, usize>,
    numbers_for: Option<(Revision, bool)>,
}

impl Derived {
    pub fn update(&mut self, scene: &Scene, game: &Game, lens: &Lens, edits: Option<u64>) {
        let (revision, threats) = ((scene.controller.revision(), edits), scene.settings().threats);
        let region = lens.is_playable().then(|| lens.visible());
        if self.shown_for.replace((revision, region, threats)) != self.shown_for {
            self.threats = region
                .filter(|_| threats)
                .map(|region| game.position().threats_in(region))
                .unwrap_or_default();
            self.forbidden =
                region.map(|region| game.position().forbidden_in(region)).unwrap_or_default();
        }
        let numbered = scene.settings().move_numbers;
        if self.numbers_for.replace((revision, numbered)) != self.numbers_for {
            let moves = game.history().zip(1..).take_while(|_| numbered);
            self.numbers =
                moves.filter_map(|(played, number)| Some((played.cell()?, number))).collect();
        }
    }
}
