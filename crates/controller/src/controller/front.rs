use std::collections::VecDeque;
use std::path::Path;

use bondesjakk_core::{Cell, Mark, NodeId};
use bondesjakk_engine::Analysis;
use coach::learn::{Mistake, Task};
use coach::review::Review;
use game_record::Sign;
use network::Reach;
use table::{Act, Table};

use super::parts::Parts;
use crate::archive::Archive;
use crate::command::Command;
use crate::document::LeftGames;
use crate::household::Household;
use crate::intent::Intent;
use crate::job::Wake;
use crate::online::Online;
use crate::options::Options;
use crate::recorder::Recorder;
use crate::session::{Attempt, Guessing, Halt, ModeKind, Session, Solving};
use crate::settings::Settings;
use crate::standing::Standing;
use crate::storage::{Autosave, LeftGameEntry};
use crate::ui::Ui;

/// What a view talks to.
pub struct Controller {
    parts: Parts,
    left_games: LeftGames,
    /// Commands that wait for the disk, with all that came after them.
    put_off: VecDeque<Command>,
    held: bool,
    untold: Recorder,
}

/// Driving it.
impl Controller {
    /// Opens the file in `options`, or else the game that was left, or else a new game. What there is
    /// to tell of that comes with the first [`poll`](Self::poll).
    pub fn start(options: Options, wake: Wake) -> Self {
        let mut untold = Recorder::default();
        let mut parts = Parts::start(&options, &wake, &mut untold);
        if let Some(folders) = &options.folders {
            parts.keep_games(folders, wake.clone(), &mut untold);
        }
        Self {
            parts,
            left_games: LeftGames::new(options.folders.clone(), wake.clone()),
            untold,
            put_off: VecDeque::new(),
            held: false,
        }
    }

    /// Keeps the computer from moving while the user cannot see the board.
    pub fn hold(&mut self, held: bool) {
        self.held = held;
        self.keep_going();
    }

    pub fn handle(&mut self, command: impl Into<Command>, ui: &mut dyn Ui) {
        self.put_off.push_back(command.into());
        self.work_off(ui);
    }

    /// Passes on what the background threads have come up with.
    pub fn poll(&mut self, ui: &mut dyn Ui) {
        self.parts.poll_storage(ui);
        self.left_games.poll();
        self.work_off(ui);
        self.parts.poll_network(ui);
        self.parts.session.poll();
        if self.put_off.is_empty()
            && self.session().mode().thought().is_some()
            && !self.move_must_wait()
        {
            self.parts.session.poll_computer();
        }
        self.parts.settle(ui);
        self.keep_going();
    }

    /// Waits for the autosave, and says whether the game is on disk.
    pub fn flush(&self) -> bool {
        self.parts.flush()
    }

    /// Starts to fill [`found_left_games`](Self::found_left_games), on a thread.
    pub fn look_for_left_games(&mut self) {
        self.left_games.search();
    }

    fn work_off(&mut self, ui: &mut dyn Ui) {
        let Recorder { events, questions } = std::mem::take(&mut self.untold);
        events.into_iter().for_each(|event| ui.tell(event, self.table()));
        questions.into_iter().for_each(|question| ui.ask(question));
        self.parts.session.charge_clock();
        self.parts.settle(ui);
        while self.put_off.front().is_some_and(|command| !self.must_wait(command))
            && let Some(command) = self.put_off.pop_front()
        {
            self.parts.carry_out(command, ui);
        }
        self.keep_going();
    }

    fn must_wait(&self, command: &Command) -> bool {
        // Whether leaving a finished game loses it is known only once the library has answered.
        let is_disk_busy =
            self.parts.document.is_on_errand() || self.parts.household.is_keeping_game();
        (command.needs_the_disk() && is_disk_busy)
            || (command.is_move() && self.takes_moves() && self.move_must_wait())
    }

    /// A crash must cost one move at most, even when moves come faster than the disk takes them.
    fn move_must_wait(&self) -> bool {
        let document = &self.parts.document;
        document.autosave().is_some_and(Autosave::is_behind)
    }

    fn keep_going(&mut self) {
        // A move that waits for the disk has been made, so its clock stops.
        let held = self.held
            || self.parts.document.holds_play()
            || self.put_off.iter().any(Command::is_move);
        self.parts.session.keep_going(held, self.parts.preferences.settings());
        self.parts.archive.follow(self.parts.session.explored_position());
    }

    fn session(&self) -> &Session {
        &self.parts.session
    }
}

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

    pub fn settings(&self) -> &Settings {
        self.parts.preferences.settings()
    }

    pub fn household(&self) -> &Household {
        &self.parts.household
    }

    pub fn online(&self) -> &Online {
        &self.parts.online
    }

    /// How the next game on the network will find its players.
    pub fn reach(&self) -> Reach {
        self.parts.reach()
    }

    /// Whether a game with people at other computers is under way, so that no help may be shown.
    pub fn is_playing_online(&self) -> bool {
        self.session().remote().is_some()
    }

    /// Why nobody here can move in such a game, if that is so.
    pub fn halt(&self) -> Option<Halt> {
        self.session().remote()?.halt
    }

    /// Whether a person at this computer has the seat.
    pub fn is_person_here(&self, seat: usize) -> bool {
        let shows_game = matches!(self.mode(), ModeKind::Play | ModeKind::Study);
        let status = self.online().status().filter(|_| shows_game);
        self.table().players().get(seat).is_some_and(|player| player.is_person())
            && status.is_none_or(|status| status.own_seats.contains(&seat))
    }

    pub fn archive(&self) -> &Archive {
        &self.parts.archive
    }

    /// Whether the game came from another program or from the library's collections.
    pub fn is_imported(&self) -> bool {
        self.session().standing() == Standing::Imported
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.parts.document.safety().path()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.parts.document.safety().is_unsaved()
    }

    /// Changes whenever the table does, so that views can cache what they work out from it.
    pub fn revision(&self) -> u64 {
        self.parts.revision
    }

    /// Changes whenever the shape of the game's tree does.
    pub fn tree_revision(&self) -> u64 {
        self.session().tree_revision()
    }

    /// Those that the latest [`look_for_left_games`](Self::look_for_left_games) to finish found.
    pub fn found_left_games(&self) -> &[LeftGameEntry] {
        self.left_games.found()
    }

    /// Whether something that the user asked for still waits for the disk.
    pub fn is_busy(&self) -> bool {
        self.parts.document.is_on_errand()
            || !self.put_off.is_empty()
            || self.left_games.is_searching()
            || self.parts.household.is_busy()
            || self.parts.archive.is_searching()
            || self.parts.online.acquaintances().is_reading()
    }
}

/// The computer and the clocks.
impl Controller {
    /// Whether any worker thread has an answer on its way.
    pub fn is_thinking(&self) -> bool {
        self.session().mode().is_busy()
    }

    /// Whether there is a computer or a clock to pause.
    pub fn can_pause(&self) -> bool {
        self.session().circumstances().can_pause()
    }

    /// Whether the computer or the clock waits to be told to go on.
    pub fn is_paused(&self) -> bool {
        self.session().circumstances().is_paused()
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

    pub fn is_analysing(&self) -> bool {
        self.session().mode().insight().is_some_and(|insight| insight.analyser.is_on())
    }

    /// Always of the position on the table.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.session().mode().insight()?.analyser.analysis()
    }

    /// The first moves that the analysis of this position does not consider.
    pub fn left_out(&self) -> &[Cell] {
        self.session().mode().insight().map_or(&[], |insight| insight.analyser.left_out())
    }

    /// How far the search for a forced win in this position has come, if one was asked for.
    pub fn solving(&self) -> Option<&Solving> {
        self.session().mode().insight()?.solver.state()
    }

    /// From 0 to 1, while a review is being made.
    pub fn review_progress(&self) -> Option<f32> {
        self.session().mode().insight()?.reviewer.progress()
    }

    /// The review ; while it is being made, the first of them.
    pub fn review(&self) -> Option<&Review> {
        self.session().findings().map(|reviewed| &reviewed.review)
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
        Some(self.session().mode().practice()?.task())
    }

    /// What was wrong with the latest move of a task, also once it has been taken back.
    pub fn mistake(&self) -> Option<Mistake> {
        self.session().mode().practice()?.mistake()
    }

    pub fn guessing(&self) -> Option<&Guessing> {
        self.session().mode().guessing()
    }

    /// The mark that a square gets, while the editor is open.
    pub fn pen(&self) -> Option<Mark> {
        self.session().mode().editor().map(|editor| editor.pen())
    }
}
