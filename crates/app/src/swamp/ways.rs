//! Lines across the board: steps as arrows, and the guide as dots.

use std::f32::consts::PI;

use egui::*;
use swamp_game::{Hop, Spot, Step};

use super::sight::Sight;
use crate::art::arrows;
use crate::art::frogs::SEATS;
use crate::art::shapes::OUTLINE;

pub fn paint_arrows(sight: &Sight, hops: &[Hop], colour: Color32, width: f32) {
    let map = &sight.map;
    for walk in hops.chunk_by(|before, next| before.piece == next.piece) {
        let steps: Vec<_> = walk.iter().map(|hop| hop.step).collect();
        let mut points = points_along(sight, walk[0].seat, walk[0].piece, &steps);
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
    let points = points_along(sight, seat, first.piece, &sight.guide);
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

/// A plain step goes through the middle of the border, so that no other area is crossed. A leap is a bow.
pub fn points_along(sight: &Sight, seat: usize, piece: usize, walk: &[Step]) -> Vec<Pos2> {
    let (view, map, board) = (sight.view, &sight.map, sight.view.board());
    let place = |spot| map.place_of(view, seat, spot, piece);
    let mut points = Vec::from_iter(walk.first().map(|step| place(step.from)));
    for step in walk {
        match (step.from, step.to, view.start(seat)) {
            (Spot::Area(from), Spot::Area(to), _) if board.touching(from).contains(to) => {
                points.push(map.gate(board, from, to))
            }
            (Spot::Bank, Spot::Area(to), Some(start)) if board.shore(start).contains(to) => {
                points.extend(&map.landing(board, start, place(Spot::Bank), to)[1..])
            }
            (Spot::Area(from), Spot::Home, Some(start))
                if board.shore(start.opposite()).contains(from) =>
            {
                let landing = map.landing(board, start.opposite(), place(Spot::Home), from);
                points.extend(landing[1..].iter().rev());
            }
            (from, to, _) => points.extend(bow(place(from), place(to), 0.5 * map.scale)),
        }
        points.push(place(step.to));
    }
    points
}

/// The points between the two ends. It bulges to the side that is more upwards.
fn bow(from: Pos2, to: Pos2, height: f32) -> impl Iterator<Item = Pos2> {
    const PARTS: u8 = 12;
    let aside = (to - from).normalized().rot90();
    let aside = if aside.y > 0.0 { -aside } else { aside };
    let parts = (1..PARTS).map(|part| f32::from(part) / f32::from(PARTS));
    parts.map(move |part| from.lerp(to, part) + aside * height * (PI * part).sin())
}
