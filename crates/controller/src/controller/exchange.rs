//! Other programs' files, and the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bondesjakk_formats::{Draft, Export};

use super::Controller;
use super::files::{Next, Pending, absolute};
use crate::save::{self, LoadError};
use crate::{Event, Problem, Question, Ui};

/// The games of one file.
#[derive(Debug, Clone)]
pub struct Collection(pub Arc<[Draft]>);

impl PartialEq for Collection {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Controller {
    /// `path` is none for pasted text.
    pub(super) fn import(&mut self, mut games: Vec<Draft>, path: Option<PathBuf>, ui: &mut dyn Ui) {
        if games.len() > 1 {
            let games = Collection(std::mem::take(&mut games).into());
            self.ask(Pending::WhichGame(games.clone(), path), Question::WhichGame(games), ui);
        } else if let Some(game) = games.first() {
            self.import_game(game, path, ui);
        }
    }

    pub(super) fn import_game(&mut self, game: &Draft, path: Option<PathBuf>, ui: &mut dyn Ui) {
        match save::replay(game) {
            Ok((table, losses)) => {
                self.leave_for(Next::Imported { table: table.into(), path, losses }, ui)
            }
            Err(error) => self.fail_to_import(path, error, ui),
        }
    }

    fn fail_to_import(&self, path: Option<PathBuf>, error: LoadError, ui: &mut dyn Ui) {
        self.report(
            if let Some(path) = path {
                Problem::Load { path, error }
            } else {
                Problem::Paste(error)
            },
            ui,
        );
    }

    pub(super) fn paste(&mut self, text: &str, ui: &mut dyn Ui) {
        let usual =
            self.table.game.as_five().map(|game| game.position().setup()).unwrap_or_default();
        match save::read_pasted(text, usual) {
            Ok(save::Contents::Own(table)) => self.leave_for(Next::Table(table), ui),
            Ok(save::Contents::Foreign(games)) => self.import(games, None, ui),
            Err(error) => self.fail_to_import(None, error, ui),
        }
    }

    pub(super) fn copy(&mut self, format: Export, ui: &mut dyn Ui) {
        match save::export(&self.table, format) {
            Ok((bytes, losses)) => self.tell(
                Event::Copied { text: String::from_utf8_lossy(&bytes).trim_end().into(), losses },
                ui,
            ),
            Err(error) => self.report(Problem::Copy(error), ui),
        }
    }

    pub(super) fn ask_file_to_export(&mut self, format: Export, ui: &mut dyn Ui) {
        let name = Path::new(&self.file_name())
            .with_extension(format.extension())
            .to_string_lossy()
            .into_owned();
        self.ask(
            Pending::FileToExport(format),
            Question::FileToExport { folder: self.usual_folder(), name, format },
            ui,
        );
    }

    pub(super) fn export(
        &mut self,
        format: Export,
        mut path: PathBuf,
        mut may_replace: bool,
        ui: &mut dyn Ui,
    ) {
        if !path.extension().is_some_and(|given| given.eq_ignore_ascii_case(format.extension())) {
            path.add_extension(format.extension());
            may_replace = false;
        }
        let path = absolute(&path);
        if path.is_file() && !may_replace {
            return self.ask(
                Pending::ReplaceExport(format, path.clone()),
                Question::Replace(path),
                ui,
            );
        }
        match save::save_as(&self.table, &path) {
            Ok(losses) => self.tell(Event::Exported { path, losses }, ui),
            Err(error) => self.report(Problem::Save { path, error }, ui),
        }
    }
}
