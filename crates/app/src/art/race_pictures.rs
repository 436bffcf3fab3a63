//! Swamp in small, for tiles and lists.

use egui::*;
use swamp_board::{Areas, Board, Players};
use swamp_game::View;

use super::frogs::{Pose, SEATS, frog};
use super::map::Map;
use super::svg::Paint;
use super::terrain;

/// A bare board that fills `rect`.
pub fn paint_board(ui: &Ui, rect: Rect, board: &Board) {
    terrain::paint(&Map::new(ui, rect, false), board, Areas::default());
}

/// A board with a frog that hops across it.
pub fn paint_emblem(ui: &Ui, rect: Rect, board: &Board) {
    paint_board(ui, rect, board);
    let place = Rect::from_center_size(rect.lerp_inside(vec2(0.74, 0.68)), 0.6 * rect.size());
    frog(0, Pose::Hopping).paint(ui, place);
}

/// A frog for each of the players.
pub fn paint_players(ui: &Ui, rect: Rect, players: Players) {
    let middles: &[[f32; 2]] = match players {
        Players::Two => &[[0.24, 0.5], [0.76, 0.5]],
        Players::Three => &[[0.5, 0.28], [0.2, 0.72], [0.8, 0.72]],
        Players::Four => &[[0.24, 0.24], [0.76, 0.24], [0.24, 0.76], [0.76, 0.76]],
    };
    for (seat, &middle) in middles.iter().enumerate() {
        let place =
            Rect::from_center_size(rect.lerp_inside(Vec2::from(middle)), 0.64 * rect.size());
        frog(seat, Pose::Sitting).paint(ui, place);
    }
}

/// A board with a dot for each frog.
pub fn paint_race(ui: &Ui, rect: Rect, view: View) {
    let map = Map::new(ui, rect, true);
    terrain::paint(&map, view.board(), Areas::default());
    for seat in (0..view.players().count()).filter(|_| view.start(0).is_some()) {
        for (piece, spot) in view.pieces(seat).into_iter().enumerate() {
            let (at, radius) = (map.place_of(view, seat, spot, piece), (0.3 * map.scale).max(2.5));
            map.painter.circle(at, radius, SEATS[seat], Stroke::new(1.0, Color32::WHITE));
        }
    }
}
