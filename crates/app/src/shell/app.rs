//! Joins eframe, the view and the controller.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use controller::{Command, Controller, Folders, LibraryCommand, Options, Setting};
use egui::{Context, CursorIcon, RawInput, ViewportCommand};
use locale::{Language, Texts};
use phone::Phones;
use sound::Sound;
use store::PersonId;

use super::board_room::TextSize;
use super::double_click::DoubleClickGuard;
use super::input_pacer::InputPacer;
use super::view::View;
use super::window::{self, WindowWatch};
use crate::action::Action;
use crate::art::textures;
use crate::theme;

/// A game that takes longer to read comes in a later frame.
const FIRST_GAME_PATIENCE: Duration = Duration::from_millis(40);

/// How the app is started.
#[derive(Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// Overrides the stored choice without replacing it, until the user picks a language or a profile.
    pub language: Option<Language>,
    pub folders: Option<Folders>,
    /// Whether to try the system's file dialogs before our own.
    pub system_dialogs: bool,
    pub invitation: Option<String>,
    /// Overrides the stored choice of relay without replacing it.
    pub reach: Option<network::Reach>,
    /// The least time that a computer's move takes.
    pub pace: Duration,
}

pub struct App {
    controller: Controller,
    /// Comes after the controller, so that the phones get its last words.
    phones: Phones,
    view: View,
    /// It waits until the store has said who is at the window.
    invitation: Option<String>,
    /// Whose language the view was last given, and which they had then.
    language_source: (Option<PersonId>, Option<String>),
    /// Whether the language is still the one that the app was started with.
    is_language_forced: bool,
    title: String,
    input: InputPacer,
    double_clicks: DoubleClickGuard,
    window: WindowWatch,
    text_size: TextSize,
    is_closing: bool,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let repainter = ctx.clone();
        let wake = Arc::new(move || repainter.request_repaint());
        let names_a_game = launch.file.is_some() || launch.invitation.is_some();
        let options = Options {
            folders: launch.folders,
            file: launch.file,
            pace: launch.pace,
            ends_stuck_turns: true,
            waits_for_rolls: true,
            reach: launch.reach,
            ..Options::default()
        };
        let mut controller = Controller::start(options, wake.clone());
        let language_source =
            (controller.settings().person(), controller.settings().language.clone());
        let chosen = language_source.1.as_deref();
        let language = launch.language.unwrap_or_else(|| Language::chosen_or_system(chosen));
        let mut view = View::new(language, launch.system_dialogs);
        if !names_a_game {
            view.screens().decide_when_loaded();
        }
        wait_for_first_game(&mut controller, &mut view);
        theme::choose(ctx, controller.settings());
        ctx.set_zoom_factor(f32::from(controller.settings().text_size()) / 100.0);
        Self {
            window: WindowWatch::new(controller.settings().window()),
            controller,
            phones: Phones::new(wake),
            view,
            invitation: launch.invitation,
            language_source,
            is_language_forced: launch.language.is_some(),
            title: String::new(),
            input: InputPacer::default(),
            double_clicks: DoubleClickGuard::default(),
            text_size: TextSize::default(),
            is_closing: false,
        }
    }

    /// `speaker` gets each sound, its volume from 0 to 1, and its delay. Without one the app is silent.
    pub fn set_speaker(&mut self, speaker: impl FnMut(Sound, f32, Duration) + 'static) {
        self.view.sounds().connect(Box::new(speaker));
    }

    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    pub fn phones(&self) -> &Phones {
        &self.phones
    }

    pub fn texts(&self) -> &Texts {
        self.view.texts()
    }

    /// Whether something that the user asked for still waits for the disk.
    pub fn is_busy(&self) -> bool {
        self.controller.is_busy() || self.view.is_listing_folder()
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    fn perform(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        if action.changes_the_spot() {
            self.double_clicks.note_move(ctx);
        }
        let ends_forced_language = self.picks_language(&action);
        if let Action::Command(Command::Quit) = action
            && let Some(place) = self.window.take_unstored(ctx)
        {
            self.controller.handle(Setting::Window(place), &mut self.view);
        }
        // A new volume is heard at once, also if the sound was off.
        if let Action::Command(Command::Set(Setting::Volume(_))) = action {
            self.controller.handle(Setting::Muted(false), &mut self.view);
            self.view.sounds().add(Sound::Success);
        }
        match action {
            Action::Command(command) => {
                self.view.screens().note(&command, &self.controller);
                self.controller.handle(command, &mut self.view)
            }
            other => {
                for action in self.view.perform(ctx, other, &self.controller) {
                    self.perform(ctx, action);
                }
            }
        }
        if ends_forced_language {
            self.is_language_forced = false;
            self.take_stored_language();
        }
    }

    /// Whether it sets the language of whoever is at the window, or puts somebody else there.
    fn picks_language(&self, action: &Action) -> bool {
        let chosen = self.controller.settings().person();
        let is_language = |setting: &Setting| matches!(setting, Setting::Language(_));
        match action {
            Action::Command(Command::Set(Setting::ForProfile(id, changes))) => {
                chosen == Some(*id) && changes.iter().any(is_language)
            }
            Action::Command(Command::Set(setting)) => is_language(setting),
            Action::Command(Command::Library(LibraryCommand::Choose(next))) => *next != chosen,
            _ => false,
        }
    }

    /// The controller also changes the person by itself, when a profile is made or deleted.
    fn follow_settings(&mut self, ctx: &Context) {
        let settings = self.controller.settings();
        theme::choose(ctx, settings);
        let (person, language) = &self.language_source;
        let is_other_person = settings.person() != *person;
        self.is_language_forced &= !(is_other_person && settings.person().is_some());
        if !self.is_language_forced && (is_other_person || settings.language != *language) {
            self.take_stored_language();
        }
        self.view.texts().set_look(self.controller.settings().look);
    }

    fn take_stored_language(&mut self) {
        let settings = self.controller.settings();
        self.language_source = (settings.person(), settings.language.clone());
        let language = Language::chosen_or_system(settings.language.as_deref());
        if language != self.view.texts().language() {
            self.view.set_language(language);
        }
    }

    /// The window closes once the controller has said that all is stored.
    fn close_when_asked(&mut self, ctx: &Context) {
        let close_requested = ctx.input(|input| input.viewport().close_requested());
        if self.view.has_quit() {
            if !close_requested {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        } else if close_requested {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.perform(ctx, Command::Quit.into());
            self.is_closing = true;
        } else if self.is_closing && !self.controller.is_busy() {
            // There is a question, which must be seen.
            self.is_closing = false;
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn keep_repainting(&self, ctx: &Context) {
        // A running clock shows seconds, and tenths near the end.
        if let Some(seat) = self.controller.running_clock() {
            let is_short = self.controller.table().players()[seat].time_left.as_secs() < 11;
            let is_hurried = is_short || self.controller.is_thinking();
            ctx.request_repaint_after(Duration::from_millis(if is_hurried { 100 } else { 500 }));
        }
        // A table on the network has things that fall due with no word from it.
        if self.controller.needs_polling() {
            ctx.request_repaint_after(Duration::from_millis(500));
        }
        if self.is_busy() {
            ctx.set_cursor_icon(CursorIcon::Progress);
            ctx.request_repaint_after(Duration::from_millis(100));
        }
    }
}

/// So that the first frame does not show an empty board in place of the game.
fn wait_for_first_game(controller: &mut Controller, view: &mut View) {
    let since = Instant::now();
    controller.poll(view);
    while controller.is_busy()
        && !controller.starts_with_large_tree()
        && since.elapsed() < FIRST_GAME_PATIENCE
    {
        std::thread::sleep(Duration::from_millis(1));
        controller.poll(view);
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.input.pace(&mut input.events) {
            ctx.request_repaint();
        }
        let now = input.time.unwrap_or_else(|| ctx.input(|input| input.time));
        self.double_clicks.filter(&mut input.events, now);
    }

    /// While the window is minimised, eframe calls only this.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.controller.poll(&mut self.view);
        self.phones.follow(&self.controller);
        self.follow_settings(ctx);
        if let Some(invitation) = self.invitation.take_if(|_| !self.controller.is_busy()) {
            self.view.follow_invitation(invitation, &self.controller);
        }
        #[cfg(target_os = "macos")]
        match crate::finder::take(ctx) {
            Some(crate::finder::Opened::File(path)) => {
                self.perform(ctx, controller::FileCommand::Open(Some(path)).into())
            }
            Some(crate::finder::Opened::Link(link)) => {
                self.view.follow_invitation(link, &self.controller)
            }
            None => {}
        }
        self.close_when_asked(ctx);
        self.view.alert(ctx, &self.controller);
        self.keep_repainting(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if let Some(place) = self.window.watch(ui.ctx(), frame) {
            self.controller.handle(Setting::Window(place), &mut self.view);
        }
        for action in self.view.show(ui, frame, &self.controller, self.phones.status()) {
            self.perform(ui.ctx(), action);
        }
        textures::render_put_off(ui.ctx());
        self.controller.hold(self.view.hides_the_game());
        self.view.alert(ui.ctx(), &self.controller);
        self.keep_repainting(ui.ctx());
        self.follow_settings(ui.ctx());
        // It may resize the window, by the size that it sees.
        if self.window.is_placed() {
            self.text_size.follow(ui.ctx(), self.controller.settings());
        }
        let screen = self.view.screens().shown();
        let title = window::title(&self.controller, self.view.texts(), screen);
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
