//! Swamp's board on screen, with something to paint it with.

use std::ops::Deref;

use artwork::swamp_map::SwampMap;
pub use artwork::swamp_map::{FROG, WITH_BANKS};
use egui::*;

const BARE: f32 = 4.7;

pub struct Map {
    pub painter: Painter,
    pub dark: bool,
    /// In points.
    places: SwampMap,
}

impl Map {
    pub fn new(ui: &Ui, area: Rect, with_banks: bool) -> Self {
        let scale =
            area.size().min_elem().max(1.0) / 2.0 / if with_banks { WITH_BANKS } else { BARE };
        Self {
            painter: ui.painter_at(area),
            dark: ui.visuals().dark_mode,
            places: SwampMap { centre: area.center(), scale },
        }
    }

    /// Enlarged so many times, with this point of the board in the middle, and painted in all of `clip`.
    pub fn zoomed(self, zoom: f32, focus: Vec2, clip: Rect) -> Self {
        let (scale, centre, mut painter) = (self.scale * zoom, self.centre, self.painter);
        painter.set_clip_rect(clip);
        Self { painter, places: SwampMap { centre: centre - focus * scale, scale }, ..self }
    }

    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.scale, colour)
    }
}

impl Deref for Map {
    type Target = SwampMap;

    fn deref(&self) -> &SwampMap {
        &self.places
    }
}
