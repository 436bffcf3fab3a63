//! Lines across the board: steps as arrows, and the way to the goal as dots.

use egui::*;
use swamp_board::Areas;
use swamp_game::{Spot, Step};

use super::sight::Sight;
use crate::art::symbols::SEATS;
use crate::art::terrain;

pub fn paint_arrows(sight: &Sight, seat: usize, steps: &[Step], colour: Color32, width: f32) {
    let map = &sight.map;
    for walk in steps.chunk_by(|before, next| before.to == next.from) {
        let mut points = points_along(sight, seat, walk);
        // It starts a little out, to leave the piece in view.
        let towards = points[1] - points[0];
        points[0] += towards.normalized() * (0.24 * map.scale).min(towards.length() * 0.8);
        terrain::paint_path(map, &points, colour, width);
    }
}

/// A shortest way for the picked piece, or else for the one that has come farthest. It takes no
/// account of dice or pieces.
pub fn paint_way_to_goal(sight: &Sight) {
    let (view, map, seat) = (sight.view, &sight.map, sight.view.seat());
    let Some(start) = view.start(seat) else { return };
    let board = view.board();
    let rings: Vec<Areas> = board.rings(board.shore(start.opposite())).collect();
    let onward = |spot: Spot| match spot {
        Spot::Area(area) if rings[0].contains(area) => Some(Spot::Home),
        Spot::Area(area) => nearest_goal(&rings, board.touching(area)),
        Spot::Bank => nearest_goal(&rings, board.shore(start)),
        Spot::Home => None,
    };
    let way_from = |from: Spot| {
        let first = onward(from).map(|to| Step { from, to });
        let next = |step: &Step| onward(step.to).map(|to| Step { from: step.to, to });
        std::iter::successors(first, next).collect::<Vec<_>>()
    };
    let pieces = sight.picked.map_or(view.pieces(seat).to_vec(), |picked| vec![picked]);
    let ways = pieces.into_iter().map(way_from).filter(|way| !way.is_empty());
    let Some(way) = ways.min_by_key(Vec::len) else { return };
    let points = points_along(sight, seat, &way);
    for (colour, radius) in [(Color32::WHITE, 0.062), (SEATS[seat], 0.044)] {
        map.painter.extend(Shape::dotted_line(
            &points,
            colour,
            0.2 * map.scale,
            radius * map.scale,
        ));
    }
}

fn nearest_goal(rings: &[Areas], among: Areas) -> Option<Spot> {
    rings.iter().find_map(|&ring| (ring & among).iter().next()).map(Spot::Area)
}

/// Through the middle of each area and of each border, so that no other area is crossed.
fn points_along(sight: &Sight, seat: usize, walk: &[Step]) -> Vec<Pos2> {
    let (view, map, board) = (sight.view, &sight.map, sight.view.board());
    let place = |spot| map.place_of(view, seat, spot, 1);
    let mut points = vec![place(walk[0].from)];
    for step in walk {
        match (step.from, step.to, view.start(seat)) {
            (Spot::Area(from), Spot::Area(to), _) => points.push(map.gate(board, from, to)),
            (Spot::Bank, Spot::Area(to), Some(start)) => {
                points.extend(&map.landing(board, start, place(Spot::Bank), to)[1..])
            }
            (Spot::Area(from), Spot::Home, Some(start)) => {
                let landing = map.landing(board, start.opposite(), place(Spot::Home), from);
                points.extend(landing[1..].iter().rev());
            }
            _ => {}
        }
        points.push(place(step.to));
    }
    points
}
