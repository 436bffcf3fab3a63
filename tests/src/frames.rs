use std::path::Path;

use bondesjakk::{App, Launch};
use controller::Controller;
use eframe::App as _;
use egui::{Context, Event, Id, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use crate::dropped::dropped;

/// The app without a screen, for benchmarks. A frame is its logic, its layout and its triangles.
pub struct Frames {
    ctx: Context,
    app: App,
    frame: eframe::Frame,
    next_input: RawInput,
}

pub fn key_press(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

impl Frames {
    pub fn launch(launch: Launch) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, launch);
        let mut frames = Self {
            ctx,
            app,
            frame: eframe::Frame::_new_kittest(),
            next_input: RawInput::default(),
        };
        frames.build(Vec::new());
        frames
    }

    pub fn controller(&self) -> &Controller {
        self.app.controller()
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.next_input.dropped_files.push(dropped(path));
    }

    pub fn focus_comment(&mut self) {
        self.ctx.memory_mut(|memory| memory.request_focus(Id::unique("comment field")));
        self.build(Vec::new());
    }

    /// Gives the number of meshes.
    pub fn build(&mut self, events: Vec<Event>) -> usize {
        // At this size a whole 15×15 board has squares of 36 points, as a large board starts with.
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(870.0, 690.0)));
        let mut input = RawInput { screen_rect, events, ..std::mem::take(&mut self.next_input) };
        self.app.raw_input_hook(&self.ctx, &mut input);
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui.ctx(), &mut self.frame);
            self.app.ui(ui, &mut self.frame);
        });
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}
