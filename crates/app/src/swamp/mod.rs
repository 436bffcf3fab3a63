//! The Swamp board.

mod access;
mod explore;
mod input;
mod lesson;
mod pieces;
mod race;
mod roll;
mod sight;
mod tray;
mod ways;

use controller::Event;
use egui::{Context, Sense, Ui};
use explore::Explore;
use input::Input;
use pieces::Walk;
use roll::Roll;
use sight::Sight;
use table::{Change, Game, MoveSummary, Played};

use crate::art::map::Map;
use crate::scene::Scene;
use crate::widgets;

#[derive(Default)]
pub struct SwampView {
    input: Input,
    walk: Walk,
    roll: Roll,
}

impl SwampView {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Started => *self = Self::default(),
            Event::Changed(Change::Played(Played {
                summary: MoveSummary::Raced(strides), ..
            })) => {
                self.input.picked =
                    strides.last().and_then(|stride| Some(stride.played.step()?.to));
                self.walk = Walk::new(strides);
                let is_new_turn =
                    strides.last().is_some_and(|stride| stride.played.step().is_none());
                self.roll = if is_new_turn { Roll::Due } else { Roll::Done };
            }
            _ if event.changes_position() || matches!(event, Event::Hinted(_)) => {
                self.input.picked = None;
                self.walk = Walk::default();
                self.roll = Roll::Done;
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

    pub fn is_rolling(&mut self, ctx: &Context) -> bool {
        self.roll.progress(ctx).is_some()
    }

    /// What a newcomer should know now, for the side panel.
    pub fn show_tip(&self, ui: &mut Ui, scene: &Scene) {
        if let Game::Swamp { game, .. } = scene.game() {
            lesson::show(ui, scene, game.position().view(), self.input.picked.is_some());
        }
    }

    /// Explore mode's controls, if it is on.
    pub fn show_panel(&mut self, ui: &mut Ui, scene: &Scene, game: &swamp_game::Game) {
        if let Some(explore) = &mut self.input.explore {
            explore.show_panel(ui, scene, game.position().view().board());
        }
    }

    pub fn show_tray_in_panel(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Game::Swamp { game, .. } = scene.game()
            && self.input.explore.is_none()
            && ui.ctx().zoom_factor() > 1.0
        {
            let rolling = self.roll.progress(ui.ctx());
            tray::show_in_panel(ui, scene, game.position().view(), rolling);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &swamp_game::Game) {
        let view = game.position().view();
        let mut area = ui.max_rect();
        if self.input.explore.is_none() && ui.ctx().zoom_factor() <= 1.0 {
            area = tray::show_below(ui, area, scene, view, self.roll.progress(ui.ctx()));
        } else {
            // Explore leaves the tray's room free too, since larger menus need it.
            area = widgets::usual_board_room(ui, area, tray::usual_height(ui, area));
        }
        let response = ui.interact(area, widgets::board_id(), Sense::click());
        self.input.picked = self
            .input
            .picked
            .filter(|&spot| scene.is_users_turn() && view.steps().any(|step| step.from == spot));
        let map = Map::new(ui, area, self.input.explore.is_none());
        let sight = Sight::new(scene, view, map, self.input.picked);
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
