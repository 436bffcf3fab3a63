//! The computer's book of renju's named openings.

use std::path::PathBuf;

use club::NamedOpening;

use crate::{Outcome, parallel};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(short, long)]
    output: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let openings = NamedOpening::ALL;
    let lines = parallel::map(openings.len(), options.threads, |index| {
        coach::opening::book_line(openings[index])
    });
    let lines: Vec<_> =
        lines.into_iter().collect::<Option<_>>().ok_or("an opening has no moves")?;
    Ok(std::fs::write(&options.output, lines.join("\n") + "\n")?)
}
