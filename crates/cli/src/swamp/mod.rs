mod board;
mod contest;
mod tally;

use crate::{Failure, Output};

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Draw a board
    Board(board::Options),
    /// Play the computer's levels against each other
    Match(contest::Options),
}

pub fn run(tool: &Tool, out: &mut Output) -> Result<(), Failure> {
    match tool {
        Tool::Board(options) => board::run(options, out),
        Tool::Match(options) => contest::run(options, out),
    }
}
