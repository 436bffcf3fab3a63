//! What a view can read.

use std::path::Path;

use bondesjakk_core::{Mark, NodeId};
use coach::learn::{Mistake, Task};
use coach::review::{PlainReview, Review};
use game_record::Sign;
use settings::Settings;
use store::{Friend, GameKey, GameSummary, Layer, Standing, StoreError};
use store_worker::GamePage;
use table::{Act, Player, Table};

use super::driver::Controller;
use crate::archive::Archive;
use crate::intent::Intent;
use crate::profiles::Profiles;
use crate::session::{Attempt, Drill, Guessing, ModeKind, Session};

/// The game and its file.
impl Controller {
    /// The one that is shown: the game, an exercise, or the position in the editor.
    pub fn table(&self) -> &Table {
        self.session().shown()
    }

    /// The game, whatever lies on top of it.
    pub fn game_table(&self) -> &Table {
        self.session().game()
    }

    pub fn mode(&self) -> ModeKind {
        self.session().mode().kind()
    }

    /// Whether such a thing can be done now.
    pub fn permits(&self, intent: Intent) -> bool {
        self.session().permits(intent).is_ok()
    }

    /// Whether a person here has the turn in Swamp, and is not to see the dice before rolling them.
    pub fn awaits_roll(&self) -> bool {
        self.session().awaits_roll()
    }

    pub fn settings(&self) -> &Settings {
        self.parts.preferences.settings()
    }

    /// Whether the turn that is shown in Swamp has dice that only the host knows yet.
    pub fn lacks_dice(&self) -> bool {
        self.session().lacks_dice()
    }

    /// Whether a person at this computer has the seat.
    pub fn is_person_here(&self, seat: usize) -> bool {
        let shows_game = matches!(self.mode(), ModeKind::Play | ModeKind::Study);
        let status = self.online().status().filter(|_| shows_game);
        self.table().players().get(seat).is_some_and(|player| player.is_person())
            && status.is_none_or(|status| status.own_seats.contains(&seat))
    }

    /// Whether the player has the name of another profile than the chosen one.
    pub fn is_other_profile(&self, player: &Player) -> bool {
        let profiles = self.profiles();
        let named = profiles.called(&player.name);
        player.is_person() && named.is_some() && named != profiles.chosen()
    }

    /// The seat of the only person at this computer, unless that is another profile than the chosen one.
    pub fn own_seat(&self) -> Option<usize> {
        let mut here = (0..self.table().players().len()).filter(|&seat| self.is_person_here(seat));
        let only = here.next().filter(|_| here.next().is_none())?;
        (!self.is_other_profile(&self.table().players()[only])).then_some(only)
    }

    pub fn archive(&self) -> &Archive {
        &self.parts.archive
    }

    /// Whether the game came from another program or from the library's collections.
    pub fn is_imported(&self) -> bool {
        self.session().facts().standing == Standing::Imported
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.session().path()
    }

    /// Whether the game has work that is in no file of the user's. The store has it all the same.
    pub fn has_unsaved_changes(&self) -> bool {
        self.session().facts().is_unsaved
    }

    /// Whether the last thing that was done to the game was to delete a line.
    pub fn has_just_deleted_line(&self) -> bool {
        self.session().has_just_deleted_line()
    }

    /// Whether the last work that was done on the game was to merge lines into it.
    pub fn has_just_merged(&self) -> bool {
        self.session().has_just_merged()
    }

    pub(super) fn session(&self) -> &Session {
        &self.parts.session
    }

    /// Changes whenever the table does, so that views can cache what they work out from it.
    pub fn revision(&self) -> u64 {
        self.session().revision()
    }

    /// Changes whenever the shape of the game's tree does.
    pub fn tree_revision(&self) -> u64 {
        self.session().tree_revision()
    }
}

/// The store.
impl Controller {
    /// Whether games and people outlast the program.
    pub fn has_lasting_store(&self) -> bool {
        self.parts.store.is_lasting()
    }

    /// Whether nobody has yet played, learnt or made a profile here.
    pub fn is_first_visit(&self) -> bool {
        let profiles = self.profiles();
        !self.parts.lists.has_games
            && profiles.people().is_empty()
            && profiles.progress().is_empty()
    }

    /// What is wrong with the store, for as long as it is.
    pub fn store_fault(&self) -> Option<&StoreError> {
        self.parts.store.fault()
    }

    /// That of the position in the editor if it is open, and else that of the game.
    pub fn shown_key(&self) -> Option<GameKey> {
        self.parts.store.key(Layer::SetUp).or(self.parts.store.key(Layer::Game))
    }

    /// Whether that game is on the table or in the editor, whatever lies on top of it.
    pub fn is_open_game(&self, key: GameKey) -> bool {
        [Layer::Game, Layer::SetUp]
            .into_iter()
            .any(|layer| self.parts.store.key(layer) == Some(key))
    }

    pub fn profiles(&self) -> &Profiles {
        &self.parts.profiles
    }

    /// What [`LibraryCommand::List`](crate::LibraryCommand::List) asked for, once it is read.
    pub fn game_page(&self) -> Option<&GamePage> {
        self.parts.lists.page.as_ref()
    }

    /// The latest first, after [`OnlineCommand::ListFriends`](crate::OnlineCommand::ListFriends).
    pub fn friends(&self) -> &[Friend] {
        &self.parts.lists.friends
    }

    /// The games at tables on the network, which are read along with the friends.
    pub fn shared_games(&self) -> &[GameSummary] {
        &self.parts.lists.shared_games
    }
}

/// The computer and the clocks.
impl Controller {
    /// Whether any worker thread has an answer on its way.
    pub fn is_thinking(&self) -> bool {
        self.session().mode().is_busy()
    }

    /// Whether the farmer thinks on a person's time.
    pub fn is_pondering(&self) -> bool {
        self.session().is_pondering()
    }

    /// Whether there is a computer or a clock to pause.
    pub fn can_pause(&self) -> bool {
        self.session().permissions().can_pause()
    }

    /// Whether the computer or the clock waits to be told to go on.
    pub fn is_paused(&self) -> bool {
        self.session().permissions().is_paused()
    }

    /// Whether the user may move now.
    pub fn takes_moves(&self) -> bool {
        self.permits(Intent::Move)
    }

    /// The seat whose clock runs. None does before the first move, while the game is paused or
    /// looked back on, or when play goes on after a loss on time.
    pub fn running_clock(&self) -> Option<usize> {
        self.session().running_clock()
    }

    pub fn hint(&self) -> Option<&Act> {
        self.session().mode().hint()?.act()
    }
}

/// The other modes.
impl Controller {
    pub fn is_studying(&self) -> bool {
        self.mode() == ModeKind::Study
    }

    /// From 0 to 1, while a review is being made.
    pub fn review_progress(&self) -> Option<f32> {
        self.session().mode().engine_jobs()?.reviewer.progress()
    }

    /// The review, or its first findings while it is being made.
    pub fn review(&self) -> Option<&Review> {
        self.session().findings().map(|reviewed| &reviewed.review)
    }

    /// What needs no search. It comes before the first findings.
    pub fn plain_review(&self) -> Option<&PlainReview> {
        self.session().plain_review()
    }

    /// The review's sign for the move that leads to a position, or else the record's.
    pub fn sign(&self, id: NodeId) -> Option<Sign> {
        let graded = self.session().reviewed().and_then(|reviewed| reviewed.sign(id));
        graded.or_else(|| self.table().game().club_game()?.record().sign(id))
    }

    /// The number of the move that each of the review's remarks is about. A pass has no remark.
    pub fn reviewed_numbers(&self) -> &[usize] {
        self.session().findings().map_or(&[], |reviewed| &reviewed.numbers)
    }

    /// The number of moves to the position, if it is on the reviewed line.
    pub fn reviewed_ply(&self) -> Option<usize> {
        let game = self.table().game().club_game()?;
        let is_on_line = match game.ply().checked_sub(1) {
            Some(last) => self.session().reviewed_line()?.get(last) == Some(&game.current()),
            None => true,
        };
        if is_on_line { Some(game.position().board_moves()) } else { None }
    }

    pub fn attempt(&self) -> Option<Attempt> {
        Some(self.session().mode().practice()?.attempt())
    }

    /// The lesson or puzzle that is open.
    pub fn task(&self) -> Option<&Task> {
        self.session().mode().practice()?.task()
    }

    /// What was wrong with the latest move of a task, also once it has been taken back.
    pub fn mistake(&self) -> Option<Mistake> {
        self.session().mode().practice()?.mistake()
    }

    pub fn guessing(&self) -> Option<&Guessing> {
        self.session().mode().guessing()
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.session().mode().drill()
    }

    /// The mark that a square gets, while the editor is open.
    pub fn pen(&self) -> Option<Mark> {
        self.session().mode().editor().map(|editor| editor.pen())
    }
}
