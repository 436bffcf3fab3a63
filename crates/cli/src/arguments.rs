use std::path::PathBuf;

use clap::{Parser, Subcommand};
use locale::Language;

use crate::{
    analyse, bench, contest, convert, games, library, merge, new, play, review, solve, source,
    swamp,
};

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
    /// Describe a game
    Info(source::Source),
    /// Write a game in another format, or as a picture
    Convert(convert::Options),
    /// Make one tree with every line and comment of several files
    Merge(merge::Options),
    /// Grade every move of a game, and explain the mistakes
    Review(review::Options),
    /// Look for a forced win for the side to move
    Solve(solve::Options),
    /// Show the best moves of a position, and which squares lose
    #[command(alias = "analyze")]
    Analyse(analyse::Options),
    /// List your own games and the people who play here, or export a game
    Games(games::Options),
    /// Import, explore, find and export collections of games
    Library(library::Options),
    /// Play two engines against each other
    Match(contest::Options),
    /// Count the engine's nodes on fixed positions
    Bench(bench::Options),
    /// Swamp's boards and computer players
    #[command(subcommand)]
    Swamp(swamp::Tool),
    /// Print a script that lets a shell complete commands and flags
    Completions { shell: clap_complete::Shell },
    /// Write the man pages to a folder, for packages
    #[command(hide = true)]
    Manual { folder: PathBuf },
}
