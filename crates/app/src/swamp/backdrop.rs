//! The land round the board.

use artwork::scenery::{self, SCENERY};
use egui::*;

use crate::art::map::Map;
use crate::art::svg::Paint;

/// Fills all that the map paints in. Scenery that would be cut off, or covered by the tray, is left out.
pub fn paint(map: &Map, tray: Option<Rect>) {
    let [land, pond] = scenery::ground(map.dark);
    let tint = if map.dark { Color32::from_gray(150) } else { Color32::WHITE };
    map.painter.rect_filled(map.painter.clip_rect(), 0, land);
    map.painter.add(Shape::convex_polygon(map.pond(), pond, Stroke::NONE));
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
