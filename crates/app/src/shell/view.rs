//! The window's contents, and the controller's way of speaking to them.

use controller::{AnyGame, Command, Controller, Event, Question, Table};
use egui::{CentralPanel, Context, Frame, Margin, Panel};
use locale::{Language, Texts};

use super::menus::Menus;
use super::notices::Notices;
use super::shortcuts;
use crate::action::Action;
use crate::coach::Coach;
use crate::dialogs::Dialogs;
use crate::five::FiveView;
use crate::scene::Scene;
use crate::side_panel::{self, SidePanel};
use crate::swamp::SwampView;

pub struct View {
    texts: Texts,
    menus: Menus,
    side_panel: SidePanel,
    five: FiveView,
    swamp: SwampView,
    coach: Coach,
    for_clipboard: Option<String>,
    notices: Notices,
    dialogs: Dialogs,
    quit: bool,
}

impl controller::Ui for View {
    fn tell(&mut self, event: Event, table: &Table) {
        self.five.hear(&event, table);
        self.swamp.hear(&event);
        self.coach.hear(&event);
        self.side_panel.hear(&event);
        self.notices.hear(&event, table, &self.texts);
        match event {
            Event::Problem(problem) => self.dialogs.report(problem),
            Event::Quit => self.quit = true,
            Event::Copied { text, .. } => self.for_clipboard = Some(text),
            _ => {}
        }
    }

    fn ask(&mut self, question: Question) {
        self.dialogs.ask(question);
    }
}

impl View {
    pub fn new(system_dialogs: bool) -> Self {
        Self {
            texts: Texts::new(Language::English),
            menus: Menus::default(),
            side_panel: SidePanel::default(),
            five: FiveView::default(),
            swamp: SwampView::default(),
            coach: Coach::default(),
            for_clipboard: None,
            notices: Notices::default(),
            dialogs: Dialogs::new(system_dialogs),
            quit: false,
        }
    }

    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    pub fn set_language(&mut self, language: Language) {
        self.texts = Texts::new(language);
        self.notices = Notices::default();
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn hides_the_game(&self) -> bool {
        self.dialogs.is_open() || self.swamp.is_exploring() || self.coach.hides_the_game()
    }

    /// Carries out the actions that do not concern the controller.
    pub fn perform(&mut self, ctx: &Context, action: Action, table: &Table) {
        match action {
            Action::NewGame => self.dialogs.new_game(table),
            Action::Players => self.dialogs.players(table),
            Action::Explore => self.swamp.toggle_explore(),
            Action::Warn(text) => self.notices.warn(text),
            Action::Help(page) => self.dialogs.help(page),
            Action::Camera(movement) => self.five.move_camera(movement, table),
            Action::TypeMove => side_panel::focus_move_field(ctx),
            Action::Paste => ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::Command(_) | Action::Coach(_) => {}
        }
    }

    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        frame: &eframe::Frame,
        controller: &Controller,
    ) -> Vec<Action> {
        let scene = Scene::new(controller, &self.texts);
        self.for_clipboard.take().into_iter().for_each(|text| ui.ctx().copy_text(text));
        if !self.dialogs.is_open() {
            shortcuts::listen(ui.ctx(), &scene);
            if let Some(path) =
                ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
            {
                scene.send(Command::Open(Some(path)));
            }
        }

        let panel = |margin| Frame::new().fill(ui.visuals().panel_fill).inner_margin(margin);
        let (menu_frame, side_frame) = (panel(Margin::symmetric(6, 4)), panel(Margin::same(14)));
        Panel::top("menus").frame(menu_frame).show(ui, |ui| self.menus.show(ui, &scene));
        let side_width = (ui.available_width() * 0.27).clamp(250.0, 320.0).round();
        let mut overlay = None;
        Panel::right("side").frame(side_frame).resizable(false).exact_size(side_width).show(
            ui,
            |ui| {
                overlay = self.coach.show(ui, &scene);
                match scene.game().as_swamp().filter(|_| self.swamp.is_exploring()) {
                    _ if overlay.is_some() => {}
                    Some(game) => self.swamp.show_panel(ui, &scene, game),
                    None => self.side_panel.show(ui, &scene),
                }
            },
        );
        CentralPanel::no_frame().show(ui, |ui| {
            let mut area = ui.max_rect();
            match scene.game() {
                AnyGame::Five(game) => self.five.show(
                    ui,
                    &scene,
                    self.coach.edited_game().unwrap_or(game),
                    overlay.unwrap_or_default(),
                ),
                AnyGame::Swamp { game, .. } => area = self.swamp.show(ui, &scene, game),
            }
            self.notices.show(ui, area, &scene);
        });
        self.dialogs.show(ui.ctx(), frame, &scene);
        scene
            .take_actions()
            .into_iter()
            .flat_map(|action| {
                ui.ctx().request_repaint();
                self.coach.intercept(action, &scene)
            })
            .collect()
    }
}
