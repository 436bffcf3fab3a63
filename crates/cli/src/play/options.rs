use std::path::PathBuf;

use crate::play::network_flags;
use crate::setup_flags::SetupFlags;
use crate::table_flags::TableFlags;

#[derive(clap::Args)]
pub struct Options {
    /// A saved game to carry on with
    #[arg(conflicts_with_all = ["setup", "table"])]
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) setup: SetupFlags,
    #[command(flatten)]
    pub(super) table: TableFlags,
    #[command(flatten)]
    pub(super) network: network_flags::NetworkFlags,
}
