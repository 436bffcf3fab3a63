//! The frogs, on the board and in panels.

pub use artwork::frogs::{Pose, SEATS, frog, in_colour_of};
use egui::*;

use super::svg::Paint;

pub fn paint(painter: &Painter, seat: usize, pose: Pose, centre: Pos2, size: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(size));
    frog(seat, pose).paint_scaled(painter, rect, Color32::WHITE);
}

#[test]
fn every_seat_has_an_outline_of_its_own_in_every_pose() {
    let mut outlines = Vec::new();
    let mut pictures = Vec::new();
    for seat in 0..swamp_board::Players::MOST {
        for pose in [Pose::Sitting, Pose::Hopping, Pose::Surprised, Pose::Cheering] {
            let picture = frog(seat, pose).render([40, 40]).unwrap();
            let outline: Vec<_> = picture.pixels().iter().map(|pixel| pixel.a() > 127).collect();
            assert!(!pictures.contains(&picture), "{seat} {pose:?}");
            assert!(!outlines.iter().any(|(other, known)| *other != seat && *known == outline));
            pictures.push(picture);
            outlines.push((seat, outline));
        }
    }
}
