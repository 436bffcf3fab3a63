//! What the board shows that is too costly to work out every frame.

use std::collections::HashMap;

use bondesjakk_core::{Cell, Region, Threat};
use club::{Game, Move};

use super::camera::Lens;
use crate::scene::Scene;

#[derive(Default)]
pub struct Derived {
    /// X's, whoever is to move.
    pub forbidden: Vec<Cell>,
    pub threats: Vec<Threat>,
    /// The revision, the squares in view, and whether threats are shown.
    shown_for: Option<(u64, Option<Region>, bool)>,
    pub numbers: HashMap<Cell, usize>,
    numbers_for: Option<(u64, bool)>,
}

impl Derived {
    pub fn update(&mut self, scene: &Scene, game: &Game, lens: &Lens) {
        let revision = scene.controller.revision();
        let settings = scene.settings();
        let region = if lens.is_playable() { Some(lens.visible()) } else { None };
        let shows_threats = scene.controller.shows_threats();
        let shown_for = Some((revision, region, shows_threats));
        if self.shown_for != shown_for {
            self.shown_for = shown_for;
            let position = game.position().board();
            self.forbidden = region.map(|region| position.fouls_in(region)).unwrap_or_default();
            self.threats = match region {
                Some(region) if shows_threats => position.threats_in(region),
                _ => Vec::new(),
            };
        }
        let numbers_for = Some((revision, settings.move_numbers));
        if self.numbers_for != numbers_for {
            self.numbers_for = numbers_for;
            self.numbers.clear();
            if settings.move_numbers {
                let moves = game.history().filter_map(Move::on_board).zip(1..);
                self.numbers
                    .extend(moves.filter_map(|(played, number)| Some((played.cell()?, number))));
            }
        }
    }
}
