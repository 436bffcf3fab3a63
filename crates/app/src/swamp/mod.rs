//! The Swamp board.

mod access;
mod explore;
mod input;
mod lesson;
mod pieces;
mod race;
mod sight;
mod tray;

use controller::Event;
use egui::{Sense, Ui};
use explore::Explore;
use input::Input;
use pieces::Walk;
use sight::Sight;
use swamp_game::Game;

use crate::art::map::Map;
use crate::scene::Scene;
use crate::widgets;

#[derive(Default)]
pub struct SwampView {
    input: Input,
    walk: Walk,
}

impl SwampView {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Started => *self = Self::default(),
            Event::Raced(strides) => {
                self.input.picked =
                    strides.last().and_then(|stride| Some(stride.played.step()?.to));
                self.walk = Walk::new(strides);
            }
            Event::Browsed | Event::Seated | Event::Hinted(_) => {
                self.input.picked = None;
                self.walk = Walk::default();
            }
            _ => {}
        }
    }

    pub fn toggle_explore(&mut self) {
        self.input.explore = if self.is_exploring() { None } else { Some(Explore::default()) };
        self.input.picked = None;
    }

    pub fn is_exploring(&self) -> bool {
        self.input.explore.is_some()
    }

    /// Explore mode's controls, if it is on.
    pub fn show_panel(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) {
        if let Some(explore) = &mut self.input.explore {
            explore.show_panel(ui, scene, game.position().view().board());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) {
        let view = game.position().view();
        let mut area = ui.max_rect();
        if self.input.explore.is_none() {
            area = tray::show_below(ui, area, scene, view);
            area = lesson::show_above(ui, area, scene, view, self.input.picked.is_some());
        }
        let response = ui.interact(area, widgets::board_id(), Sense::click());
        self.input.picked = self.input.picked.filter(|&spot| {
            scene.table().is_persons_turn() && view.steps().any(|step| step.from == spot)
        });
        let routes = self.input.picked.map(|spot| view.routes(spot)).unwrap_or_default();
        let sight = Sight {
            scene,
            view,
            map: Map::new(ui, area, self.input.explore.is_none()),
            picked: self.input.picked,
            routes,
        };
        let pointed = self.input.point(ui, &response, &sight);
        let cursor = self.input.cursor.filter(|_| response.has_focus());
        match &self.input.explore {
            Some(explore) => explore.paint(&sight),
            None => race::paint(&sight, game, pointed.or(cursor), self.walk.progress(ui, scene)),
        }
        if let Some(spot) = cursor {
            race::paint_cursor(&sight, spot);
        }
        if let Some(spot) =
            access::describe(ui, &response, &sight, self.input.cursor, self.is_exploring())
        {
            self.input.choose(spot, &sight);
        }
    }
}
