//! The frogs on the board, sitting and hopping.

use std::f32::consts::PI;

use egui::*;
use swamp_game::{PIECES, Pieces, Spot};

use super::sight::Sight;
use super::walk::{WalkProgress, is_leap};
use crate::art::frogs::{self, Pose};
use crate::art::map::{FROG, Map};

/// How high a hop and a leap go, in hex sides.
pub const HOP_HEIGHT: f32 = 0.35;
const LEAP_HEIGHT: f32 = 1.0;

pub struct PlacedFrog {
    pub seat: usize,
    pub pose: Pose,
    /// The place on the ground, and how far it is above that, in hex sides.
    pub at: Pos2,
    pub height: f32,
}

/// `pieces` is where they stand once the whole walk is done.
pub fn paint(sight: &Sight, pieces: Pieces, walk: WalkProgress) {
    let (view, map) = (sight.view, &sight.map);
    let mut before = pieces;
    walk.hops.iter().rev().for_each(|hop| hop.take_back(&mut before));
    let (mut after, hop) = (before, walk.hops.first().copied());
    hop.inspect(|hop| hop.make(&mut after));
    let arc = (PI * walk.fraction).sin();
    let place = |seat: usize, piece: usize| {
        let [from, to] =
            [before, after].map(|spots| map.place_of(view, seat, spots[seat][piece], piece));
        let met =
            hop.and_then(|hop| hop.meeting).filter(|met| (met.seat, met.piece) == (seat, piece));
        let (pose, height) = match hop.filter(|hop| (hop.seat, hop.piece) == (seat, piece)) {
            Some(hop) => (Pose::Hopping, arc * if is_leap(hop) { LEAP_HEIGHT } else { HOP_HEIGHT }),
            None if met.is_some() => (Pose::Surprised, 0.0),
            None if before[seat][piece] == Spot::Home => (Pose::Cheering, 0.0),
            None => (Pose::Sitting, 0.0),
        };
        PlacedFrog { seat, pose, at: from.lerp(to, walk.fraction), height }
    };
    let all =
        (0..view.players().count()).flat_map(|seat| (0..PIECES).map(move |piece| (seat, piece)));
    paint_placed(map, all.map(|(seat, piece)| place(seat, piece)).collect());
}

/// Those in the air, and then those in front, cover the others.
pub fn paint_placed(map: &Map, mut placed: Vec<PlacedFrog>) {
    placed.sort_by(|a, b| a.height.total_cmp(&b.height).then(a.at.y.total_cmp(&b.at.y)));
    for PlacedFrog { seat, pose, at, height } in placed {
        let (feet, shadow) = (at + vec2(0.0, 0.24 * map.scale), vec2(0.3, 0.11) * map.scale);
        map.painter.add(Shape::ellipse_filled(feet, shadow, Color32::from_black_alpha(60)));
        let centre = at - vec2(0.0, (0.08 + height) * map.scale);
        frogs::paint(&map.painter, seat, pose, centre, FROG * map.scale);
    }
}
