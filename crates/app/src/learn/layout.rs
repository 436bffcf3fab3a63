//! Where everything lies on the map, for a map of any width. The unit is a point at the smallest scale.
//!
//! ```text
//! place - 1 - 2 - 3 -.
//!  .- 6 - 5 - 4 -----'
//!  '- place - 7 - ...
//! ```

use std::f32::consts::PI;

use coach::learn::{Chapter, Topic};
use egui::{Pos2, Rect, pos2, vec2};

pub const LABEL_WIDTH: f32 = 98.0;
pub const PATH_WIDTH: f32 = 28.0;
/// The least distance between two stops.
const STOP_PITCH: f32 = 101.0;
/// From a row to the next, and to one that has a building.
const ROW_PITCH: f32 = 216.0;
const BUILDING_ROW_PITCH: f32 = 254.0;
/// From the last stop of a row to the edge, and to the outside of the bend.
const SIDE_MARGIN: f32 = 100.0;
const BEND: f32 = 78.0;
const WAVE: f32 = 12.0;
/// How many points the path has from one stop to the next.
const SEGMENTS: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Site {
    /// The building that a chapter begins at.
    Place(Chapter),
    Lesson(Topic),
    Finish,
}

#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub site: Site,
    /// On the path.
    pub centre: Pos2,
    /// The index of that point of the path.
    pub along: usize,
}

impl Stop {
    /// All that it may paint on, with its label.
    pub fn room(&self) -> Rect {
        let (above, below) = match self.site {
            Site::Lesson(_) => (36.0, 98.0),
            Site::Place(_) | Site::Finish => (130.0, 80.0),
        };
        let half = LABEL_WIDTH / 2.0;
        Rect::from_min_max(self.centre - vec2(half, above), self.centre + vec2(half, below))
    }
}

pub struct MapLayout {
    pub width: f32,
    pub height: f32,
    /// Where the meadow begins.
    pub horizon: f32,
    pub stops: Vec<Stop>,
    pub path: Vec<Pos2>,
}

impl MapLayout {
    pub fn new(width: f32, horizon: f32) -> Self {
        let span = (width - 2.0 * SIDE_MARGIN).max(STOP_PITCH);
        let mut layout = Self { width, height: 0.0, horizon, stops: Vec::new(), path: Vec::new() };
        let mut level = horizon + 84.0;
        for (row, sites) in rows((span / STOP_PITCH) as usize + 1).into_iter().enumerate() {
            if row > 0 {
                let has_building = sites.iter().any(|site| !matches!(site, Site::Lesson(_)));
                level += if has_building { BUILDING_ROW_PITCH } else { ROW_PITCH };
            }
            let heading = if row % 2 == 0 { 1.0 } else { -1.0 };
            let point = |part: f32| {
                let x = width / 2.0 + heading * (part - 0.5) * span;
                // It lies level at both ends, where the bends join it.
                let waves = (span / 170.0).round().max(1.0);
                pos2(x, level - WAVE * (PI * waves * part).cos())
            };
            layout.come_to(point(0.0), -heading);
            let gaps = (sites.len() - 1).max(1);
            for step in 0..=gaps * SEGMENTS {
                let centre = point(step as f32 / (gaps * SEGMENTS) as f32);
                if step % SEGMENTS == 0
                    && let Some(&site) = sites.get(step / SEGMENTS)
                {
                    layout.stops.push(Stop { site, centre, along: layout.path.len() });
                }
                layout.path.push(centre);
            }
        }
        layout.path.truncate(layout.stops.last().map_or(0, |last| last.along + 1));
        layout.height = level + 130.0;
        layout
    }

    /// Leads the path to the start of a row: round a bend that bulges to `side`, or in from the edge.
    fn come_to(&mut self, start: Pos2, side: f32) {
        let Some(&end) = self.path.last() else {
            let steps = (1..=SEGMENTS).rev().map(|step| step as f32 / SEGMENTS as f32);
            let lead_in =
                |part: f32| start + vec2(-(start.x + PATH_WIDTH) * part, 22.0 * part * part);
            return self.path.extend(steps.map(lead_in));
        };
        // Squarer than a circle, so that it passes outside the labels.
        let squared = |value: f32| value.signum() * value.abs().powf(0.72);
        for step in 1..2 * SEGMENTS {
            let angle = PI * step as f32 / (2 * SEGMENTS) as f32;
            let down = 0.5 - 0.5 * squared(angle.cos());
            self.path.push(end.lerp(start, down) + vec2(side * BEND * squared(angle.sin()), 0.0));
        }
    }
}

/// Each chapter begins a row, and its rows are about equally full.
fn rows(most: usize) -> Vec<Vec<Site>> {
    let mut rows = Vec::new();
    for &chapter in Chapter::ALL {
        let mut sites = vec![Site::Place(chapter)];
        sites.extend(chapter.topics().iter().copied().map(Site::Lesson));
        sites.extend((Some(&chapter) == Chapter::ALL.last()).then_some(Site::Finish));
        for rows_left in (1..=sites.len().div_ceil(most)).rev() {
            rows.push(sites.drain(..sites.len().div_ceil(rows_left)).collect());
        }
    }
    rows
}

#[test]
fn at_every_width_the_stops_come_in_order_inside_the_map_and_apart() {
    for width in (310..2000).step_by(17) {
        let layout = MapLayout::new(width as f32, 100.0);
        let sites = layout.stops.iter().map(|stop| stop.site);
        assert!(
            sites.filter(|site| matches!(site, Site::Lesson(_))).eq(Topic::all().map(Site::Lesson))
        );
        let map = Rect::from_min_size(Pos2::ZERO, vec2(layout.width, layout.height));
        for (index, stop) in layout.stops.iter().enumerate() {
            assert!(map.contains_rect(stop.room()), "{width} {stop:?}");
            assert_eq!(layout.path[stop.along], stop.centre);
            for other in &layout.stops[..index] {
                assert!(!other.room().intersects(stop.room()), "{width} {stop:?} {other:?}");
            }
        }
    }
}
