//! The pieces, and their walk from area to area.

use egui::Ui;
use egui::emath::easing;
use swamp_game::{PIECES, Spot};
use table::Stride;

use super::sight::Sight;
use crate::art::symbols;
use crate::scene::Scene;

const SECONDS_A_STEP: f64 = 0.2;
pub const RADIUS: f32 = 0.25;

#[derive(Default)]
pub struct Walk {
    strides: Vec<Stride>,
    since: Option<f64>,
}

/// The steps that are not yet shown as made, and how far the first has come.
pub type Progress<'a> = (&'a [Stride], f32);

impl Walk {
    pub fn new(strides: &[Stride]) -> Self {
        let this_turn =
            strides.rsplit(|stride| stride.played.step().is_none()).next().unwrap_or_default();
        Self { strides: this_turn.to_vec(), since: None }
    }

    pub fn progress(&mut self, ui: &Ui, scene: &Scene) -> Progress<'_> {
        let now = ui.input(|input| input.time);
        let steps = (now - *self.since.get_or_insert(now)) / SECONDS_A_STEP;
        let left = self
            .strides
            .get(steps as usize..)
            .filter(|_| scene.settings().animations)
            .unwrap_or_default();
        if !left.is_empty() {
            ui.ctx().request_repaint();
        }
        (left, steps.fract() as f32)
    }
}

pub fn paint(sight: &Sight, (left, fraction): Progress) {
    let (view, map) = (sight.view, &sight.map);
    let mut before = [0, 1, 2].map(|seat| view.pieces(seat));
    let mut after = before;
    for stride in left.iter().rev() {
        after = before;
        take_back(&mut before, stride);
    }
    for seat in 0..view.players().count() {
        for piece in 0..PIECES {
            let [from, to] =
                [before, after].map(|spots| map.place_of(view, seat, spots[seat][piece], piece));
            symbols::paint_piece(
                &map.painter,
                seat,
                from.lerp(to, easing::sin_in_out(fraction)),
                RADIUS * map.scale,
            );
        }
    }
}

fn take_back(pieces: &mut [[Spot; PIECES]; 3], stride: &Stride) {
    let Some(step) = stride.played.step() else { return };
    let shifts = [
        Some((stride.seat, step.to, step.from)),
        stride.hop.and_then(|hop| hop.displaced()).map(|(seat, _)| (seat, step.from, step.to)),
    ];
    for (seat, now, earlier) in shifts.into_iter().flatten() {
        if let Some(spot) = pieces[seat].iter_mut().find(|spot| **spot == now) {
            *spot = earlier;
        }
    }
}
