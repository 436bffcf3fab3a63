//! Lines across the board: steps as arrows, and the guide as dots.

use egui::*;
use swamp_game::Hop;

use super::sight::Sight;
use crate::art::arrows;
use crate::art::frogs::SEATS;
use crate::art::shapes::OUTLINE;

pub fn paint_arrows(sight: &Sight, hops: &[Hop], colour: Color32, width: f32) {
    let map = &sight.map;
    for walk in hops.chunk_by(|before, next| before.piece == next.piece) {
        let steps: Vec<_> = walk.iter().map(|hop| hop.step).collect();
        let mut points = sight.map.points_along(sight.view, walk[0].seat, walk[0].piece, &steps);
        // It starts a little out, to leave the frog in view.
        let towards = points[1] - points[0];
        points[0] += towards.normalized() * (0.24 * map.scale).min(towards.length() * 0.8);
        arrows::paint_path(map, &points, colour, width);
    }
}

/// Dots along the best way for these dice, and a ring where it ends.
pub fn paint_guide(sight: &Sight) {
    let (map, seat) = (&sight.map, sight.view.seat());
    let Some(first) = sight.guide.first().and_then(|&step| sight.view.hop(step)) else { return };
    let points = sight.map.points_along(sight.view, seat, first.piece, &sight.guide);
    for (colour, radius) in [(OUTLINE, 0.082), (Color32::WHITE, 0.068), (SEATS[seat], 0.046)] {
        map.painter.extend(Shape::dotted_line(
            &points,
            colour,
            0.2 * map.scale,
            radius * map.scale,
        ));
    }
    for (colour, width) in [(Color32::WHITE, 0.11), (SEATS[seat], 0.06)] {
        let stroke = map.stroke(width, colour);
        map.painter.circle_stroke(
            points[points.len() - 1],
            0.3 * map.scale - stroke.width / 2.0,
            stroke,
        );
    }
}
