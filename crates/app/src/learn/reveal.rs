use egui::style::ScrollAnimation;
use egui::{Align, Rect, Ui};

/// Scrolls something into view, and says when it may have the keyboard.
///
/// The pass after a scroll still has the old places. Scrolling from them, as a scroll area does to
/// follow the keyboard, would go twice as far.
#[derive(Default)]
pub struct Reveal {
    is_wanted: bool,
    /// The pass that scrolled, until the places are new.
    scrolled_in: Option<u64>,
}

impl Reveal {
    pub fn ask(&mut self) {
        self.is_wanted = true;
    }

    /// True in the one pass in which `rect` has come to rest.
    pub fn run(&mut self, ui: &Ui, rect: Rect, align: Align) -> bool {
        let pass = ui.ctx().cumulative_pass_nr();
        let has_come = self.scrolled_in.take_if(|scrolled| pass > *scrolled + 1).is_some();
        if self.scrolled_in.is_none() && std::mem::take(&mut self.is_wanted) {
            ui.scroll_to_rect_animation(rect, Some(align), ScrollAnimation::none());
            self.scrolled_in = Some(pass);
        }
        if self.scrolled_in.is_some() {
            ui.ctx().request_repaint();
        }
        has_come && self.scrolled_in.is_none()
    }
}
