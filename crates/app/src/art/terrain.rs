//! The board as a swamp: mud, reeds, moss, water and stones.

use artwork::terrain::PATCH;
pub use artwork::terrain::{drawing, fill};
use egui::epaint::Vertex;
use egui::*;
use swamp_board::{Area, Areas, Board, Colour, Place, geometry};

use super::map::Map;
use super::shapes::{GOLD, OUTLINE};
use super::svg::Paint;
use crate::theme::{self, rgb};

/// Below this many points a side, pictures would only be specks.
pub const SMALLEST_WITH_PICTURES: f32 = 16.0;

/// If any areas are `lit`, the others lie in shade.
pub fn paint(map: &Map, board: &Board, lit: Areas) {
    let shown = |area| match (lit.is_empty() || lit.contains(area), map.dark) {
        (true, false) => Color32::WHITE,
        (true, true) => Color32::from_gray(228),
        (false, false) => Color32::from_rgb(180, 185, 186),
        (false, true) => Color32::from_rgb(152, 158, 160),
    };
    for area in Area::all() {
        let (corners, middle) = (map.polygon(board, area), map.middle(board, area));
        paint_ground(&map.painter, board.colour(area), &corners, middle, map.scale, shown(area));
    }
    for area in Area::all() {
        let stroke = Stroke::new((0.026 * map.scale).max(0.5), OUTLINE);
        map.painter.add(Shape::closed_line(map.polygon(board, area), stroke));
    }
    for place in Place::ALL {
        let stroke = Stroke::new((0.075 * map.scale).max(0.8), OUTLINE);
        map.painter.add(Shape::closed_line(map.outline(place), stroke));
    }
    for area in lit.iter() {
        let middle = map.middle(board, area);
        let inset = map.polygon(board, area).into_iter().map(|corner| middle.lerp(corner, 0.86));
        let glow = if board.colour(area) == Colour::White { GOLD } else { Color32::WHITE };
        map.painter.add(Shape::closed_line(inset.collect(), map.stroke(0.04, glow)));
    }
}

/// A convex piece of terrain with its emblem at `middle`. `scale` is a hex's side, in points.
pub fn paint_ground(
    painter: &Painter,
    colour: Colour,
    corners: &[Pos2],
    middle: Pos2,
    scale: f32,
    tint: Color32,
) {
    let side = PATCH * scale;
    let has_picture = scale >= SMALLEST_WITH_PICTURES;
    let Some(texture) =
        has_picture.then(|| drawing(colour).square_texture(painter, side)).flatten()
    else {
        painter.add(Shape::convex_polygon(corners.into(), fill(colour) * tint, Stroke::NONE));
        return;
    };
    let mut mesh = Mesh::with_texture(texture);
    let vertex =
        |&pos: &Pos2| Vertex { pos, uv: pos2(0.5, 0.5) + (pos - middle) / side, color: tint };
    mesh.vertices.extend(corners.iter().map(vertex));
    (2..corners.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
    painter.add(mesh);
}

/// Each hex's name, as the list of moves has it.
pub fn paint_names(map: &Map, board: &Board) {
    if map.scale < SMALLEST_WITH_PICTURES {
        return;
    }
    let smallest = 9.0 / map.painter.ctx().zoom_factor();
    for hex in board.hexes() {
        // An island has its own picture in the middle.
        let has_island = hex.areas().count() == 5;
        let at = map.at(geometry::centre(hex.place()))
            - vec2(0.0, if has_island { 0.42 * map.scale } else { 0.0 });
        let font = theme::bold((0.2 * map.scale).max(smallest).round());
        let name = map.painter.layout_no_wrap(hex.place().name(), font, OUTLINE);
        let tag = Rect::from_center_size(at, name.size() + vec2(0.1 * map.scale, 0.0));
        map.painter.rect(
            tag,
            tag.height() / 2.0,
            rgb(0xfbf8ef),
            Stroke::new(0.8, OUTLINE),
            StrokeKind::Middle,
        );
        map.painter.galley(at - name.size() / 2.0, name, OUTLINE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_has_the_ground_colour_that_small_pictures_use() {
        for colour in Colour::ALL {
            let picture = drawing(colour).render([128, 128]).unwrap();
            let plain = picture.pixels().iter().filter(|&&pixel| pixel == fill(colour)).count();
            assert!(2 * plain > picture.pixels().len(), "{colour:?}");
        }
    }

    #[test]
    fn the_grounds_differ_in_lightness_so_that_no_hue_is_needed() {
        let mut greys = Colour::ALL.map(|colour| fill(colour).intensity());
        greys.sort_by(f32::total_cmp);
        assert!(greys.windows(2).all(|pair| pair[1] - pair[0] > 0.08), "{greys:?}");
    }
}
