//! Makes one tree of the games of several files.

use std::path::{Path, PathBuf};

use controller::Problem;
use game_record::WalkProgress;
use save_file::{GameList, MergeFailure, MergedFiles};
use serde_json::json;

use crate::{Failure, Output, source};

#[derive(clap::Args)]
pub struct Options {
    /// The first game of the first file gives the rule, the names and the main line
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// In the format that the extension names
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let mut merged = None;
    for path in &options.files {
        merged = Some(add_file(merged, path).map_err(|failure| {
            Failure::Problem(Problem::Merge { path: Some(path.clone()), failure })
        })?);
    }
    let Some((table, summary)) = merged.map(MergedFiles::finish) else { return Ok(()) };
    source::write(&table, &options.output, out.texts)?;
    let report = summary.report;
    let facts = json!({
        "games": report.games,
        "skipped": summary.skipped,
        "cut_lines": report.cut_lines,
        "positions": table.game().tree_len() + 1,
    });
    out.result(&facts, |texts| texts.merge_summary(&summary))
}

fn add_file(merged: Option<MergedFiles>, path: &Path) -> Result<MergedFiles, MergeFailure> {
    let games = GameList::load(path).map_err(MergeFailure::Load)?;
    let mut merged = match merged {
        Some(merged) => merged,
        None => MergedFiles::new(games.open(0).map_err(MergeFailure::Load)?.0)?,
    };
    merged.add(&games, &WalkProgress::default())?;
    Ok(merged)
}
