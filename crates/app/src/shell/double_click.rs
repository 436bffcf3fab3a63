//! A double click makes one move. Its second half would land on whatever the move put there: the
//! opponent's choice, or another button.

use egui::{Context, Event, PointerButton, Pos2};

use crate::theme::CLICK_SLIP;

const SECONDS: f64 = 0.4;

#[derive(Default)]
pub struct DoubleClickGuard {
    /// Where and when a click last made a move.
    guarded: Option<(Pos2, f64)>,
    is_dropping_click: bool,
}

impl DoubleClickGuard {
    /// To be called in a frame that has made a move.
    pub fn note_move(&mut self, ctx: &Context) {
        let click = ctx.input(|input| {
            let at = input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())?;
            Some((at, input.time))
        });
        self.guarded = click.or(self.guarded);
    }

    pub fn filter(&mut self, events: &mut Vec<Event>, now: f64) {
        events.retain(|event| match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                let is_second = |(at, time): (Pos2, f64)| {
                    at.distance(pos) <= CLICK_SLIP && now - time <= SECONDS
                };
                self.is_dropping_click = self.guarded.is_some_and(is_second);
                !self.is_dropping_click
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                !std::mem::take(&mut self.is_dropping_click)
            }
            _ => true,
        });
    }
}
