//! Where the frogs begin and end. Only one player's shores are marked at a time, since they overlap.

use egui::*;
use swamp_board::{Players, Start};

use super::frogs::{self, Pose, SEATS};
use super::map::Map;
use super::shapes::OUTLINE;
use super::svg::{Paint, drawing};
use crate::theme::rgb;

const SAND: Color32 = rgb(0xf2dca6);
/// How far a shore reaches out from the board, in hex sides.
const WIDTH: f32 = 0.27;

/// A beach, with arrows that point onto the board.
pub fn paint_start(map: &Map, start: Start, seat: usize) {
    let (inner, outer) = (map.shoreline(start, 0.0), map.shoreline(start, WIDTH));
    for (inner, outer) in inner.windows(2).zip(outer.windows(2)) {
        let corners = vec![outer[0], outer[1], inner[1], inner[0]];
        map.painter.add(Shape::convex_polygon(corners, SAND, Stroke::new(0.6, SAND)));
        let (along, middle) = (inner[1] - inner[0], inner[0].lerp(inner[1], 0.5));
        let at = |ahead: f32, aside: f32| middle + along.rot90() * ahead + along * aside;
        let arrow = vec![at(0.24, -0.075), at(0.24, 0.075), at(0.05, 0.0)];
        map.painter.add(Shape::convex_polygon(arrow, SEATS[seat], Stroke::NONE));
    }
    paint_edge(map, &inner, outer);
}

/// A chequered finishing line.
pub fn paint_goal(map: &Map, start: Start, seat: usize) {
    const SQUARES_A_FACE: usize = 6;
    let lines = [0.02, 0.5 * WIDTH + 0.01, WIDTH].map(|out| map.shoreline(start.opposite(), out));
    for (row, edges) in lines.windows(2).enumerate() {
        for (inner, outer) in edges[0].windows(2).zip(edges[1].windows(2)) {
            for square in 0..SQUARES_A_FACE {
                let at = |ends: &[Pos2], index| {
                    ends[0].lerp(ends[1], index as f32 / SQUARES_A_FACE as f32)
                };
                let corners = vec![
                    at(outer, square),
                    at(outer, square + 1),
                    at(inner, square + 1),
                    at(inner, square),
                ];
                let fill = if (row + square) % 2 == 0 { SEATS[seat] } else { Color32::WHITE };
                map.painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
            }
        }
    }
    let [inner, _, outer] = lines;
    paint_edge(map, &inner, outer);
}

fn paint_edge(map: &Map, inner: &[Pos2], outer: Vec<Pos2>) {
    let points = inner.first().copied().into_iter().chain(outer).chain(inner.last().copied());
    map.painter.line(points.collect(), map.stroke(0.028, OUTLINE));
}

/// A player's stumps on the bank, and lily pads with a flag at home. A badge shows whose they are.
pub fn paint_pads(map: &Map, start: Start, players: Players, seat: usize) {
    let place = |at, size: f32| Rect::from_center_size(at, Vec2::splat(size * map.scale));
    for at in map.pad(start, players, false) {
        drawing!("swamp/raft").paint_scaled(&map.painter, place(at, 0.68), Color32::WHITE);
    }
    let (pad, flag) = (drawing!("swamp/lily-pad"), drawing!("swamp/flag"));
    for at in map.pad(start, players, true) {
        frogs::in_colour_of(seat, pad).paint_scaled(&map.painter, place(at, 0.72), Color32::WHITE);
    }
    let badge = map.along_pad(start, players, true, 2.85);
    map.painter.circle(badge, 0.25 * map.scale, Color32::WHITE, map.stroke(0.04, SEATS[seat]));
    frogs::paint(&map.painter, seat, Pose::Sitting, badge, 0.4 * map.scale);
    let beside = place(map.along_pad(start, players, true, 2.0), 0.74);
    frogs::in_colour_of(seat, flag).paint_scaled(&map.painter, beside, Color32::WHITE);
}
