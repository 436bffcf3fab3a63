//! The Swamp board.

mod access;
mod explore;
mod input;
mod lesson;
mod map;
mod pieces;
mod race;
mod symbols;
mod terrain;
mod tray;
mod turn_rows;

use std::collections::BTreeMap;

use controller::Event;
use egui::{Id, Rect, Sense, Ui};
pub use explore::Explore;
use map::Map;
use pieces::Walk;
use swamp_board::Start;
use swamp_game::{Game, Spot, Step, View};
pub use symbols::paint_piece;
pub use terrain::paint_picture;
pub use turn_rows::TurnRows;

use crate::scene::Scene;

#[derive(Default)]
pub struct SwampView {
    picked: Option<Spot>,
    /// The keyboard's spot, once the keyboard has been used.
    cursor: Option<Spot>,
    walk: Walk,
    pub explore: Option<Explore>,
}

/// What one frame of the board is drawn from.
struct Stage<'a> {
    scene: &'a Scene<'a>,
    view: View<'a>,
    map: Map,
    picked: Option<Spot>,
    /// Where the picked piece can go.
    routes: BTreeMap<Spot, Vec<Step>>,
}

impl Stage<'_> {
    /// The start that choosing a spot would give.
    fn start_at(&self, spot: Spot) -> Option<Start> {
        Start::around(self.view.board().place(spot.area()?))
    }

    fn is_choosing_start(&self) -> bool {
        self.view.start(0).is_none()
    }
}

impl SwampView {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Started => *self = Self::default(),
            Event::Raced(strides) => {
                self.picked = strides.last().and_then(|stride| Some(stride.played.step()?.to));
                self.walk = Walk::new(strides);
            }
            Event::Browsed | Event::Seated | Event::Hinted(_) => {
                (self.picked, self.walk) = (None, Walk::default())
            }
            _ => {}
        }
    }

    pub fn toggle_explore(&mut self) {
        (self.explore, self.picked) = (self.explore.is_none().then(Explore::default), None);
    }

    /// Gives the room that the board itself takes.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) -> Rect {
        let view = game.position().view();
        let mut area = ui.max_rect();
        if self.explore.is_none() {
            area = tray::show_below(ui, area, scene, view);
            area = lesson::show_above(ui, area, scene, view, self.picked.is_some());
        }
        let response = ui.interact(area, Id::unique("board"), Sense::click());
        self.picked = self.picked.filter(|&spot| {
            scene.table().is_persons_turn() && view.steps().any(|step| step.from == spot)
        });
        let routes = self.picked.map(|spot| view.routes(spot)).unwrap_or_default();
        let stage = Stage {
            scene,
            view,
            map: Map::new(ui, area, self.explore.is_none()),
            picked: self.picked,
            routes,
        };
        let pointed = self.point(ui, &response, &stage);
        let cursor = self.cursor.filter(|_| response.has_focus());
        match &self.explore {
            Some(explore) => explore.paint(&stage),
            None => race::paint(&stage, game, pointed.or(cursor), self.walk.progress(ui, scene)),
        }
        cursor.into_iter().for_each(|spot| race::paint_cursor(&stage, spot));
        access::describe(ui, &response, &stage, self.cursor, self.explore.is_some())
            .into_iter()
            .for_each(|spot| self.choose(spot, &stage));
        area
    }
}
