//! The game on the table, with what is known of it beyond its record. It stays whatever the mode.

use bondesjakk_core::NodeId;
use bondesjakk_engine::Analysis;
use table::{Branching, Game, Player, Table};

use super::rating;
use super::reviewer::Reviewed;
use crate::progress::Achievement;
use crate::refusal::Refusal;
use crate::standing::Standing;

pub struct OpenGame {
    table: Table,
    standing: Standing,
    pause: Option<Pause>,
    reviewed: Option<Reviewed>,
}

/// Why the computer and the clocks wait to be told to go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// The computer does not play over moves that are being looked at.
    LookingBack,
    /// A clock does not run before the players are ready.
    JustOpened,
    /// A failure is not tried again and again.
    ComputerFailed,
    Closing,
}

/// A place in the record. Rearranging the tree makes it void.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bookmark {
    line_end: NodeId,
    step: usize,
}

impl Bookmark {
    pub fn of(game: &Game) -> Self {
        Self { line_end: game.line_end(), step: game.step() }
    }
}

impl OpenGame {
    pub fn new(table: Table, standing: Standing) -> Self {
        let mut game = Self { table, standing, pause: None, reviewed: None };
        game.pause_if_looking_back();
        if game.table.time_control().is_some() && game.table.game().step() > 0 {
            game.pause = Some(Pause::JustOpened);
        }
        game
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    pub fn into_table(self) -> Table {
        self.table
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Says whether it could be rated until now.
    pub fn give_up_rating(&mut self) -> bool {
        let was_rateable = self.standing == Standing::Rateable;
        if was_rateable {
            self.standing = Standing::Unrated;
        }
        was_rateable
    }

    /// To be called when it has ended. It counts once at most.
    pub fn count_result(&mut self) -> Option<Achievement> {
        if self.give_up_rating() { rating::result(&self.table) } else { None }
    }

    /// A game that is imported or reviewed stays the main line, whatever is tried afterwards.
    pub fn branching(&self) -> Branching {
        if self.reviewed.is_some() || self.standing == Standing::Imported {
            Branching::Aside
        } else {
            Branching::Replaces
        }
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    pub fn set_pause(&mut self, pause: Option<Pause>) {
        self.pause = pause;
    }

    pub fn pause_if_looking_back(&mut self) {
        let game = self.table.game();
        self.pause = if game.step() < game.line_len() { Some(Pause::LookingBack) } else { None };
    }

    pub fn go_back_to(&mut self, bookmark: Bookmark) {
        let game = self.table.game_mut();
        game.go_to_node(bookmark.line_end);
        game.go_to_step(bookmark.step);
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.reviewed.as_ref()
    }

    /// A position has one figure, so the review follows an analysis that has gone deeper.
    pub fn deepen_review(&mut self, analysis: &Analysis) {
        if let (Some(reviewed), Some(game)) = (&mut self.reviewed, self.table.game().club_game())
            && let Some(number) = reviewed.number_of(game.current())
        {
            reviewed.review.deepen(number, analysis);
        }
    }

    pub fn forget_review(&mut self) {
        self.reviewed = None;
    }

    /// Gives the wins that the user missed, if the game is the user's own.
    pub fn keep_review(&mut self, reviewed: Reviewed) -> Option<Achievement> {
        let missed = &self.reviewed.insert(reviewed).missed_by_people;
        if missed.is_empty() || self.standing == Standing::Imported {
            return None;
        }
        Some(Achievement::MissedWins(missed.clone()))
    }

    pub fn seat(&mut self, players: Vec<Player>) -> Result<(), Refusal> {
        let all_can_play = players.iter().all(|player| player.can_play(self.table.kind()));
        let now = self.table.players();
        if players.len() != now.len() || !all_can_play || players == now {
            return Err(Refusal::Pointless);
        }
        self.table.players_mut().clone_from_slice(&players);
        self.pause = None;
        Ok(())
    }
}
