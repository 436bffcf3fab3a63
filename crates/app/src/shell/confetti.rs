//! A short celebration when a person wins.

use controller::{Event, ModeKind};
use egui::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::art::avatar;
use crate::outcome::Outcome;
use crate::scene::Scene;

const SECONDS: f32 = 2.2;
const PIECES: u8 = 110;

#[derive(Default)]
pub enum Confetti {
    #[default]
    None,
    /// A game has ended, but it is not yet known for whom.
    Due,
    Since(f64),
}

impl Confetti {
    pub fn hear(&mut self, event: &Event) {
        match event {
            _ if event.ends_game() => *self = Self::Due,
            _ if event.is_jump() => *self = Self::None,
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &Ui, scene: &Scene, area: Rect) {
        let now = ui.input(|input| input.time);
        let is_wanted = scene.settings().animations
            && scene.controller.mode() == ModeKind::Play
            && Outcome::of(scene.controller) == Some(Outcome::PersonWon);
        let since = match *self {
            Self::Due if is_wanted => now,
            Self::Since(since) if now - since < SECONDS.into() => since,
            _ => return *self = Self::None,
        };
        *self = Self::Since(since);
        paint(&ui.painter_at(area), area, (now - since) as f32);
        ui.ctx().request_repaint();
    }
}

/// Thrown up from the two lower corners. Every frame draws the same lots, so nothing need be kept.
fn paint(painter: &Painter, area: Rect, seconds: f32) {
    let mut lots = ChaCha8Rng::seed_from_u64(1);
    let strength = ((SECONDS - seconds) / 0.5).min(1.0);
    // The air brakes a piece soon, and then it sinks at an even pace.
    let flown = 1.0 - (-3.5 * seconds).exp();
    for index in 0..PIECES {
        let (corner, inwards) =
            if index % 2 == 0 { (area.left_bottom(), 1.0) } else { (area.right_bottom(), -1.0) };
        let reach = vec2(inwards * lots.random_range(0.03..0.55), -lots.random_range(0.4..1.15));
        let sunk = vec2(0.0, lots.random_range(0.12..0.24) * seconds);
        let centre = corner + (reach * flown + sunk) * area.size();
        let turn = lots.random_range(3.0..9.0) * (seconds + 1.0);
        let along = 6.0 * Vec2::angled(turn);
        let across = along.rot90() * (0.15 + 0.4 * (1.7 * turn).sin().abs());
        let corners = [along + across, along - across, -along - across, across - along];
        let colour =
            avatar::fill(index / 2).lerp_to_gamma(Color32::WHITE, 0.2).gamma_multiply(strength);
        painter.add(Shape::convex_polygon(
            corners.map(|offset| centre + offset).into(),
            colour,
            Stroke::NONE,
        ));
    }
}
