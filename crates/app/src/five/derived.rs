//! What the board shows that is too costly to work out every frame.

use std::collections::HashMap;

use bondesjakk_core::{Cell, Game, Region};

use super::Lens;
use crate::scene::Scene;

#[derive(Default)]
pub struct Derived {
    pub forbidden: Vec<Cell>,
    forbidden_for: Option<(u64, Option<Region>)>,
    pub numbers: HashMap<Cell, usize>,
    numbers_for: Option<(u64, bool)>,
}

impl Derived {
    pub fn update(&mut self, scene: &Scene, game: &Game, lens: &Lens) {
        let revision = scene.controller.revision();
        let region = lens.is_playable().then(|| lens.visible());
        if self.forbidden_for.replace((revision, region)) != self.forbidden_for {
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
