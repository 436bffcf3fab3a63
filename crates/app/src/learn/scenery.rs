//! The trees and flowers, wherever the map has room for them.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::layout::{MapLayout, PATH_WIDTH};
use crate::art::svg::{Drawing, drawing};

/// From the largest, which has the first pick: a drawing, its size, and how many for each 1000 points square.
const KINDS: [(Drawing, f32, f32); 8] = [
    (drawing!("scenery/apple-tree"), 88.0, 4.5),
    (drawing!("scenery/spruce"), 84.0, 4.5),
    (drawing!("scenery/apple-tree"), 68.0, 2.0),
    (drawing!("scenery/spruce"), 64.0, 3.5),
    (drawing!("scenery/fence"), 56.0, 3.5),
    (drawing!("scenery/bush"), 46.0, 9.0),
    (drawing!("scenery/flowers"), 36.0, 14.0),
    (drawing!("scenery/flowers"), 28.0, 10.0),
];
const TUFTS: f32 = 90.0;
const TRIES_EACH: usize = 60;

pub struct Scenery {
    pub drawings: Vec<(Drawing, Rect)>,
    /// Of grass.
    pub tufts: Vec<Pos2>,
}

impl Scenery {
    /// The same for the same layout.
    pub fn new(layout: &MapLayout) -> Self {
        let mut lots = ChaCha8Rng::seed_from_u64(5);
        let path = layout
            .path
            .iter()
            .step_by(2)
            .map(|&at| Rect::from_center_size(at, Vec2::splat(PATH_WIDTH + 8.0)));
        let mut taken: Vec<_> = layout
            .stops
            .iter()
            .map(|stop| stop.room().expand2(vec2(12.0, 0.0)))
            .chain(path)
            .collect();
        let area = layout.width * (layout.height - layout.horizon) / 1e6;
        let mut scatter = |size: f32, density: f32| {
            let wanted = (density * area).round() as usize;
            let mut found: Vec<Rect> = Vec::new();
            for _ in 0..wanted * TRIES_EACH {
                let foot = pos2(
                    lots.random_range(size / 2.0..layout.width.max(2.0 * size) - size / 2.0),
                    lots.random_range(layout.horizon + 14.0..layout.height),
                );
                let rect = Rect::from_min_size(foot - vec2(size / 2.0, size), Vec2::splat(size));
                let is_apart = found
                    .iter()
                    .all(|twin| twin.center().distance(rect.center()) > 1.6 * size + 40.0);
                if found.len() < wanted
                    && is_apart
                    && taken.iter().all(|other| !other.intersects(rect))
                {
                    taken.push(rect);
                    found.push(rect);
                }
            }
            found
        };
        let mut drawings = Vec::new();
        for (drawing, size, density) in KINDS {
            drawings.extend(scatter(size, density).into_iter().map(|rect| (drawing, rect)));
        }
        Self { drawings, tufts: scatter(14.0, TUFTS).iter().map(Rect::center_bottom).collect() }
    }
}

#[test]
fn there_is_scenery_at_every_width_and_it_covers_no_stop_and_no_path() {
    for width in [320.0, 392.0, 672.0, 880.0, 1100.0] {
        let layout = MapLayout::new(width, 100.0);
        let scenery = Scenery::new(&layout);
        assert!(scenery.drawings.len() > 15, "{width}");
        for (_, rect) in scenery.drawings {
            assert!(layout.stops.iter().all(|stop| !stop.room().intersects(rect)));
            assert!(layout.path.iter().all(|&at| rect.distance_to_pos(at) > PATH_WIDTH / 2.0));
        }
    }
}
