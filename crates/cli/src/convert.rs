use std::path::PathBuf;

use controller::{Problem, save};
use locale::Texts;

use crate::Failure;
use crate::source::{Source, warn};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Ends in .bondesjakk, .sgf, .psq, .txt, .png or .svg
    output: PathBuf,
}

pub fn run(options: &Options, texts: &Texts) -> Result<(), Failure> {
    let (table, count) = options.source.load(texts)?;
    let losses = save::save_as(&table, &options.output)
        .map_err(|error| Failure::Problem(Problem::Save { path: options.output.clone(), error }))?;
    warn((count > 1).then(|| texts.import_one_of(count, options.source.number())));
    warn(texts.losses(&losses));
    Ok(())
}
