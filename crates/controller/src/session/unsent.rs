//! A guest's moves that wait for the host to come back. They are shown, but are not in the record,
//! so a game gets no result that the host has not given it.

use table::{AllowedSeats, Branching, Change, Table};

use super::state::{Session, UnsentMoves};
use crate::event::Event;

impl Session {
    /// The game as the player sees it.
    pub fn game_with_unsent(&self) -> &Table {
        self.unsent.as_ref().map_or(self.game.table(), |unsent| &unsent.table)
    }

    /// Whether the unsent moves have begun a turn in Swamp, whose dice only the host knows.
    pub fn lacks_dice(&self) -> bool {
        let turn = |table: &Table| {
            table.game().race_view().filter(|view| view.is_under_way()).map(|view| view.turn())
        };
        let shown = turn(self.game_with_unsent());
        shown.is_some() && shown != turn(self.game())
    }

    pub fn show_unsent(&mut self, words: &[String]) {
        let is_shown = match &self.unsent {
            Some(unsent) => unsent.words == words && unsent.revision == self.revision,
            None => words.is_empty(),
        };
        if is_shown {
            return;
        }
        let before = self.game_with_unsent().clone();
        (self.revision, self.tree_revision) = (self.revision + 1, self.tree_revision + 1);
        let table = self.game().after_words(words).filter(|_| !words.is_empty());
        self.unsent =
            table.map(|table| UnsentMoves { words: words.into(), table, revision: self.revision });
        let [old_line, line] =
            [&before, self.game_with_unsent()].map(|table| table.game().history_words());
        if line == old_line {
            return;
        }
        self.mode.forget_position();
        let added = line.strip_prefix(&old_line[..]).and_then(|added| before.game().act_of(added));
        let played = added
            .and_then(|act| before.rehearse(&act, &AllowedSeats::All, Branching::Replaces).ok());
        self.tell(
            played.map_or(Event::PositionShown, |played| Event::Changed(Change::Played(played))),
        );
    }

    /// Lets `play` put unsent moves in the record. The view is not told again of those that it shows.
    pub fn confirm_unsent<T>(&mut self, play: impl FnOnce(&mut Self) -> T) -> T {
        let (shown, told) = (self.unsent.take(), self.output.for_view.len());
        let outcome = play(self);
        if shown.is_some() {
            self.output.for_view.truncate(told);
        }
        self.unsent = shown;
        outcome
    }
}
