//! Painting in the map's units and colours.

use coach::learn::Chapter;
use egui::*;

use crate::art::svg::{Drawing, Paint};
use crate::theme::{self, rgb};

pub struct MapColours {
    pub meadow: Color32,
    /// Every other field.
    pub field: Color32,
    pub grass: Color32,
    pub path: Color32,
    pub path_edge: Color32,
    pub walked: Color32,
    pub footprint: Color32,
    pub label: Color32,
    /// A lesson that is not begun.
    pub stone: Color32,
    pub on_stone: Color32,
    /// What the drawings nearby and the hills are multiplied with.
    pub light: Color32,
    pub far_light: Color32,
}

const DAY: MapColours = MapColours {
    meadow: rgb(0xbfdc8f),
    field: rgb(0xb3d581),
    grass: rgb(0x8cba5c),
    path: rgb(0xf0e2b9),
    path_edge: rgb(0xd5c08a),
    walked: rgb(0xe9b765),
    footprint: rgb(0xa86f2c),
    label: rgb(0x2f3a1c),
    stone: rgb(0xfffaf0),
    on_stone: rgb(0x7a6248),
    light: Color32::WHITE,
    far_light: Color32::WHITE,
};

const DUSK: MapColours = MapColours {
    meadow: rgb(0x2c4430),
    field: rgb(0x273d2d),
    grass: rgb(0x436544),
    path: rgb(0x5f5a4a),
    path_edge: rgb(0x45463a),
    walked: rgb(0xa9803f),
    footprint: rgb(0x5e4218),
    label: rgb(0xeef0dc),
    stone: rgb(0xbdb7a8),
    on_stone: rgb(0x3d3226),
    light: rgb(0xb4b4cc),
    far_light: rgb(0x3b4f7a),
};

pub fn colours(visuals: &Visuals) -> &'static MapColours {
    if visuals.dark_mode { &DUSK } else { &DAY }
}

/// Dark enough for white numbers.
pub fn chapter_colour(chapter: Chapter) -> Color32 {
    rgb(match chapter {
        Chapter::Rows => 0xe0701a,
        Chapter::Threes => 0x2685d0,
        Chapter::Forks => 0xd5473b,
        Chapter::Rules => 0x17927f,
        Chapter::Renju => 0x8757c9,
    })
}

pub struct Canvas<'a> {
    pub ui: &'a Ui,
    /// Where the map's top left corner is on the screen.
    pub origin: Pos2,
    /// Points for each unit.
    pub scale: f32,
}

impl Canvas<'_> {
    pub fn colours(&self) -> &'static MapColours {
        colours(self.ui.visuals())
    }

    pub fn at(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    pub fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_size(self.at(rect.min), rect.size() * self.scale)
    }

    /// In the light of the hour.
    pub fn drawing(&self, drawing: Drawing, rect: Rect) {
        drawing.paint_tinted(self.ui, self.rect(rect), self.colours().light);
    }

    pub fn circle(&self, centre: Pos2, radius: f32, fill: Color32) {
        self.ui.painter().circle_filled(self.at(centre), radius * self.scale, fill);
    }

    /// Bold and centred. It is made smaller until its longest word fits in `width`.
    pub fn words(&self, text: &str, size: f32, width: f32) -> std::sync::Arc<Galley> {
        let (size, width) = (size * self.scale, width * self.scale);
        let word_width = |word| crate::widgets::text_width(self.ui, word, theme::bold(size));
        let longest = text.split_whitespace().map(word_width).fold(1.0, f32::max);
        let font = theme::bold(if longest < width {
            size
        } else {
            (size * width / longest - 0.5).floor()
        });
        let mut job = text::LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width);
        job.halign = Align::Center;
        self.ui.painter().layout_job(job)
    }
}
