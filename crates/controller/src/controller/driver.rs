use std::collections::VecDeque;
use std::path::PathBuf;

use settings::Folders;
use store::{Learning, PersonId};
use store_worker::StoreTask;

use super::parts::Parts;
use crate::command::{Command, FileCommand};
use crate::event::{Event, Problem};
use crate::halt::Halt;
use crate::job::Wake;
use crate::options::Options;
use crate::session::ModeKind;
use crate::today::today;
use crate::ui::Ui;

/// What a view talks to. No call blocks.
pub struct Controller {
    pub(super) parts: Parts,
    /// Commands that wait for the disk, with all that came after them.
    put_off: VecDeque<Command>,
    held: bool,
    untold_crash_log: Option<PathBuf>,
}

impl Controller {
    /// Opens the file in `options`, or else the game that was left, or else a new game. It is on the
    /// table once the controller is no longer [busy](Self::is_busy).
    pub fn start(options: Options, wake: Wake) -> Self {
        let open_file = options.file.clone().map(|path| FileCommand::Open(Some(path)).into());
        Self {
            parts: Parts::start(&options, &wake),
            put_off: open_file.into_iter().collect(),
            held: false,
            untold_crash_log: options.folders.as_ref().and_then(Folders::take_crash_log),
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
        if let Some(log) = self.untold_crash_log.take() {
            self.parts.tell(Event::Problem(Problem::Crashed(log)), ui);
        }
        self.parts.poll_store(ui);
        self.parts.poll_archive(ui);
        self.work_off(ui);
        self.parts.poll_network(ui);
        self.parts.session.poll();
        if self.put_off.is_empty() && !self.parts.store.is_move_unstored() {
            self.parts.session.poll_computer();
        }
        self.parts.settle(ui);
        self.keep_going();
    }

    /// Whether something that the user asked for still waits for the disk.
    pub fn is_busy(&self) -> bool {
        let Parts { files, store, archive, .. } = &self.parts;
        !self.put_off.is_empty()
            || files.is_busy()
            || store.has_open_request()
            || archive.is_searching()
    }

    /// Whether the latest changes are on their way to the store, and a rating may be on its way back.
    pub fn is_storing(&self) -> bool {
        self.parts.store.is_at_work()
    }

    fn work_off(&mut self, ui: &mut dyn Ui) {
        self.parts.session.charge_clock();
        self.parts.settle(ui);
        while self.put_off.front().is_some_and(|command| !self.must_wait(command))
            && let Some(command) = self.put_off.pop_front()
        {
            self.carry_out(command, ui);
        }
        self.keep_going();
    }

    /// A move in a game, a lesson or a puzzle makes this a day played.
    fn carry_out(&mut self, command: Command, ui: &mut dyn Ui) {
        let session = &self.parts.session;
        let is_playing = matches!(session.mode().kind(), ModeKind::Play | ModeKind::Practice);
        let seat = session.shown().seat_to_act().filter(|_| is_playing && command.is_move());
        let mover = seat.map(|seat| self.profile_at(seat));
        let before = self.sign_of_a_move();
        self.parts.carry_out(command, ui);
        if let Some(person) = mover
            && self.sign_of_a_move() != before
        {
            self.count_day(person);
        }
    }

    /// A guest's move changes no board until the host has answered, but it halts the table.
    fn sign_of_a_move(&self) -> (u64, Option<Halt>) {
        let session = &self.parts.session;
        (session.revision(), session.remote().and_then(|remote| remote.halt))
    }

    /// The profile that has the player's name, since two may share the window, or else the chosen one.
    fn profile_at(&self, seat: usize) -> Option<PersonId> {
        let Parts { session, profiles, .. } = &self.parts;
        let player = session.shown().players().get(seat).filter(|_| session.remote().is_none());
        let named = player
            .and_then(|player| profiles.people().iter().find(|one| one.is_called(&player.name)));
        named.map(|person| person.id).or(profiles.chosen_id())
    }

    fn count_day(&mut self, person: Option<PersonId>) {
        let (Parts { profiles, store, .. }, day) = (&mut self.parts, today());
        if profiles.progress_of(person).has_played_on(day) {
            return;
        }
        if person == profiles.chosen_id() {
            profiles.learn(Learning::PlayedOn(day));
        }
        store.send(StoreTask::Learn(person, Learning::PlayedOn(day)));
    }

    fn must_wait(&self, command: &Command) -> bool {
        let Parts { files, store, .. } = &self.parts;
        // A crash must cost one move at most, even when moves come faster than the disk takes them.
        let is_too_soon = command.is_move() && self.takes_moves() && store.is_move_unstored();
        store.is_departing() || is_too_soon || (command.needs_the_disk() && files.is_busy())
    }

    fn keep_going(&mut self) {
        let Parts { session, files, store, preferences, archive, .. } = &mut self.parts;
        // A move that waits for the disk has been made, so its clock stops.
        let held = self.held
            || files.holds_play()
            || store.is_departing()
            || self.put_off.iter().any(Command::is_move);
        session.keep_going(held, preferences.settings());
        archive.follow(session.explored_position());
        // A clock that has just stopped is stored at once.
        self.parts.send_writes();
    }
}
