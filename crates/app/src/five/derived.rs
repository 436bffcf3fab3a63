//! What the board shows that is too costly to work out every frame.

use std::collections::HashMap;

use bondesjakk_core::{Cell, Region, Threat};
use club::{Fouls, Game, Move};
use controller::ModeKind;

use super::camera::Lens;
use crate::scene::Scene;

#[derive(Default)]
pub struct Derived {
    /// X's, whoever is to move. Where a foul loses, they are shown only as help.
    pub forbidden: Vec<Cell>,
    pub threats: Vec<Threat>,
    /// The revision, the squares in view, and whether threats and forbidden squares are shown.
    shown_for: Option<(u64, Option<Region>, bool, bool)>,
    pub numbers: HashMap<Cell, usize>,
    numbers_for: Option<(u64, bool)>,
}

impl Derived {
    pub fn update(&mut self, scene: &Scene, game: &Game, lens: &Lens) {
        let revision = scene.controller.revision();
        let settings = scene.settings();
        let region = if lens.is_playable() { Some(lens.visible()) } else { None };
        let shows_threats = scene.controller.shows_threats();
        let shows_fouls = game.position().rules().fouls == Fouls::Refused
            || shows_threats
            || scene.controller.mode() != ModeKind::Play;
        let shown_for = Some((revision, region, shows_threats, shows_fouls));
        if self.shown_for != shown_for {
            self.shown_for = shown_for;
            let position = game.position().board();
            self.forbidden = match region {
                Some(region) if shows_fouls => position.fouls_in(region),
                _ => Vec::new(),
            };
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
