use egui::Context;

/// How long the dice tumble. A turn cannot be ended meanwhile, so that a click that was meant for
/// something else does not end it.
const SECONDS: f64 = 0.6;

#[derive(Default, Clone, Copy)]
pub enum Roll {
    #[default]
    Done,
    Due,
    Since(f64),
}

impl Roll {
    /// From 0 to 1, while the dice are in the air.
    pub fn progress(&mut self, ctx: &Context) -> Option<f32> {
        let now = ctx.input(|input| input.time);
        let since = match *self {
            Self::Due => now,
            Self::Since(since) if now - since < SECONDS => since,
            _ => return None,
        };
        *self = Self::Since(since);
        ctx.request_repaint();
        Some(((now - since) / SECONDS) as f32)
    }
}
