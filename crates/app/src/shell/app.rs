//! Joins eframe, the view and the controller.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use controller::{Command, Controller, Folders, Setting};
use egui::{Context, Event, Key, RawInput, ViewportCommand};
use locale::Language;

use super::view::View;
use super::window;
use crate::action::Action;
use crate::theme;

/// How the app is started.
#[derive(Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// Overrides the stored choice without replacing it.
    pub language: Option<Language>,
    pub folders: Option<Folders>,
    /// Whether to try the system's file dialogs before our own.
    pub system_dialogs: bool,
    /// The least time that a computer's move takes.
    pub pace: Duration,
}

pub struct App {
    controller: Controller,
    view: View,
    title: String,
    held_back: Vec<Event>,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let mut view = View::new(launch.system_dialogs);
        let repainter = ctx.clone();
        let wake = Arc::new(move || repainter.request_repaint());
        let mut controller =
            Controller::start(launch.folders, launch.file.as_deref(), wake, &mut view);
        controller.set_pace(launch.pace);
        let chosen = controller.settings().language.as_deref();
        view.set_language(launch.language.unwrap_or_else(|| Language::chosen_or_system(chosen)));
        theme::choose(ctx, controller.settings());
        Self { controller, view, title: String::new(), held_back: Vec::new() }
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    fn perform(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        let Action::Command(command) = action else {
            return self.view.perform(ctx, action, self.controller.table());
        };
        if let Command::Set(Setting::Language(tag)) = &command {
            self.view.set_language(Language::chosen_or_system(Some(tag)));
        }
        self.controller.handle(command, &mut self.view);
        theme::choose(ctx, self.controller.settings());
    }
}

impl eframe::App for App {
    /// egui handles a frame's input as if it all happened at once. On a slow machine that would
    /// drop a quick second move, so whatever follows a click or Enter waits for the next frame.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.held_back.drain(..));
        let commits = |event: &Event| {
            matches!(
                event,
                Event::PointerButton { pressed: false, .. }
                    | Event::Key { key: Key::Enter, pressed: true, .. }
            )
        };
        if let Some(index) = input.events.iter().position(commits) {
            self.held_back = input.events.split_off(index + 1);
            ctx.request_repaint();
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.controller.poll(&mut self.view);
        #[cfg(target_os = "macos")]
        if let Some(path) = crate::finder::take(ctx) {
            self.perform(ctx, Command::Open(Some(path)).into());
        }
        let close_requested = ctx.input(|input| input.viewport().close_requested());
        if close_requested && !self.view.has_quit() {
            self.perform(ctx, Command::Quit.into());
        }
        match (close_requested, self.view.has_quit()) {
            (true, false) => {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
            (false, true) => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        for action in self.view.show(ui, frame, &self.controller) {
            self.perform(ui.ctx(), action);
        }
        self.controller.hold(self.view.hides_the_game());
        // A running clock shows seconds, and tenths near the end.
        if let Some(seat) = self.controller.running_clock() {
            let hurried = self.controller.is_thinking()
                || self.controller.table().players()[seat].time_left.as_secs() < 11;
            ui.ctx().request_repaint_after(Duration::from_millis(if hurried { 100 } else { 500 }));
        }
        let title = window::title(&self.controller, self.view.texts());
        ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(&*title));
        if title != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        theme::palette(visuals).backdrop.to_normalized_gamma_f32()
    }
}
