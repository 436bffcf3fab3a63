use clap::{Parser, Subcommand};
use locale::Language;

use crate::{info, new, play};

/// Bondesjakk in the terminal.
#[derive(Parser)]
#[command(name = "bondesjakk-cli", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub tool: Tool,
    /// en, nb or nn [default: the app's language]
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    /// Print JSON instead of text
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Tool {
    /// Play in the terminal
    Play(play::Options),
    /// Write a game to a file
    New(new::Options),
    /// Describe a saved game
    Info(info::Options),
}
