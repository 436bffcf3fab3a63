//! One ring round whatever has the keyboard, for as long as the keyboard is in use.

use egui::*;

use crate::theme::palette;
use crate::widgets::board_id;

#[derive(Default)]
pub struct FocusRing {
    is_keyboard_in_use: bool,
}

impl FocusRing {
    /// To be called before anything takes the keys.
    pub fn listen(&mut self, ctx: &Context) {
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } => self.is_keyboard_in_use = true,
                    Event::PointerButton { pressed: true, .. } => self.is_keyboard_in_use = false,
                    _ => {}
                }
            }
        });
    }

    pub fn paint(&self, ctx: &Context) {
        // A board has a cursor of its own.
        let focused = ctx.memory(Memory::focused).filter(|&id| id != board_id());
        let Some(response) = focused.and_then(|id| ctx.read_response(id)) else { return };
        if self.is_keyboard_in_use && response.interact_rect.is_positive() {
            let stroke = Stroke::new(2.0, palette(&ctx.global_style().visuals).focus);
            let painter = ctx.layer_painter(response.layer_id);
            painter.rect_stroke(response.interact_rect.expand(1.0), 8, stroke, StrokeKind::Outside);
        }
    }
}
