use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use network::{Network, Reach};
use settings::Folders;

/// How a [`Controller`](crate::Controller) is started.
#[derive(Default, Clone)]
pub struct Options {
    /// Without them no game and no setting outlasts the program.
    pub folders: Option<Folders>,
    /// A game to open in place of the one that was left.
    pub file: Option<PathBuf>,
    /// The least time that a computer's move takes, so that people can follow it.
    pub pace: Duration,
    /// Makes the computers' choices and a rematch's dice repeat.
    pub seed: Option<u64>,
    /// Whether a person's turn in Swamp ends by itself when no die can be used.
    pub ends_stuck_turns: bool,
    /// Whether a person's dice in Swamp stay hidden until they are rolled.
    pub waits_for_rolls: bool,
    /// Overrides the stored choice of relay without replacing it.
    pub reach: Option<Reach>,
    /// Takes the place of the real network, as in a simulation.
    pub network: Option<Arc<dyn Network>>,
}
