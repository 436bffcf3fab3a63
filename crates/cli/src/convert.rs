use std::path::PathBuf;

use locale::Texts;

use crate::Failure;
use crate::source::Source;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Ends in .bondesjakk, .sgf, .psq, .lib, .txt, .png or .svg
    output: PathBuf,
}

pub fn run(options: &Options, texts: &Texts) -> Result<(), Failure> {
    let (table, count) = options.source.load(texts)?;
    options.source.write_elsewhere(&table, count, &options.output, texts)
}
