use std::cell::RefCell;

use controller::{Controller, Settings};
use locale::Texts;
use phone::ServerStatus;
use table::{Game, Table};

use crate::action::{Action, Screen};

/// What the panels draw from during one frame, and where they leave what the user asked for.
pub struct Scene<'a> {
    pub controller: &'a Controller,
    pub texts: &'a Texts,
    /// None unless phones are being served.
    pub phones: Option<ServerStatus>,
    pub screen: Screen,
    /// Whether the board shows something else than the game, which must then be left alone.
    pub hides_position: bool,
    /// Whether a turn in Swamp has only just begun.
    pub is_rolling: bool,
    /// Set from the frame in which a dialog first appears, before egui knows of it.
    pub is_behind_dialog: bool,
    actions: RefCell<Vec<Action>>,
}

impl<'a> Scene<'a> {
    pub fn new(controller: &'a Controller, texts: &'a Texts) -> Self {
        Self {
            controller,
            texts,
            phones: None,
            screen: Screen::Table,
            hides_position: false,
            is_rolling: false,
            is_behind_dialog: false,
            actions: RefCell::default(),
        }
    }

    pub fn table(&self) -> &'a Table {
        self.controller.table()
    }

    pub fn game(&self) -> &'a Game {
        self.table().game()
    }

    /// The progress of whoever is at the window.
    pub fn progress(&self) -> &'a store::Progress {
        self.controller.profiles().progress()
    }

    pub fn settings(&self) -> &'a Settings {
        self.controller.settings()
    }

    /// Whether somebody at this window is to act.
    pub fn is_users_turn(&self) -> bool {
        self.controller.halt().is_none()
            && self.table().seat_to_act().is_some_and(|seat| self.controller.is_person_here(seat))
    }

    /// A nameless person who is alone at this window is "You".
    pub fn name_of(&self, seat: usize) -> String {
        let is_nameless = self.table().players()[seat].name.trim().is_empty();
        let is_local = self.controller.online().status().is_none();
        if is_nameless && is_local && self.controller.own_seat() == Some(seat) {
            self.texts.player_you()
        } else {
            self.texts.seat(self.table(), seat)
        }
    }

    /// What friends on other computers see.
    pub fn own_name(&self) -> &'a str {
        self.controller
            .profiles()
            .chosen()
            .map_or(self.settings().network_name(), |person| &person.name)
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    pub fn take_actions(&self) -> Vec<Action> {
        self.actions.take()
    }
}
