//! A game from a file of any format.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use controller::{Problem, Table, save};
use locale::Texts;

use crate::Failure;

#[derive(clap::Args)]
pub struct Source {
    file: PathBuf,
    /// Which game of a file with several
    #[arg(long, default_value = "1", value_name = "N")]
    number: NonZeroUsize,
}

impl Source {
    /// The game at the end of its main line, and how many games the file has.
    pub fn load(&self, texts: &Texts) -> Result<(Table, usize), Failure> {
        let loaded = save::load_any(&self.file, self.number.get() - 1);
        let (mut table, losses, count) = loaded
            .map_err(|error| Failure::Problem(Problem::Load { path: self.file.clone(), error }))?;
        warn(texts.losses(&losses));
        table.show_end_of_main_line();
        Ok((table, count))
    }

    pub fn number(&self) -> usize {
        self.number.get()
    }
}

pub fn warn(text: Option<String>) {
    if let Some(text) = text {
        let _ = writeln!(std::io::stderr(), "bondesjakk-cli: {text}");
    }
}
