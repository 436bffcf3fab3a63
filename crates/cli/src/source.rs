//! A game from a file of any format.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use controller::Problem;
use locale::{Texts, args};
use save_file::{GameList, LoadError};
use table::Table;

use crate::Failure;

#[derive(clap::Args)]
pub struct Source {
    file: PathBuf,
    /// Which game of a file with several [default: 1]
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
}

impl Source {
    pub fn new(file: PathBuf, number: NonZeroUsize) -> Self {
        Self { file, number: Some(number) }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn names_a_game(&self) -> bool {
        self.number.is_some()
    }

    pub fn number(&self) -> usize {
        self.number.map_or(1, NonZeroUsize::get)
    }

    /// The game at the end of its main line, and how many games the file has.
    pub fn load(&self, texts: &Texts) -> Result<(Table, usize), Failure> {
        let list = self.list()?;
        Ok((self.open(&list, texts)?, list.games.len()))
    }

    pub fn list(&self) -> Result<GameList, Failure> {
        GameList::load(&self.file).map_err(|error| Failure::Problem(self.problem(error)))
    }

    /// The game at the end of its main line.
    pub fn open(&self, list: &GameList, texts: &Texts) -> Result<Table, Failure> {
        let (mut table, losses) =
            list.open(self.number() - 1).map_err(|error| self.failure(error, list, texts))?;
        texts.unread_files(list).into_iter().for_each(|line| warn(Some(line)));
        warn(texts.losses(&losses));
        table.show_end_of_main_line();
        Ok(table)
    }

    fn problem(&self, error: LoadError) -> Problem {
        Problem::Load { path: self.file.clone(), error }
    }

    /// After a damaged game it names the next that can be opened.
    fn failure(&self, error: LoadError, list: &GameList, texts: &Texts) -> Failure {
        let (problem, count, asked) = (self.problem(error), list.games.len(), self.number());
        if asked > count {
            return Failure::Problem(problem);
        }
        match (asked..count).chain(0..asked).find(|&index| list.open(index).is_ok()) {
            Some(index) => {
                let hint = texts.tool_other_game(args::ToolOtherGame { count, number: index + 1 });
                Failure::Said(format!("{} {hint}", texts.problem_line(&problem)))
            }
            None => Failure::Problem(problem),
        }
    }

    /// Writes in the format that the extension names, unless that would wipe out the other games
    /// of this file.
    pub fn write_elsewhere(
        &self,
        table: &Table,
        games: usize,
        path: &Path,
        texts: &Texts,
    ) -> Result<(), Failure> {
        self.check_not_overwritten(games, path)?;
        write(table, path, texts)?;
        self.tell_which_was_taken(games, texts);
        Ok(())
    }

    pub fn check_not_overwritten(&self, games: usize, path: &Path) -> Result<(), Failure> {
        if games > 1 && same_file::is_same_file(&self.file, path).unwrap_or(false) {
            return Err(Failure::OverwritesGames { path: path.into(), games });
        }
        Ok(())
    }

    pub fn tell_which_was_taken(&self, games: usize, texts: &Texts) {
        warn((games > 1).then(|| {
            texts.import_one_of(args::ImportOneOf { count: games, number: self.number() })
        }));
    }
}

/// In the format that the extension names.
pub fn write(table: &Table, path: &Path, texts: &Texts) -> Result<(), Failure> {
    let losses = save_file::save_as(table, path)
        .map_err(|error| Failure::Problem(Problem::Save { path: path.into(), error }))?;
    warn(texts.losses(&losses));
    Ok(())
}

pub fn warn(text: Option<String>) {
    if let Some(text) = text {
        let _ = writeln!(std::io::stderr(), "bondesjakk-cli: {text}");
    }
}
