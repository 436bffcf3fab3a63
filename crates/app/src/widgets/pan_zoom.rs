//! The wheel, a swipe and a pinch over a board.

use egui::{Event, MouseWheelUnit, Pos2, Response, Ui, Vec2};

#[derive(Default)]
pub struct PanZoom {
    /// Whether the wheel was last turned in notches, which zoom, or swiped, which pans.
    wheel_has_notches: bool,
}

pub struct Gesture {
    pub pan: Vec2,
    /// A factor, with the place that is to stay where it is.
    pub zoom: f32,
    pub anchor: Pos2,
}

impl PanZoom {
    /// None unless the pointer is over the board.
    pub fn read(&mut self, ui: &Ui, board: &Response) -> Option<Gesture> {
        let pointer = board.hover_pos()?;
        ui.input(|input| {
            for event in &input.events {
                if let Event::MouseWheel { unit, .. } = event {
                    self.wheel_has_notches = *unit != MouseWheelUnit::Point;
                }
            }
            let (mut pan, mut zoom) = (input.smooth_scroll_delta(), input.zoom_delta());
            if self.wheel_has_notches {
                zoom *= (std::mem::take(&mut pan.y) / 220.0).exp();
            }
            let anchor = input.multi_touch().map_or(pointer, |touch| touch.center_pos);
            Some(Gesture { pan, zoom, anchor })
        })
    }
}
