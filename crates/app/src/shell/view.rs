//! The window's contents, and the controller's way of speaking to them.

use controller::books::BookCommand;
use controller::{
    Controller, Event, FileCommand, GoCommand, LibraryCommand, LibraryEvent, ModeKind,
    OnlineCommand, OnlineEvent, PlayCommand, Question, Setting,
};
use egui::{Context, Frame, Margin, Panel, Ui};
use locale::{Language, Texts};
use phone::ServerStatus;
use protocol::Verdict;
use table::{GameKind, Table};

use super::attention::Attention;
use super::focus_ring::FocusRing;
use super::notices::Notices;
use super::pages::Pages;
use super::screens::Screens;
use super::sounds::Sounds;
use super::waiting::Waiting;
use super::{menus, shortcuts, teaching};
use crate::action::{Action, Page, Screen};
use crate::dialogs::Dialogs;
use crate::scene::Scene;
use crate::side_panel;

pub struct View {
    texts: Texts,
    screens: Screens,
    pages: Pages,
    /// What follows from an event, for the next frame.
    due: Vec<Action>,
    for_clipboard: Option<String>,
    notices: Notices,
    dialogs: Dialogs,
    waiting: Waiting,
    focus_ring: FocusRing,
    sounds: Sounds,
    attention: Attention,
    /// Whether the user has been told that the app went online at the start, if it did.
    has_told_of_delivery: bool,
    quit: bool,
}

impl controller::Ui for View {
    fn tell(&mut self, event: Event, table: &Table) {
        self.screens.hear(&event);
        self.pages.hear(&event, table);
        self.sounds.hear(&event);
        self.attention.hear(&event);
        self.notices.hear(&event, table, &self.texts);
        match event {
            Event::Problem(problem) => self.dialogs.report(problem),
            // A file with variations is there to be studied, from its start.
            Event::Imported(_) if table.game().has_variations() => {
                self.due = vec![Action::Coach(Some(Page::Variations)), GoCommand::ToStep(0).into()];
            }
            Event::Merged(_) => self.due.push(Action::Coach(Some(Page::Variations))),
            Event::Started => self.dialogs.hear_new_game(),
            Event::Library(event) => self.hear_library(event),
            Event::Online(event) => self.hear_online(event, table),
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
    pub fn new(language: Language, system_dialogs: bool) -> Self {
        Self {
            texts: Texts::new(language),
            screens: Screens::default(),
            pages: Pages::default(),
            due: Vec::new(),
            for_clipboard: None,
            notices: Notices::default(),
            dialogs: Dialogs::new(system_dialogs),
            waiting: Waiting::default(),
            focus_ring: FocusRing::default(),
            sounds: Sounds::default(),
            attention: Attention::default(),
            has_told_of_delivery: false,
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

    pub fn screens(&mut self) -> &mut Screens {
        &mut self.screens
    }

    pub fn sounds(&mut self) -> &mut Sounds {
        &mut self.sounds
    }

    /// Sounds what has happened, and has the desktop point the window out if it is not in front.
    pub fn alert(&mut self, ctx: &Context, controller: &Controller) {
        self.sounds.play(controller);
        self.attention.ask(ctx, controller);
    }

    /// Joins a table, as if its invitation had been pasted.
    pub fn follow_invitation(&mut self, invitation: String, controller: &Controller) {
        let name = Scene::new(controller, &self.texts).own_name().into();
        self.due.push(OnlineCommand::Join { invitation, name }.into());
    }

    pub fn is_listing_folder(&self) -> bool {
        self.dialogs.is_listing_folder()
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn hides_the_game(&self) -> bool {
        self.dialogs.is_open()
            || self.pages.swamp.hides_race()
            || self.screens.shown() != Screen::Table
    }

    /// Carries out an action that is not the controller's, and gives those that follow from it.
    pub fn perform(
        &mut self,
        ctx: &Context,
        action: Action,
        controller: &Controller,
    ) -> Vec<Action> {
        if matches!(action, Action::Coach(_) | Action::Solve) {
            self.pages.replay.close();
            self.due.extend(controller.solutions().map(|_| BookCommand::CloseSolutions.into()));
        }
        match action {
            Action::Teaching(what) => {
                let Self { pages, dialogs, notices, texts, .. } = self;
                return teaching::perform(what, controller, pages, dialogs, notices, texts);
            }
            Action::Show(screen) => {
                self.screens.show(screen);
                self.pages.home.show_first_pictures();
                self.notices.dismiss();
            }
            Action::Pointed(cell) => {
                if let Some(sound) = self.pages.coach.point(cell, controller) {
                    self.sounds.add(sound);
                }
            }
            Action::Coach(page) => {
                self.screens.show(Screen::Table);
                return self.pages.coach.open(page, controller);
            }
            Action::Solve => return self.pages.coach.solve(),
            Action::NewGame => self.dialogs.new_game(controller),
            Action::Begin(table) => {
                self.pages.side_panel.end_welcome();
                return vec![
                    Setting::NewGame(table.clone()).into(),
                    PlayCommand::New(table).into(),
                ];
            }
            Action::Players => {
                self.pages.side_panel.end_welcome();
                self.dialogs.players(controller.game_table());
            }
            Action::AddPerson => self.dialogs.add_person(controller.profiles().people()),
            Action::People => self.dialogs.people(controller.profiles().people()),
            Action::MyGames => self.dialogs.my_games(),
            Action::Friends => self.dialogs.friends(),
            Action::HostGame(name, others) => self.dialogs.host_game(controller, &name, others),
            Action::LeaveTable if would_end_a_game(controller) => self.dialogs.leave_table(),
            Action::LeaveTable => return vec![OnlineCommand::Leave.into()],
            Action::CopyInvitation => {
                self.for_clipboard =
                    controller.online().status().and_then(|status| status.invitation.clone());
                self.notices.say(self.texts.online_copied());
            }
            Action::ShowPhoneCode(seat) => self.pages.phone_codes.show_again(seat),
            Action::CopyPhoneLink(link) => {
                self.for_clipboard = Some(link);
                self.notices.say(self.texts.phone_copied());
            }
            Action::Details => self.dialogs.details(controller.game_table()),
            Action::PickImport { folder } => {
                self.pages.explorer.show_collections();
                self.dialogs.pick_import(folder);
            }
            Action::Resign => self.dialogs.resign(),
            Action::Swamp(page) => {
                self.pages.swamp.toggle(page, controller.table());
                self.notices.dismiss();
            }
            Action::Sound(sound) => self.sounds.add(sound),
            Action::Warn(text) => self.notices.warn(text),
            Action::Help(page) => self.dialogs.help(page, controller.table().kind()),
            Action::Camera(movement) => match controller.table().kind() {
                GameKind::Five => self.pages.five.move_camera(movement, controller.table()),
                GameKind::Swamp => self.pages.swamp.move_camera(movement),
            },
            Action::TypeMove => side_panel::focus_move_field(ctx),
            Action::Paste => ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::Command(_) | Action::PageTurned => {}
        }
        Vec::new()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: &eframe::Frame,
        controller: &Controller,
        phones: Option<ServerStatus>,
    ) -> Vec<Action> {
        self.screens.settle(controller);
        self.tell_of_delivery(controller);
        let mut scene = Scene::new(controller, &self.texts);
        scene.phones = phones;
        scene.screen = self.screens.shown();
        scene.hides_position = self.pages.swamp.hides_race();
        scene.is_rolling = self.pages.swamp.is_rolling(ui.ctx());
        scene.is_behind_dialog = self.dialogs.is_open();
        self.due.drain(..).for_each(|action| scene.send(action));
        self.focus_ring.listen(ui.ctx());
        menus::drop_letters_typed_with_alt(ui.ctx());
        if let Some(text) = self.for_clipboard.take() {
            ui.ctx().copy_text(text);
        }
        if let Some((invitation, is_whole)) = shortcuts::take_pasted_invitation(ui.ctx()) {
            if is_whole {
                self.dialogs.close_all(&scene);
            }
            scene.send(OnlineCommand::Join { invitation, name: scene.own_name().into() });
        }
        if !scene.is_behind_dialog {
            shortcuts::listen(ui.ctx(), &scene);
            let dropped: Vec<_> = ui.input(|input| {
                input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
            });
            if scene.screen == Screen::Table
                && controller.mode() == ModeKind::Explore
                && !dropped.is_empty()
            {
                self.pages.explorer.show_collections();
                scene.send(LibraryCommand::Import(dropped));
            } else if let Some(path) = dropped.into_iter().next() {
                scene.send(FileCommand::Open(Some(path)));
            }
        }

        let panel = Frame::new().fill(ui.visuals().panel_fill);
        let margin = if ui.ctx().zoom_factor() > 1.0 { 2 } else { 4 };
        let menu_bar = Panel::top("menus").frame(panel.inner_margin(Margin::symmetric(6, margin)));
        menu_bar.show(ui, |ui| menus::show(ui, &scene));

        self.pages.show(ui, &scene, &mut self.notices);
        self.waiting.show(ui.ctx(), &scene);
        self.dialogs.show(ui.ctx(), frame, &scene);
        self.focus_ring.paint(ui.ctx());
        scene.take_actions()
    }

    /// Home says it by itself.
    fn tell_of_delivery(&mut self, controller: &Controller) {
        if controller.is_busy() || std::mem::replace(&mut self.has_told_of_delivery, true) {
            return;
        }
        let games = controller.games_to_deliver();
        if games > 0
            && controller.settings().delivers_moves()
            && self.screens.shown() != Screen::Home
        {
            self.notices.say(self.texts.delivery_games(games));
        }
    }

    fn hear_library(&mut self, event: LibraryEvent) {
        if let Some(text) = self.texts.library_event(&event) {
            match event {
                LibraryEvent::Imported { .. } if self.pages.explorer.shows_import_report() => {
                    self.notices.announce(text)
                }
                _ => self.notices.say(text),
            }
        }
        if let LibraryEvent::Failed(error) = event {
            self.dialogs.report_library(error);
        }
    }

    fn hear_online(&mut self, event: OnlineEvent, table: &Table) {
        let Some(text) = self.texts.network_event(&event, table) else { return };
        match event {
            OnlineEvent::BadInvitation(_) => self.dialogs.report_network(text),
            OnlineEvent::NotPlayed => self.notices.warn(text),
            OnlineEvent::UnreadChat => self.pages.side_panel.note_unread_chat(),
            OnlineEvent::Said(line) if line.is_ours => {}
            OnlineEvent::Said(_)
                if self.pages.side_panel.hear_chat() && self.screens.shown() == Screen::Table =>
            {
                self.notices.announce(text)
            }
            // Their own cards show them.
            OnlineEvent::Proposal { verdict: Verdict::Open, .. }
            | OnlineEvent::State(_)
            | OnlineEvent::Invitation(_)
            | OnlineEvent::Knocked(_) => {}
            _ => self.notices.say(text),
        }
    }
}

/// Whether leaving would cut a game short, or keep a friend from seeing how it ended.
fn would_end_a_game(controller: &Controller) -> bool {
    let is_undelivered =
        controller.online().status().is_some_and(|status| status.is_move_on_its_way);
    is_undelivered || (controller.is_playing_online() && controller.game_table().game().has_moves())
}
