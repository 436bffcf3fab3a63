//! Opening, saving, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use bondesjakk_formats::{Draft, Export, Loss};

use super::{Collection, Controller, Exercise};
use crate::save::{self, Contents, EXTENSION, LoadError, MAX_FILE_BYTES, disk};
use crate::storage::{Origin, Slot, Source};
use crate::{Answer, Event, Problem, Question, Setting, Table, Ui};

/// What is to take the open game's place.
pub enum Next {
    Table(Box<Table>),
    /// One of our files, which is yet to be read.
    File(PathBuf),
    Opened(Box<Table>, Source),
    /// Another program's file, of which a game is yet to be picked and replayed.
    Foreign(Vec<Draft>, PathBuf),
    Imported {
        table: Box<Table>,
        path: Option<PathBuf>,
        losses: Vec<Loss>,
    },
    Exercise(Box<Exercise>),
    LeftGame(PathBuf),
    Quit,
}

/// The open question, and what follows a successful save.
pub enum Pending {
    SaveFirst(Next),
    FileToOpen,
    FileToSave(Option<Next>),
    ProgramToAdd,
    WhichGame(Collection, Option<PathBuf>),
    FileToExport(Export),
    ReplaceExport(Export, PathBuf),
    Replace(PathBuf, Option<Next>),
}

impl Controller {
    pub(super) fn answer(&mut self, answer: Answer, ui: &mut dyn Ui) {
        let Some(pending) = self.pending.take() else { return };
        match (pending, answer) {
            (Pending::SaveFirst(next), Answer::Yes) => self.save(Some(next), ui),
            (Pending::SaveFirst(next), Answer::No) => self.go_on_to(next, ui),
            (Pending::FileToOpen, Answer::File { path, .. }) => self.open(path, ui),
            (Pending::FileToSave(next), Answer::File { path, may_replace }) => {
                self.save_as(path, may_replace, next, ui)
            }
            (Pending::ProgramToAdd, Answer::File { path, .. }) => {
                self.set(Setting::AddProgram(absolute(&path)), ui);
                self.tell(Event::ProgramAdded(path), ui);
            }
            (Pending::WhichGame(games, path), Answer::Game(index)) => games
                .0
                .get(index)
                .into_iter()
                .for_each(|game| self.import_game(game, path.clone(), ui)),
            (Pending::FileToExport(format), Answer::File { path, may_replace }) => {
                self.export(format, path, may_replace, ui)
            }
            (Pending::ReplaceExport(format, path), Answer::Yes) => {
                self.export(format, path, true, ui)
            }
            (Pending::ReplaceExport(format, _), Answer::No) => self.ask_file_to_export(format, ui),
            (Pending::Replace(path, next), Answer::Yes) => self.write(&path, next, ui),
            (Pending::Replace(_, next), Answer::No) => self.ask_file_to_save(next, ui),
            _ => {}
        }
    }

    pub(super) fn leave_for(&mut self, next: Next, ui: &mut dyn Ui) {
        if self.origin.unsaved {
            self.ask(Pending::SaveFirst(next), Question::SaveFirst, ui);
        } else {
            self.go_on_to(next, ui);
        }
    }

    pub(super) fn go_on_to(&mut self, next: Next, ui: &mut dyn Ui) {
        let found = match next {
            Next::Table(table) => {
                let origin = Origin { source: None, unsaved: table.game.has_moves() };
                Some((*table, origin))
            }
            Next::File(path) => {
                return self
                    .read_file(&path, ui)
                    .into_iter()
                    .for_each(|next| self.go_on_to(next, ui));
            }
            Next::Opened(table, source) => {
                Some((*table, Origin { source: Some(source), unsaved: false }))
            }
            Next::Foreign(games, path) => return self.import(games, Some(path), ui),
            Next::Imported { table, path, losses } => {
                // With no source, Save cannot overwrite the other program's file.
                self.put_on_table(*table, Origin { source: None, unsaved: path.is_none() }, ui);
                self.played_here = false;
                path.into_iter().for_each(|path| self.set(Setting::Remember(path), ui));
                return self.tell(Event::Imported(losses), ui);
            }
            Next::Exercise(exercise) => return self.begin_exercise(*exercise, ui),
            Next::LeftGame(folder) => self.resume(folder, ui),
            Next::Quit => return self.close(ui),
        };
        if let Some((table, origin)) = found {
            self.put_on_table(table, origin, ui);
        }
    }

    pub(super) fn put_on_table(&mut self, table: Table, origin: Origin, ui: &mut dyn Ui) {
        (self.table, self.origin, self.pending) = (table, origin, None);
        (self.computer, self.studies, self.practice, self.helped, self.played_here) =
            (Default::default(), Default::default(), None, false, true);
        self.pause_on_opening();
        self.remember_file(ui);
        self.changed();
        self.tell(Event::Started, ui);
    }

    pub(super) fn open(&mut self, path: PathBuf, ui: &mut dyn Ui) {
        // Nobody should be asked to give up a game for a file that will not open. It is read again
        // afterwards, because the answer may be to save to that very file.
        match self.read_file(&path, ui) {
            Some(Next::Opened(..)) if self.origin.unsaved => self.leave_for(Next::File(path), ui),
            Some(next) => self.go_on_to(next, ui),
            None => {}
        }
    }

    pub(super) fn read_file(&mut self, path: &Path, ui: &mut dyn Ui) -> Option<Next> {
        let path = absolute(path);
        match disk::read(&path, MAX_FILE_BYTES)
            .and_then(|bytes| Ok((save::read_any(&bytes, &path)?, bytes)))
        {
            Ok((Contents::Own(table), bytes)) => {
                Some(Next::Opened(table, Source::new(path, &bytes)))
            }
            Ok((Contents::Foreign(games), _)) => Some(Next::Foreign(games, path)),
            Err(error) => {
                if error == LoadError::Missing
                    && self.settings.recent().any(|recent| recent == path)
                {
                    self.set(Setting::Forget(path.clone()), ui);
                }
                self.report(Problem::Load { path, error }, ui);
                None
            }
        }
    }

    pub(super) fn read_slot(&self, slot: &Slot, ui: &mut dyn Ui) -> Option<(Table, Origin)> {
        slot.read()
            .map_err(|error| self.report(Problem::Load { path: slot.game_path(), error }, ui))
            .ok()
    }

    fn resume(&self, folder: PathBuf, ui: &mut dyn Ui) -> Option<(Table, Origin)> {
        let Some(slot) = Slot::claim(folder.clone()) else {
            self.report(Problem::Load { path: folder, error: LoadError::InUse }, ui);
            return None;
        };
        let found = self.read_slot(&slot, ui)?;
        self.writer()?.move_to(slot);
        Some(found)
    }

    pub(super) fn save(&mut self, next: Option<Next>, ui: &mut dyn Ui) {
        let Some(source) = &self.origin.source else { return self.ask_file_to_save(next, ui) };
        let path = source.path().to_owned();
        if source.is_intact() == Some(false) {
            self.ask(Pending::Replace(path.clone(), next), Question::ReplaceChanged(path), ui);
        } else {
            self.write(&path, next, ui);
        }
    }

    pub(super) fn save_as(
        &mut self,
        mut path: PathBuf,
        mut may_replace: bool,
        next: Option<Next>,
        ui: &mut dyn Ui,
    ) {
        if !path.extension().is_some_and(|given| given.eq_ignore_ascii_case(EXTENSION)) {
            path.add_extension(EXTENSION);
            // Any consent was for the name without the extension.
            may_replace = false;
        }
        if path.is_file() && !may_replace {
            self.ask(Pending::Replace(path.clone(), next), Question::Replace(path), ui);
        } else {
            self.write(&path, next, ui);
        }
    }

    fn write(&mut self, path: &Path, next: Option<Next>, ui: &mut dyn Ui) {
        let path = absolute(path);
        path.parent().into_iter().for_each(disk::sweep);
        match save::encode(&self.table)
            .and_then(|text| disk::replace(&path, text.as_bytes()).map(|()| text))
        {
            Ok(text) => {
                self.origin = Origin {
                    source: Some(Source::new(path.clone(), text.as_bytes())),
                    unsaved: false,
                };
                self.remember_file(ui);
                self.store();
                self.tell(Event::Saved(path), ui);
                if let Some(next) = next {
                    self.go_on_to(next, ui);
                }
            }
            Err(error) => self.report(Problem::Save { path, error }, ui),
        }
    }

    pub(super) fn ask_file_to_open(&mut self, ui: &mut dyn Ui) {
        self.ask(Pending::FileToOpen, Question::FileToOpen { folder: self.usual_folder() }, ui);
    }

    pub(super) fn file_name(&self) -> String {
        self.path()
            .and_then(Path::file_name)
            .map_or_else(|| suggested_name(&self.table), |name| name.to_string_lossy().into_owned())
    }

    pub(super) fn ask_file_to_save(&mut self, next: Option<Next>, ui: &mut dyn Ui) {
        let name = self.file_name();
        self.ask(
            Pending::FileToSave(next),
            Question::FileToSave { folder: self.usual_folder(), name },
            ui,
        );
    }

    pub(super) fn ask(&mut self, pending: Pending, question: Question, ui: &mut dyn Ui) {
        self.pending = Some(pending);
        ui.ask(question);
    }

    pub(super) fn usual_folder(&self) -> Option<PathBuf> {
        let mut folders =
            self.path().into_iter().chain(self.settings.recent()).filter_map(Path::parent);
        folders.find(|folder| folder.is_dir()).map(Path::to_owned)
    }

    fn remember_file(&mut self, ui: &mut dyn Ui) {
        if let Some(path) = self.path() {
            self.set(Setting::Remember(path.to_owned()), ui);
        }
    }
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The players' names, reduced to what every file system takes as a plain name.
fn suggested_name(table: &Table) -> String {
    let plain = |name: &str| {
        name.chars().filter(|&c| c.is_alphanumeric() || c == ' ').take(18).collect::<String>()
    };
    let names: Vec<_> =
        table.players.iter().map(|player| plain(&player.name).trim().to_owned()).collect();
    let stem =
        if names.iter().any(String::is_empty) { save::MAGIC.to_owned() } else { names.join(" - ") };
    format!("{stem}.{EXTENSION}")
}
