//! egui handles a frame's input as if it all happened at once. On a slow machine that would drop a
//! quick second move, or let Enter reach the board before the letters have moved the focus.

use egui::{Event, Key};

#[derive(Default)]
pub struct InputPacer {
    held_back: Vec<Event>,
}

impl InputPacer {
    /// Leaves in `events` what can share a frame, and says whether another frame is needed.
    pub fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        events.splice(..0, self.held_back.drain(..));
        let Some(length) = frame_length(events) else { return false };
        self.held_back = events.split_off(length);
        true
    }
}

/// A click, Enter, Tab or a shortcut ends a frame. Enter and Space also wait for a new one if other keys came first.
fn frame_length(events: &[Event]) -> Option<usize> {
    let mut follows_keys = false;
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Key { key: Key::Enter | Key::Space, pressed: true, .. } if follows_keys => {
                return Some(index);
            }
            Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. }
            | Event::PointerButton { pressed: false, .. } => {
                return Some(index + 1);
            }
            // It may move the focus, as Ctrl+T does from the chat to the move field.
            Event::Key { pressed: true, modifiers, .. } if modifiers.command_only() => {
                return Some(index + 1);
            }
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) => {
                follows_keys = true
            }
            _ => {}
        }
    }
    None
}
