//! The files about renju's named openings.

use std::path::PathBuf;

use club::NamedOpening;

use crate::outcome::Outcome;
use crate::parallel;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(short, long)]
    output: PathBuf,
}

/// Writes the line that `search` gives for each opening.
pub fn run(options: &Options, search: fn(NamedOpening) -> Option<String>) -> Outcome {
    let openings = NamedOpening::ALL;
    let lines = parallel::map(openings.len(), options.threads, |index| search(openings[index]));
    let lines: Vec<_> =
        lines.into_iter().collect::<Option<_>>().ok_or("an opening has no moves")?;
    Ok(std::fs::write(&options.output, lines.join("\n") + "\n")?)
}
