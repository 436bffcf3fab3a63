//! What is pointed out on Swamp's board: paths, and tags with words.

use egui::*;

use super::map::Map;
use super::plain_board::INK;

/// A path with an arrowhead at its end.
pub fn paint_path(map: &Map, points: &[Pos2], colour: Color32, width: f32) {
    let [.., before, end] = *points else { return };
    let (forward, head) = ((end - before).normalized(), 3.0 * width * map.scale);
    let mut line = points.to_vec();
    line[points.len() - 1] -= forward * head * 0.8;
    for (colour, grown) in [(Color32::from_white_alpha(220), 0.035), (colour, 0.0)] {
        let stroke = map.stroke(width + grown, colour);
        for pair in line.windows(2) {
            map.painter.line_segment([pair[0], pair[1]], stroke);
            map.painter.circle_filled(pair[0], stroke.width / 2.0, colour);
        }
        let (base, side) = (end - forward * head, forward.rot90() * head * 0.6);
        map.painter.add(Shape::convex_polygon(
            vec![end, base - side, base + side],
            colour,
            map.stroke(grown, colour),
        ));
    }
}

/// A short text on a dark tag.
pub fn paint_tag(map: &Map, at: Pos2, text: String) {
    let galley = map.painter.layout_no_wrap(
        text,
        crate::theme::bold((0.24 * map.scale).clamp(10.0, 40.0).round()),
        Color32::WHITE,
    );
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    let tag = Rect::from_center_size(
        at,
        vec2((rect.width() + 8.0).max(rect.height() + 2.0), rect.height() + 2.0),
    );
    map.painter.rect_filled(tag, tag.height() / 2.0, INK);
    map.painter.galley(rect.min, galley, Color32::WHITE);
}
