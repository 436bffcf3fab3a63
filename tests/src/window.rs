use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bondesjakk::{App, Launch};
use controller::{Controller, Folders};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{By, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use locale::{Language, Texts};
use sound::Sound;
use table::Table;

use crate::clipping::clipped_texts;
use crate::dropped::dropped;

/// Only so that a test that hangs comes to an end. No test comes near it, even on a busy machine.
const HANG: Duration = Duration::from_secs(600);

/// The whole app, used as a person or a screen reader would: by role and label.
pub struct Window(pub Harness<'static, App>);

impl Window {
    /// Starts in English, with the settings and the store under `home`.
    pub fn open(home: &Path) -> Self {
        Self::start(home, Some(Language::English), [1040.0, 760.0])
    }

    pub fn start(home: &Path, language: Option<Language>, size: [f32; 2]) -> Self {
        let launch =
            Launch { language, folders: Some(Folders::new(home, home)), ..Launch::default() };
        Self::launch(launch, size)
    }

    pub fn launch(launch: Launch, size: [f32; 2]) -> Self {
        // No test may reach beyond this machine.
        let launch =
            Launch { reach: Some(network::Reach::Only(([127, 0, 0, 1], 0).into())), ..launch };
        let builder = Harness::builder().with_size(size).with_max_steps(40);
        let mut window =
            Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx, launch)));
        window.settle();
        window
    }

    /// Runs frames until the disk has answered and the app asks for no more, or for a while if it
    /// is thinking.
    pub fn settle(&mut self) {
        self.0.run_ok();
        let start = Instant::now();
        while self.waits_for_disk() {
            assert!(start.elapsed() < HANG, "the disk never answered");
            std::thread::sleep(Duration::from_millis(1));
            self.step_without_time();
            if !self.waits_for_disk() {
                self.0.run_ok();
            }
        }
    }

    fn waits_for_disk(&self) -> bool {
        let controller = self.controller();
        self.0.state().is_busy() || controller.is_storing() || controller.is_recalling()
    }

    /// A frame otherwise counts as a quarter of a second, so a slow disk would end notices and run
    /// through a replay.
    fn step_without_time(&mut self) {
        self.0.input_mut().time = Some(self.0.ctx.input(|input| input.time));
        self.0.step();
        self.0.input_mut().time = None;
    }

    /// Runs frames until a worker thread has brought something about.
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < HANG, "it never happened");
            std::thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.settle();
    }

    /// One turn of the app while it is minimised, when eframe draws nothing. Gives what it asks of the desktop.
    pub fn step_minimised(&mut self) -> egui::OrderedViewportIdMap<Vec<egui::ViewportCommand>> {
        let (ctx, mut input) = (self.0.ctx.clone(), egui::RawInput::default());
        input.viewports.entry(input.viewport_id).or_default().minimized = Some(true);
        let mut frame = eframe::Frame::_new_kittest();
        ctx.run_logic(&input, |ctx| eframe::App::logic(self.0.state_mut(), ctx, &mut frame))
            .viewport_commands
    }

    pub fn controller(&self) -> &Controller {
        self.0.state().controller()
    }

    /// Gets each sound from now on, with its volume.
    pub fn listen(&mut self) -> Receiver<(Sound, f32)> {
        let (speaker, heard) = mpsc::channel();
        self.0.state_mut().set_speaker(move |sound, volume, _| _ = speaker.send((sound, volume)));
        heard
    }

    pub fn texts(&self) -> &Texts {
        self.0.state().texts()
    }

    pub fn table(&self) -> &Table {
        self.controller().table()
    }

    pub fn ply(&self) -> usize {
        self.table().game().board_moves()
    }

    /// The last match, since a dialog comes after what it covers.
    #[track_caller]
    pub fn find<'a>(&'a self, role: Role, label: &'a str) -> Node<'a> {
        let found = self.0.query_all(By::new().role(role).label(label)).last();
        found.unwrap_or_else(|| panic!("no {role:?} called {label:?} among {:#?}", self.labels()))
    }

    #[track_caller]
    pub fn click(&mut self, role: Role, label: &str) {
        self.find(role, label).click();
        self.settle();
    }

    #[track_caller]
    pub fn button(&mut self, label: &str) {
        self.click(Role::Button, label);
    }

    /// Clicks the first button whose label begins so, also if it is scrolled out of sight.
    #[track_caller]
    pub fn button_beginning(&mut self, start: &str) {
        let begins = |node: &egui_kittest::kittest::AccessKitNode| {
            node.label().is_some_and(|text| text.starts_with(start))
        };
        let found = self.0.query_all(By::new().role(Role::Button).predicate(begins)).next();
        found
            .unwrap_or_else(|| panic!("no {start:?} among {:#?}", self.labels()))
            .click_accesskit();
        self.settle();
    }

    /// `size` is the window's on the desktop. The harness would otherwise let it grow with the text.
    pub fn set_text_size(&mut self, percent: u32, size: [f32; 2]) {
        let texts = Texts::new(self.texts().language());
        self.menu(&[&texts.menu_view(), &texts.menu_text_size(), &texts.percent(percent)]);
        for _ in 0..4 {
            self.0.set_size(egui::Vec2::from(size) / self.0.ctx.zoom_factor());
            self.0.step();
        }
        self.settle();
    }

    /// Opens a menu and picks what begins with each of the further labels.
    #[track_caller]
    pub fn menu(&mut self, path: &[&str]) {
        self.button(path[0]);
        for label in &path[1..] {
            let begins = |node: &egui_kittest::kittest::AccessKitNode| {
                node.label().is_some_and(|text| text.starts_with(label))
            };
            let mut found: Vec<_> = self.0.query_all(By::new().predicate(begins)).collect();
            found.sort_by_key(|node| node.accesskit_node().label().as_deref() == Some(*label));
            found.last().unwrap_or_else(|| panic!("no {label:?} in the menu")).click();
            self.settle();
        }
    }

    /// Opens New game, with the rules unfolded.
    pub fn new_game_with_more(&mut self) {
        self.press(Modifiers::COMMAND, Key::N);
        self.find(Role::Button, &self.texts().new_more()).click_accesskit();
        self.settle();
    }

    /// Clicks empty squares by name.
    #[track_caller]
    pub fn play(&mut self, squares: &str) {
        for square in squares.split_whitespace() {
            self.cell(square);
        }
    }

    /// Clicks the part of the board whose description begins with `name`.
    #[track_caller]
    pub fn cell(&mut self, name: &str) {
        let is_it = |node: &egui_kittest::kittest::AccessKitNode| {
            node.label().is_some_and(|text| text.split(',').next() == Some(name))
        };
        self.0.get(By::new().role(Role::Cell).predicate(is_it)).click();
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn write(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    /// Types `text` wherever the keyboard is, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        self.write(text);
        self.key(Key::Enter);
    }

    /// As on a slow machine, where much input reaches the app at once.
    pub fn in_one_frame(&mut self, events: Vec<Event>) {
        let mut input = egui::RawInput { events, ..Default::default() };
        loop {
            let ctx = self.0.ctx.clone();
            eframe::App::raw_input_hook(self.0.state_mut(), &ctx, &mut input);
            if input.events.is_empty() {
                return self.settle();
            }
            self.0.input_mut().events.append(&mut input.events);
            self.0.step();
        }
    }

    #[track_caller]
    pub fn double_click(&mut self, role: Role, label: &str) {
        let pos = self.find(role, label).rect().center();
        let button = |pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.in_one_frame(vec![
            Event::PointerMoved(pos),
            button(true),
            button(false),
            button(true),
            button(false),
        ]);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(dropped(path));
        self.settle();
    }

    /// All that a screen reader can find, but for the squares.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self.0.query_all(
            By::new().predicate(|node| !matches!(node.role(), Role::Cell | Role::TextRun)),
        );
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    pub fn says(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.says(text), "no {text:?} among {:#?}", self.labels());
    }

    pub fn clipped_texts(&self) -> Vec<String> {
        clipped_texts(&self.0)
    }
}
