use std::collections::VecDeque;
use std::path::PathBuf;

use settings::Folders;

use super::background_games::BackgroundGames;
use super::parts::Parts;
use crate::command::{Command, FileCommand};
use crate::event::{Event, Problem};
use crate::job::Wake;
use crate::long_task::{LongTask, LongTaskKind};
use crate::options::Options;
use crate::ui::Ui;

/// What a view talks to. No call blocks.
pub struct Controller {
    pub(super) parts: Parts,
    pub(super) background: BackgroundGames,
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
            background: BackgroundGames::new(&options, wake),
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
        match command.into() {
            cancel @ Command::File(FileCommand::Cancel) => self.parts.carry_out(cancel, ui),
            command => self.put_off.push_back(command),
        }
        self.work_off(ui);
    }

    /// Passes on what the background threads have come up with.
    pub fn poll(&mut self, ui: &mut dyn Ui) {
        if let Some(log) = self.untold_crash_log.take() {
            self.parts.tell(Event::Problem(Problem::Crashed(log)), ui);
        }
        self.parts.poll_store(ui);
        self.parts.poll_archive(ui);
        self.parts.worksheet.poll();
        self.work_off(ui);
        self.resume_unasked();
        self.parts.poll_network(ui);
        self.background.poll(&self.parts, ui);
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

    /// Whether the game that the program starts with is too large for its first frame to wait for.
    pub fn starts_with_large_tree(&self) -> bool {
        self.parts.store.receipts().starts_with_large_tree()
    }

    /// What the user is waiting for, if that may take long.
    pub fn long_task(&self) -> Option<LongTask> {
        let from_store = LongTask { kind: LongTaskKind::Opening, part: None };
        self.parts.files.long_task().or(self.parts.store.is_loading().then_some(from_store))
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
            self.parts.carry_out_and_count_day(command, ui);
        }
        self.keep_going();
    }

    fn must_wait(&self, command: &Command) -> bool {
        let Parts { files, store, .. } = &self.parts;
        // A crash must cost one move at most, even when moves come faster than the disk takes them.
        let is_too_soon = command.is_move() && self.takes_moves() && store.is_move_unstored();
        let waits_for_files = files.is_reworking() || (command.needs_the_disk() && files.is_busy());
        store.is_departing() || is_too_soon || waits_for_files
    }

    fn keep_going(&mut self) {
        self.parts.follow_solutions();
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
        self.background.follow(&self.parts);
    }

    fn resume_unasked(&mut self) {
        let Parts { online, preferences, .. } = &self.parts;
        if preferences.settings().delivers_moves() && online.is_due_to_resume() && !self.is_busy() {
            self.parts.online.resume();
        }
    }
}
