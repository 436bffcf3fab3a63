mod clock;
mod computer;
mod exchange;
mod files;
mod history;
mod learning;
mod play;
mod race;
mod study;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::storage::{Origin, Slot, Writer};
use crate::{
    Command, Event, Folders, LeftGame, Player, Problem, Question, Setting, Settings, Table, Ui,
};
pub use exchange::Collection;
use files::{Next, Pending};
pub use learning::{Attempt, Exercise};
pub use study::{MAX_COMMENT_CHARS, Study};

/// Called from any thread when [`Controller::poll`] has something to tell.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Owns the game, and is the only thing that changes it.
pub struct Controller {
    table: Table,
    origin: Origin,
    settings: Settings,
    storage: Option<(Folders, Writer)>,
    pending: Option<Pending>,
    revision: u64,
    wake: Wake,
    computer: computer::Computer,
    pace: Duration,
    held: bool,
    clock_since: Option<Instant>,
    studies: study::Studies,
    practice: Option<learning::Practice>,
    /// Whether hints, undo or the like keep this game from being rated.
    helped: bool,
    /// Whether the game is the user's own, and not one from another program's file.
    played_here: bool,
}

impl Controller {
    /// Opens `file`, or else the game that was left, or else a new game. Without `folders`
    /// nothing is autosaved and no setting is kept.
    pub fn start(
        folders: Option<Folders>,
        file: Option<&Path>,
        wake: Wake,
        ui: &mut dyn Ui,
    ) -> Self {
        let mut controller = Self {
            table: Table::default(),
            origin: Origin::default(),
            settings: folders.as_ref().map(Folders::settings).unwrap_or_default(),
            storage: None,
            pending: None,
            revision: 0,
            wake: wake.clone(),
            computer: Default::default(),
            pace: Duration::ZERO,
            held: false,
            clock_since: None,
            studies: Default::default(),
            practice: None,
            helped: false,
            played_here: true,
        };
        let opened = file.and_then(|path| controller.read_file(path, ui));
        if let Some(folders) = folders {
            if let Some(log) = folders.take_crash_log() {
                controller.report(Problem::Crashed(log), ui);
            }
            let left =
                opened.is_none().then(|| controller.take_up_left_game(&folders, ui)).flatten();
            let slot = left.unwrap_or_else(|| Slot::fresh(&folders));
            controller.storage = Some((folders.clone(), Writer::start(folders, slot, wake)));
        }
        match opened {
            Some(next) => {
                controller.tell(Event::Started, ui);
                controller.go_on_to(next, ui);
            }
            None => {
                controller.pause_on_opening();
                controller.tell(Event::Started, ui);
            }
        }
        controller
    }

    fn take_up_left_game(&mut self, folders: &Folders, ui: &mut dyn Ui) -> Option<Slot> {
        let slot = Slot::unclaimed(folders).next()?;
        // A slot that cannot be read is left alone: a newer version may have written it.
        (self.table, self.origin) = self.read_slot(&slot, ui)?;
        Some(slot)
    }

    pub fn handle(&mut self, command: Command, ui: &mut dyn Ui) {
        self.charge_clock(ui);
        match command {
            Command::Decide(_) | Command::Place(_) | Command::Race(_) | Command::Type(_)
                if !self.person_may_move(ui) => {}
            Command::Place(cell) => self.place(&[cell], ui),
            Command::Race(moves) => self.race(&moves, ui),
            Command::Type(text) => self.play_typed(&text, ui),
            Command::Resign => self.resign(ui),
            Command::Undo => self.step(-1, ui),
            Command::Redo => self.step(1, ui),
            Command::Decide(decision) => self.decide(decision, ui),
            Command::Study(study) => self.study(study, ui),
            Command::Practise(exercise) => self.leave_for(Next::Exercise(exercise), ui),
            Command::Export(format) => self.ask_file_to_export(format, ui),
            Command::Copy(format) => self.copy(format, ui),
            Command::Paste(text) => self.paste(&text, ui),
            Command::Hint => self.ask_hint(ui),
            Command::MoveNow => self.move_now(),
            Command::Pause => self.computer.paused = true,
            Command::Seat(players) => self.seat(players, ui),
            Command::SwapSides => {
                let mut players = self.table.players.clone();
                players.rotate_left(1);
                self.seat(players, ui);
            }
            Command::AddProgram => self.ask(Pending::ProgramToAdd, Question::ProgramToAdd, ui),
            Command::GoTo(ply) => self.go_to(ply, ui),
            Command::New(table) => self.leave_for(Next::Table(table), ui),
            Command::Rematch => self.leave_for(Next::Table(Box::new(self.table.rematch())), ui),
            Command::Open(None) => self.ask_file_to_open(ui),
            Command::Open(Some(path)) => self.open(path, ui),
            Command::Resume(folder) => self.leave_for(Next::LeftGame(folder), ui),
            Command::Save => self.save(None, ui),
            Command::SaveAs(None) => self.ask_file_to_save(None, ui),
            Command::SaveAs(Some(path)) => self.save_as(path, false, None, ui),
            Command::Set(setting) => self.set(setting, ui),
            Command::Answer(answer) => self.answer(answer, ui),
            Command::Quit => self.quit(ui),
        }
        self.keep_thinking();
    }

    /// Passes on what the background threads have come up with.
    pub fn poll(&mut self, ui: &mut dyn Ui) {
        while let Some(problem) = self.writer().and_then(Writer::problem) {
            self.report(problem, ui);
        }
        self.charge_clock(ui);
        self.take_answers(ui);
        self.take_findings(ui);
        self.take_judgement(ui);
        self.keep_thinking();
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.origin.source.as_ref().map(|source| source.path())
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.origin.unsaved
    }

    /// Changes whenever the table does, so that views can cache what they work out from it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Unsaved games from other windows that have closed. Reads the disk.
    pub fn left_games(&self) -> Vec<LeftGame> {
        self.storage.as_ref().map(|(folders, _)| Slot::left_games(folders)).unwrap_or_default()
    }

    /// Waits for the autosave, and says whether the game is on disk.
    pub fn flush(&self) -> bool {
        self.writer().is_some_and(Writer::flush)
    }

    fn set(&mut self, setting: Setting, ui: &mut dyn Ui) {
        self.settings.apply(setting.clone());
        if let Some(writer) = self.writer() {
            writer.change(setting);
        }
        self.tell(Event::SettingsChanged, ui);
    }

    fn quit(&mut self, ui: &mut dyn Ui) {
        if self.table.time_control.is_some() {
            self.store();
        }
        // An autosaved game is there at the next start, so there is nothing to ask.
        if self.flush() { self.close(ui) } else { self.leave_for(Next::Quit, ui) }
    }

    fn close(&mut self, ui: &mut dyn Ui) {
        self.studies = Default::default();
        self.computer.paused = true;
        self.tell(Event::Quit, ui);
    }

    fn seat(&mut self, players: Vec<Player>, ui: &mut dyn Ui) {
        if players.len() == self.table.game.seats()
            && Table::can_seat(&self.table.game, &players)
            && players != self.table.players
        {
            self.helped |= self.table.game.has_moves();
            self.practice = None;
            self.table.players = players;
            self.origin.unsaved |= self.table.game.has_moves();
            self.computer = Default::default();
            self.changed();
            self.tell(Event::Seated, ui);
        }
    }

    /// To be called after every change to the position or the players.
    fn changed(&mut self) {
        self.computer.forget_position();
        self.studies.forget_position();
        self.practice.iter_mut().for_each(learning::Practice::forget_position);
        self.store();
    }

    /// To be called after every other change to the table or its origin.
    fn store(&mut self) {
        self.revision += 1;
        if let Some(writer) = self.writer() {
            writer.autosave(&self.table, &self.origin);
        }
    }

    fn writer(&self) -> Option<&Writer> {
        self.storage.as_ref().map(|(_, writer)| writer)
    }

    fn tell(&self, event: Event, ui: &mut dyn Ui) {
        ui.tell(event, &self.table);
    }

    fn report(&self, problem: Problem, ui: &mut dyn Ui) {
        self.tell(Event::Problem(problem), ui);
    }
}
