//! Which screen fills the window.

use controller::{Command, Controller, Event, LibraryCommand, ModeCommand, ModeKind};

use crate::action::Screen;

#[derive(Default)]
pub struct Screens {
    shown: Screen,
    /// Whether the app is still to open on Home or on the board, once the store has answered.
    is_undecided: bool,
    /// Whether the next new table only takes the place of a deleted game.
    is_deleting: bool,
}

impl Screens {
    /// For a start that names neither a file nor an invitation.
    pub fn decide_when_loaded(&mut self) {
        self.is_undecided = true;
    }

    pub fn shown(&self) -> Screen {
        self.shown
    }

    pub fn show(&mut self, screen: Screen) {
        (self.shown, self.is_undecided) = (screen, false);
    }

    /// The app opens on Home, unless a game of the chosen profile's is under way or nobody has been here before.
    pub fn settle(&mut self, controller: &Controller) {
        if !self.is_undecided || controller.is_busy() {
            return;
        }
        let table = controller.table();
        let is_unfinished =
            table.game().has_moves() && (table.ending().is_none() || !table.is_finished());
        let is_shared = controller.online().status().is_some() && !table.is_finished();
        let is_under_way = is_unfinished || is_shared || controller.mode() != ModeKind::Play;
        let mut people = table.players().iter().filter(|player| player.is_person()).peekable();
        let is_others =
            people.peek().is_some() && people.all(|player| controller.is_other_profile(player));
        let stays = (is_under_way && !is_others) || controller.is_first_visit();
        self.show(if stays { Screen::Table } else { Screen::Home });
    }

    /// To be called before the controller gets the command.
    pub fn note(&mut self, command: &Command, controller: &Controller) {
        self.is_deleting = matches!(command, Command::Library(LibraryCommand::DeleteGame(_)));
        match command {
            // No new table comes of these if it is the open game.
            Command::Library(LibraryCommand::Open(key) | LibraryCommand::Review(key))
                if controller.is_open_game(*key) =>
            {
                self.show(Screen::Table)
            }
            Command::Mode(ModeCommand::Practise(_)) | Command::Play(_) => self.show(Screen::Table),
            _ => {}
        }
    }

    pub fn hear(&mut self, event: &Event) {
        let is_new_table = *event == Event::Started && !std::mem::take(&mut self.is_deleting);
        // A friend can end the game while it is out of sight.
        if is_new_table || event.ends_game() {
            self.shown = Screen::Table;
        }
    }
}
