use egui::Ui;

use crate::scene::Scene;

/// The time of an animation, from the frame that first asks for it.
#[derive(Default)]
pub struct Stopwatch {
    started: Option<f64>,
}

impl Stopwatch {
    /// Asks for frames for `length` seconds. After that, or with animations off, it gives infinity.
    pub fn seconds(&mut self, ui: &Ui, scene: &Scene, length: f32) -> f32 {
        let now = ui.input(|input| input.time);
        let seconds = (now - *self.started.get_or_insert(now)) as f32;
        if seconds >= length || !scene.settings().animations {
            return f32::INFINITY;
        }
        ui.ctx().request_repaint();
        seconds
    }
}
