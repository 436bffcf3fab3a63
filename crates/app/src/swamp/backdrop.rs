//! The land round the board.

use egui::*;

use crate::art::map::{Map, WITH_BANKS};
use crate::art::svg::{Drawing, drawing};
use crate::theme::rgb;

/// Each with its middle and its size, in hex sides from the middle of the board. None is near a bank.
const SCENERY: [(Drawing, [f32; 2], f32); 12] = [
    (drawing!("swamp/willow"), [-4.65, -4.6], 1.6),
    (drawing!("swamp/dragonfly"), [4.6, -4.1], 0.9),
    (drawing!("swamp/bulrushes"), [-4.7, 4.5], 1.4),
    (drawing!("swamp/log"), [4.8, 4.5], 1.4),
    (drawing!("swamp/bulrushes"), [6.5, -2.9], 1.6),
    (drawing!("swamp/water-lily"), [-6.3, 1.9], 1.2),
    (drawing!("swamp/dragonfly"), [-6.9, -1.3], 1.1),
    (drawing!("swamp/willow"), [7.2, 2.0], 2.0),
    (drawing!("swamp/log"), [-7.7, 4.2], 1.4),
    (drawing!("swamp/water-lily"), [1.9, -6.3], 1.2),
    (drawing!("swamp/bulrushes"), [-1.6, 6.6], 1.5),
    (drawing!("swamp/bulrushes"), [-8.4, -3.4], 1.6),
];

/// Fills all that the map paints in. Scenery that would be cut off, or covered by the tray, is left out.
pub fn paint(map: &Map, tray: Option<Rect>) {
    let (land, pond, tint) = match map.dark {
        false => (rgb(0xb9d592), rgb(0xcfe6bd), Color32::WHITE),
        true => (rgb(0x1b2f2b), rgb(0x27423c), Color32::from_gray(150)),
    };
    map.painter.rect_filled(map.painter.clip_rect(), 0, land);
    let shore = (0..96).map(|step| {
        let angle = step as f32 * std::f32::consts::TAU / 96.0;
        map.at(((WITH_BANKS + 0.07 * (6.0 * angle).sin()) * Vec2::angled(angle)).into())
    });
    map.painter.add(Shape::convex_polygon(shore.collect(), pond, Stroke::NONE));
    for (drawing, middle, size) in SCENERY {
        let place = Rect::from_center_size(map.at(middle), Vec2::splat(size * map.scale));
        let core = place.shrink(0.1 * place.width());
        if map.painter.clip_rect().contains_rect(core)
            && !tray.is_some_and(|tray| tray.intersects(core))
        {
            drawing.paint_scaled(&map.painter, place, tint);
        }
    }
}
