//! The hops that are being shown, one after the other.

use std::time::Duration;

use egui::Ui;
use sound::Sound;
use swamp_game::{Hop, MeetingKind, Spot};

use crate::scene::Scene;

/// How long a hop takes.
pub const HOP: Duration = Duration::from_millis(340);
/// A leap takes so many times as long.
const LEAP: f32 = 1.5;
/// A whole race that is typed at once is not played out.
const MOST_HOPS: usize = 8;

#[derive(Default)]
pub struct Walk {
    hops: Vec<Hop>,
    /// When the first of them began.
    since: Option<f64>,
}

/// The hops that are not yet shown as made, and how far the first has come, from 0 to 1.
#[derive(Default, Clone, Copy)]
pub struct WalkProgress<'a> {
    pub hops: &'a [Hop],
    pub fraction: f32,
}

impl Walk {
    pub fn add(&mut self, hops: impl IntoIterator<Item = Hop>) {
        self.hops.extend(hops);
        self.hops.drain(..self.hops.len().saturating_sub(MOST_HOPS));
    }

    pub fn progress(&mut self, ui: &Ui, scene: &Scene) -> WalkProgress<'_> {
        let now = ui.input(|input| input.time);
        let mut since = self.since.unwrap_or(now);
        while let Some(&hop) = self.hops.first() {
            let seconds = f64::from(HOP.as_secs_f32() * if is_leap(hop) { LEAP } else { 1.0 });
            if now - since < seconds && scene.settings().animations {
                self.since = Some(since);
                ui.ctx().request_repaint();
                return WalkProgress {
                    hops: &self.hops,
                    fraction: ((now - since) / seconds) as f32,
                };
            }
            since += seconds;
            self.hops.remove(0);
        }
        self.since = None;
        WalkProgress::default()
    }
}

pub fn is_leap(hop: Hop) -> bool {
    hop.meeting.is_some_and(|meeting| meeting.kind == MeetingKind::Leap)
}

pub fn sound_of(hop: Hop) -> Sound {
    match hop.meeting {
        _ if hop.step.to == Spot::Home => Sound::Success,
        Some(_) => Sound::Leap,
        None => Sound::Step,
    }
}
