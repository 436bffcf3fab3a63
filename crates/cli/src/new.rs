use std::path::PathBuf;

use controller::{Problem, save};

use crate::Failure;
use crate::setup_flags::SetupFlags;
use crate::table_flags::TableFlags;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    table: TableFlags,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    save::save(&options.table.table(&options.setup)?, &options.output)
        .map_err(|error| Failure::Problem(Problem::Save { path: options.output.clone(), error }))
}
