use artwork::Drawing;
use controller::Controller;
use controller::online::Status;
use locale::Texts;
use maud::{Markup, html};
use table::Table;

use crate::art;
use crate::host_info::HostInfo;
use crate::view::PhoneView;

/// What one frame is drawn from.
pub struct Page<'a> {
    /// It begins every address on the page.
    pub path: String,
    pub version: String,
    pub texts: &'a Texts,
    pub host: &'a HostInfo,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Message(fn(&Texts) -> String),
    NameForm,
    Table(Seat<'a>),
}

#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub controller: &'a Controller,
    pub view: &'a PhoneView,
}

impl Page<'_> {
    pub fn address_of(&self, drawing: Drawing) -> String {
        format!("{}/art/{}", self.path, art::file_name(drawing))
    }

    /// It stands beside words that say the same.
    pub fn picture(&self, drawing: Drawing) -> Markup {
        html! { img src=(self.address_of(drawing)) alt=""; }
    }
}

impl<'a> Seat<'a> {
    pub fn table(self) -> &'a Table {
        self.controller.table()
    }

    pub fn status(self) -> Option<&'a Status> {
        self.controller.online().status()
    }

    /// None until the host has given it.
    pub fn own(self) -> Option<usize> {
        self.status()?.own_seats.first().copied()
    }

    /// Whether the game goes on, at a table that is still there.
    pub fn is_playing(self) -> bool {
        self.controller.is_playing_online() && self.controller.online().is_open()
    }

    pub fn can_move(self) -> bool {
        self.is_playing() && self.controller.takes_moves()
    }
}
