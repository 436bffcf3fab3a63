//! What a view can read about shared games.

use network::Reach;
use store::GameKey;

use super::background_games::{agreed_and_recent, due_tables};
use super::driver::Controller;
use crate::halt::Halt;
use crate::online::Online;

impl Controller {
    pub fn online(&self) -> &Online {
        &self.parts.online
    }

    /// For how many games the app goes online by itself, unless the settings forbid it.
    pub fn games_to_deliver(&self) -> usize {
        agreed_and_recent(&self.parts).count()
    }

    /// Whether the app passes this game's moves on while it shows another.
    pub fn delivers_in_background(&self, game: GameKey) -> bool {
        due_tables(&self.parts).any(|agreed| agreed.game == game)
    }

    /// Whether the open game is at a shared table, or has been and is no ordinary game yet.
    pub fn was_shared(&self) -> bool {
        self.parts.session.facts().was_shared || self.online().status().is_some()
    }

    /// Whether something falls due with no word from the network, so that a poll is needed now and then.
    pub fn needs_polling(&self) -> bool {
        self.online().is_open() || self.background.has_retry_due()
    }

    /// How the next game on the network will find its players.
    pub fn reach(&self) -> Reach {
        self.parts.reach()
    }

    /// Whether a game with people at other computers is under way, so that no help may be shown.
    pub fn is_playing_online(&self) -> bool {
        self.parts.session.remote().is_some()
    }

    /// Why nobody here can move in such a game, if that is so.
    pub fn halt(&self) -> Option<Halt> {
        self.parts.session.remote()?.halt
    }
}
