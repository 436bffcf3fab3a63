use std::path::PathBuf;

use controller::Problem;
use locale::Texts;

use crate::setup_flags::SetupFlags;
use crate::table_flags::TableFlags;
use crate::{Failure, source};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    table: TableFlags,
    /// The file to write. An ending such as .sgf gives that format
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(options: &Options, texts: &Texts) -> Result<(), Failure> {
    let (table, path) = (options.table.table(&options.setup)?, &options.output);
    if save_file::format_named_by(path).is_some() {
        return source::write(&table, path, texts);
    }
    save_file::save(&table, path)
        .map_err(|error| Failure::Problem(Problem::Save { path: path.clone(), error }))
}
