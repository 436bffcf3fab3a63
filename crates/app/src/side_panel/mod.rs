//! Beside the board: the players, the state of the game, and its moves.

mod bubble;
mod buttons;
mod chat;
mod five_rows;
mod move_field;
mod online;
mod opening_notes;
mod opponent;
mod players;
mod prizes;
mod prompt;
mod questions;
mod result;
mod turn_rows;
mod welcome;

use coach::Rating;
use controller::online::State;
use controller::{Event, Halt};
use egui::*;
use move_field::MoveField;
pub use move_field::{focus_move_field, is_move_being_typed};
pub use questions::show_question;
use swamp_game::Hop;
use table::{Game, MoveSummary, Table};
use welcome::Welcome;

use crate::outcome::Outcome;
use crate::scene::Scene;
use crate::theme;
use crate::widgets::{self, move_list};

/// The height of a window below which the panel has to scroll.
const LOW: f32 = 470.0;
const ROOM_FOR_MOVES: f32 = 104.0;

#[derive(Default)]
pub struct SidePanel {
    welcome: Welcome,
    opponent: opponent::Opponent,
    field: MoveField,
    chat: chat::Chat,
    choices: five_rows::Choices,
    /// Whether the move list should scroll to the position.
    follow: bool,
    /// Whether a move has just been made.
    has_moved: bool,
    /// The rating that this game gave.
    rating: Option<Rating>,
    prizes: prizes::Prizes,
    /// The step in Swamp that has just been taken.
    last_hop: Option<Hop>,
}

impl SidePanel {
    /// The opening's choices and the move field, for a page that takes this panel's place.
    pub fn show_ways_to_move_at_foot(&mut self, ui: &mut Ui, scene: &Scene) {
        let room = Frame::new().inner_margin(Margin { top: 4, left: 2, right: 2, bottom: 0 });
        let foot = Panel::bottom("ways to move").frame(room).show_separator_line(false);
        foot.resizable(false).show(ui, |ui| {
            if let Some(game) = scene.game().club_game() {
                prompt::show_choices_alone(ui, scene, game.position());
            }
            self.field.show(ui, scene);
        });
    }

    pub fn hear(&mut self, event: &Event, table: &Table) {
        self.opponent.hear(event, table);
        self.follow |= event.changes_position();
        self.has_moved |= event.played().is_some() || *event == Event::Started;
        self.field.hear(event);
        if let Some(MoveSummary::Raced(strides)) = event.move_summary() {
            self.last_hop = strides.last().and_then(|stride| stride.hop);
        } else if event.changes_position() {
            self.last_hop = None;
        }
        if *event == Event::Started {
            self.prizes = Default::default();
            self.welcome.began_on_board = false;
        }
        match event {
            Event::Rated(rating) => self.rating = Some(*rating),
            _ if *event == Event::Started || event.ends_game() => self.rating = None,
            _ => {}
        }
    }

    /// The user has chosen a game, and needs no way in.
    pub fn end_welcome(&mut self) {
        self.welcome.is_done = true;
    }

    /// Says whether a line of chat is seen here as it comes.
    pub fn hear_chat(&mut self) -> bool {
        self.chat.hear_line()
    }

    pub fn note_unread_chat(&mut self) {
        self.chat.note_unread();
    }

    /// `tip` stands under the buttons, so that they stay put when it changes.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, tip: impl FnOnce(&mut Ui)) {
        if self.welcome.is_wanted(scene) {
            self.welcome.show(ui, scene);
            ui.add_space((ui.available_height() - 36.0).max(0.0));
            return self.field.show(ui, scene);
        }
        if let Some(status) = scene.controller.online().status() {
            online::show(ui, scene, status);
            if status.own_seats.is_empty() && !status.is_host && !scene.game().has_moves() {
                return;
            }
        }
        // Where not all can be seen at once, what to do comes first, unless there is a clock or a face to watch.
        let is_low = is_low(ui);
        let table = scene.table();
        let is_watched = table.time_control().is_some() || opponent::animal_seat(table).is_some();
        // The field for moves is at the bottom, and would keep the answer out of sight.
        if std::mem::take(&mut self.has_moved) && is_low && !scene.controller.online().is_open() {
            ui.scroll_to_cursor(Some(Align::Min));
        }
        if is_low && (!is_watched || table.ending().is_some()) {
            self.state(ui, scene, tip);
            ui.add_space(4.0);
            self.table(ui, scene);
        } else {
            self.table(ui, scene);
            ui.add_space(4.0);
            self.state(ui, scene, tip);
        }
        ui.add_space(6.0);
        // The opening's guidance and the field matter more, but a panel that scrolls anyway has room.
        let scrolls = is_low || scene.game().race_view().is_some_and(|view| view.is_over());
        if scrolls || scene.controller.online().is_open() || ui.available_height() >= ROOM_FOR_MOVES
        {
            self.moves(ui, scene, if scrolls { 120.0 } else { 40.0 });
        }
        self.follow = false;
        self.field.show(ui, scene);
    }

    fn table(&mut self, ui: &mut Ui, scene: &Scene) {
        if !scene.settings().simple_view {
            let mut summary = vec![scene.texts.table_summary(scene.table())];
            summary.extend(scene.texts.opening_summary(scene.table()));
            summary.extend(scene.texts.occasion(scene.table()));
            widgets::note(ui, summary.join("\n"));
        }
        if let Some(handicap) = scene.texts.handicap_summary(scene.table()) {
            widgets::note(ui, handicap);
        }
        players::show(ui, scene, self.opponent.expression(ui.ctx()), self.last_hop);
    }

    fn state(&mut self, ui: &mut Ui, scene: &Scene, tip: impl FnOnce(&mut Ui)) {
        match Outcome::of(scene.controller) {
            Some(outcome) => {
                if self.follow {
                    ui.scroll_to_cursor(None);
                }
                result::show(ui, scene, outcome, self.rating, &self.prizes)
            }
            None => {
                self.prizes.note(scene);
                status(ui, scene)
            }
        }
        if let Some(game) = scene.game().club_game() {
            prompt::show(ui, scene, game.position(), self.follow);
        }
        buttons::show(ui, scene);
        self.welcome.offer_opponent(ui, scene);
        tip(ui);
    }

    fn moves(&mut self, ui: &mut Ui, scene: &Scene, least_height: f32) {
        let online = scene.controller.online();
        let is_seated = online
            .status()
            .is_some_and(|status| online.is_open() && status.state != State::Waiting);
        let has_chat = is_seated || !online.chat().is_empty();
        if has_chat && self.chat.tabs(ui, scene) {
            return self.chat.show(ui, scene, ui.available_height());
        } else if scene.settings().simple_view {
            return;
        } else if !has_chat {
            widgets::section(ui, scene.texts.panel_moves());
        }
        let comment = scene.game().comment();
        let below = 40.0 + if comment.is_some() { 76.0 } else { 0.0 };
        let height = (ui.available_height() - below).max(least_height);
        let follow = self.follow;
        match scene.game() {
            Game::Five(game) => {
                move_list::show(ui, scene, &self.choices.rows(game, scene), height, follow)
            }
            Game::Swamp { game, .. } => {
                move_list::show(ui, scene, &turn_rows::TurnRows::new(game), height, follow)
            }
        }
        widgets::comment(ui, comment.unwrap_or_default(), 70.0);
    }
}

fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW
}

fn status(ui: &mut Ui, scene: &Scene) {
    let (texts, table) = (scene.texts, scene.table());
    let text = match table.awaited_computer() {
        _ if scene.controller.halt() == Some(Halt::Absence) => return,
        _ if scene.controller.halt() == Some(Halt::Pause) => texts.online_paused(),
        None if scene.controller.is_paused() => texts.status_clock_paused(),
        Some(seat) if scene.controller.is_paused() => texts.status_paused(texts.seat(table, seat)),
        Some(seat) => texts.status_thinking(texts.seat(table, seat)),
        None => texts.status_for(table, scene.controller.own_seat()),
    };
    ui.add(Label::new(RichText::new(text).font(theme::bold(17.0))).wrap());
}
