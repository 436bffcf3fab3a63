use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk::{App, Launch};
use controller::Controller;
use eframe::App as _;
use egui::{Context, Event, Id, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use crate::dropped::dropped;

const FRAME: Duration = Duration::from_millis(16);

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

    /// Gives each input a frame, and then runs on until the disk and the layout are done.
    pub fn longest_frame(&mut self, inputs: Vec<Vec<Event>>) -> Duration {
        let mut inputs = inputs.into_iter();
        let (mut longest, mut quiet_frames) = (Duration::ZERO, 0);
        while quiet_frames < 60 {
            let events = inputs.next();
            let is_at_work = self.controller().is_busy() || self.controller().is_storing();
            quiet_frames = if events.is_some() || is_at_work { 0 } else { quiet_frames + 1 };
            longest = longest.max(self.timed_frame(events.unwrap_or_default()));
        }
        longest
    }

    /// Gives the time that it took, after waiting out the rest of a sixtieth of a second.
    pub fn timed_frame(&mut self, events: Vec<Event>) -> Duration {
        let start = Instant::now();
        self.build(events);
        let taken = start.elapsed();
        std::thread::sleep(FRAME.saturating_sub(taken));
        taken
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
