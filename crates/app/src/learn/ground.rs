//! The hills, the fields and the path.

use egui::*;

use super::canvas::Canvas;
use super::layout::{MapLayout, PATH_WIDTH, Site};
use crate::art::svg::{Paint, drawing};
use crate::theme::rgb;

/// The drawing's width to its height.
pub const HILLS_SHAPE: f32 = 5.0;
const STRIDE: f32 = 13.0;

/// `width` may be more than the layout's, for the meadow goes on under the cards beside it.
pub fn paint_land(canvas: &Canvas, layout: &MapLayout, width: f32) {
    let colours = canvas.colours();
    let size = vec2(width, width / HILLS_SHAPE);
    let hills = canvas.rect(Rect::from_min_size(pos2(0.0, layout.horizon - size.y), size));
    // The cards on the right would hide the sun.
    drawing!("scenery/hills").paint_mirrored(canvas.ui.painter(), hills, colours.far_light);
    if canvas.ui.visuals().dark_mode {
        paint_evening_sky(canvas, hills);
    }
    // At dusk the hills are bluer than the meadow, so the meadow fades in over their foot.
    let foot = |x: f32, up: f32| pos2(x, layout.horizon - up);
    paint_band(canvas, width, |x| {
        [(foot(x, 0.14 * size.y), Color32::TRANSPARENT), (foot(x, -1.0), colours.meadow)]
    });

    let places = layout.stops.iter().filter(|stop| matches!(stop.site, Site::Place(_)));
    let borders: Vec<_> = places.skip(1).map(|stop| stop.centre.y - 84.0).collect();
    for border in borders.chunks_exact(2) {
        let edge =
            |x: f32, level: f32| (pos2(x, level + 16.0 * (x / 130.0 + level).sin()), colours.field);
        paint_band(canvas, width, |x| [edge(x, border[0]), edge(x, border[1])]);
    }
}

/// The moon, where the drawing has its sun, and the first stars.
fn paint_evening_sky(canvas: &Canvas, hills: Rect) {
    let (painter, unit) = (canvas.ui.painter(), hills.width() / 1200.0);
    let at = |x: f32, y: f32| hills.min + vec2(x, y) * unit;
    let [light, shade] = [0xf6edc0, 0xe0d5a2].map(rgb);
    for (radius, strength) in [(62.0, 0.06), (53.0, 0.12)] {
        painter.circle_filled(at(110.0, 62.0), radius * unit, light.gamma_multiply(strength));
    }
    painter.circle_filled(at(110.0, 62.0), 45.0 * unit, light);
    for (x, y, radius) in
        [(94.0, 48.0, 9.0), (126.0, 72.0, 12.0), (98.0, 84.0, 6.0), (124.0, 38.0, 4.0)]
    {
        painter.circle_filled(at(x, y), radius * unit, shade);
    }
    for star in 0..22 {
        let (x, y) = (190.0 + 46.0 * star as f32, 26.0 + (star * 37 % 50) as f32);
        painter.circle_filled(at(x, y), (1.0 + 0.4 * (star % 3) as f32) * canvas.scale, light);
    }
}

/// Across the map, between the upper and the lower point that `edges` gives for each x.
fn paint_band(canvas: &Canvas, width: f32, edges: impl Fn(f32) -> [(Pos2, Color32); 2]) {
    const COLUMNS: u32 = 64;
    let mut mesh = Mesh::default();
    for column in 0..=COLUMNS {
        for (point, colour) in edges(width * column as f32 / COLUMNS as f32) {
            mesh.colored_vertex(canvas.at(point), colour);
        }
    }
    (0..2 * COLUMNS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    canvas.ui.painter().add(mesh);
}

pub fn paint_tuft(canvas: &Canvas, root: Pos2) {
    let stroke = Stroke::new(1.8 * canvas.scale, canvas.colours().grass);
    for (side, height) in [(-1.0, 6.0), (0.0, 9.0), (1.0, 7.0)] {
        let blade = [vec2(2.5 * side, 0.0), vec2(5.5 * side, -height)];
        canvas.ui.painter().line_segment(blade.map(|end| canvas.at(root + end)), stroke);
    }
}

/// It has footprints up to the point with the index `walked`.
pub fn paint_path(canvas: &Canvas, path: &[Pos2], walked: usize) {
    let colours = canvas.colours();
    let stroke = |points: &[Pos2], width: f32, colour: Color32| {
        let on_screen = points.iter().map(|&point| canvas.at(point)).collect();
        canvas.ui.painter().line(on_screen, (width * canvas.scale, colour));
        points.last().into_iter().for_each(|&end| canvas.circle(end, width / 2.0, colour));
    };
    stroke(path, PATH_WIDTH, colours.path_edge);
    stroke(path, PATH_WIDTH - 5.0, colours.path);
    let walked = &path[..=walked];
    stroke(walked, PATH_WIDTH - 5.0, colours.walked);

    let (mut since_last, mut side) = (0.0, 1.0);
    for pair in walked.windows(2) {
        since_last += pair[0].distance(pair[1]);
        if since_last >= STRIDE {
            (since_last, side) = (since_last - STRIDE, -side);
            let ahead = (pair[1] - pair[0]).normalized();
            let foot = pair[1] - ahead * since_last + ahead.rot90() * 4.0 * side;
            canvas.circle(foot + ahead * 1.6, 2.6, colours.footprint);
            canvas.circle(foot - ahead * 2.8, 1.8, colours.footprint);
        }
    }
}
