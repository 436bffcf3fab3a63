//! Makes the engine's weights and search constants from its own games. `docs/engine.md` has the
//! recipe. The same seed gives the same result on any number of threads.

mod adam;
mod contestant;
mod duel;
mod examples;
mod fit_network;
mod fit_patterns;
mod fitting;
mod game_file;
mod games;
mod losses;
mod opening_balance;
mod opening_book;
mod outcome;
mod parallel;
mod puzzles;
mod record;
mod self_play;
mod short_puzzles;
mod tune;
mod variant;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Tool {
    /// Play games to learn from
    SelfPlay(Box<self_play::Options>),
    /// Play games into a folder of shards until stopped, and carry on where the last run ended
    Record(record::Options),
    /// Fit the pattern weights to games
    FitPatterns(fitting::Options),
    /// Fit the networks of all three rules to games
    FitNetwork(fit_network::Options),
    /// Play two sets of weights or constants against each other
    Duel(Box<duel::Options>),
    /// Tune the search constants by SPSA
    Tune(tune::Options),
    /// Find puzzles in the levels' games
    Puzzles(puzzles::Options),
    /// Find wins in one and two, and threats to stop, in the levels' games
    ShortPuzzles(short_puzzles::Options),
    /// Search renju's 26 openings for the computer's book
    OpeningBook(opening_book::Options),
    /// Search the same openings for the explorer's evaluations and main lines
    OpeningLines(opening_book::Options),
    /// Play a level against itself under an opening rule
    OpeningBalance(opening_balance::Options),
}

fn main() -> ExitCode {
    let done = match Tool::parse() {
        Tool::SelfPlay(options) => self_play::run(&options),
        Tool::Record(options) => record::run(&options),
        Tool::FitPatterns(options) => fit_patterns::run(&options),
        Tool::FitNetwork(options) => fit_network::run(&options),
        Tool::Duel(options) => duel::run(&options),
        Tool::Puzzles(options) => puzzles::run(&options),
        Tool::ShortPuzzles(options) => short_puzzles::run(&options),
        Tool::OpeningBook(options) => opening_book::run(&options, coach::opening::book_line),
        Tool::OpeningLines(options) => {
            opening_book::run(&options, coach::opening::MainLine::search)
        }
        Tool::OpeningBalance(options) => opening_balance::run(&options),
        Tool::Tune(options) => tune::run(&options),
    };
    done.map_or_else(
        |error| {
            eprintln!("bondesjakk-trainer: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
