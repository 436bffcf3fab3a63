//! `analyse`: the best lines, a map of the squares, and advice under an opening rule.

mod findings;
mod json;
mod text;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_core::{NotationError, PlayError, Position, Rule};
use bondesjakk_engine::{Limits, ProgramError, Stop};
use clap::value_parser;
use club::{Game, Opening};
use coach::analysis::{Analyst, BalanceRequest, LinesRequest, advise, balance, map_squares};
use findings::Findings;
use locale::Texts;
use save_file::{Flaw, LoadError};
use table::MoveError;

use crate::setup_flags::SetupFlags;
use crate::source::Source;
use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    /// A game whose last position is analysed, in place of the flags
    #[arg(conflicts_with_all = ["size", "rule", "length", "moves", "opening"])]
    file: Option<PathBuf>,
    /// Which game of a file with several
    #[arg(long, default_value = "1", value_name = "N", requires = "file")]
    number: NonZeroUsize,
    #[command(flatten)]
    setup: SetupFlags,
    /// free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10
    #[arg(long, value_parser = opening)]
    opening: Option<Opening>,
    /// How long to look
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    time: u64,
    /// How many of the best lines to show
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = value_parser!(u8).range(1..=50))]
    lines: u8,
    /// Also find the most even moves, or pairs of moves in swap2
    #[arg(long)]
    balance: bool,
    /// Take the estimates from another engine, one that works with Yixin-Board
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
}

fn opening(text: &str) -> Result<Opening, String> {
    let keys: Vec<_> = Opening::ALL.iter().map(|opening| opening.key()).collect();
    Opening::from_key(text).ok_or_else(|| format!("expected one of {}", keys.join(", ")))
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let game = match (&options.file, options.opening) {
        (Some(file), _) => last_position(&Source::new(file.clone(), options.number), out.texts)?,
        (None, Some(opening)) => opened(&options.setup, opening)?,
        (None, None) => Game::new(options.setup.problem()?.position().clone().into()),
    };
    let findings = analyse(&game, options).map_err(|error| Failure::Analyst {
        path: options.engine.clone().unwrap_or_default(),
        error,
    })?;
    out.result(&json::facts(&findings), |texts| text::describe(&findings, texts))
}

fn analyse<'a>(game: &'a Game, options: &Options) -> Result<Findings<'a>, ProgramError> {
    let analyst = &mut options.engine.clone().map_or_else(|| Analyst::own(1), Analyst::program);
    let tasks = if options.balance { 3 } else { 2 };
    let (limits, stop) = (Limits::time(Duration::from_millis(options.time) / tasks), &Stop::new());
    // The map goes first, since the search for the best lines gains from what it leaves in the table.
    let map = map_squares(analyst, game, limits, stop, |_| {})?;
    let request = LinesRequest::best(options.lines.into());
    let advice = advise(analyst, game, &request, limits, stop, |_| {})?;
    let request = BalanceRequest::at(game.position());
    let even = options.balance.then(|| balance(analyst, game, request, limits, stop, |_| {}));
    let engine = options.engine.as_deref().map(locale::file_name);
    Ok(Findings { position: game.position(), engine, advice, map, balance: even.transpose()? })
}

/// A resignation or the like ends the game, but not the question of who was winning.
fn last_position(source: &Source, texts: &Texts) -> Result<Game, Failure> {
    let (table, _) = source.load(texts)?;
    let only_five = || Failure::Said(texts.tool_analyse_only_five());
    let mut game = table.game().club_game().ok_or_else(only_five)?.clone();
    if game.position().ending().is_some()
        && game.last_move().is_some_and(|last| last.cell().is_none())
    {
        game.go_to(game.ply() - 1);
    }
    Ok(game)
}

fn opened(flags: &SetupFlags, opening: Opening) -> Result<Game, Failure> {
    let setup =
        flags.setup_or(if opening.needs_renju() { Rule::Renju } else { Rule::Freestyle })?;
    let start = club::Position::new(Position::new(setup), opening.into())
        .map_err(|_| Failure::Moves(LoadError::Flaw(Flaw::ClubRules)))?;
    let moves =
        club::read_typed(&flags.moves, &start).map_err(|NotationError { number, text }| {
            Failure::Moves(LoadError::Unreadable { number, text })
        })?;
    let mut game = Game::new(start);
    for (played, number) in moves.into_iter().zip(1..) {
        game.play(played).map_err(|error| {
            let why = match error {
                PlayError::Full(_) => MoveError::RecordFull,
                PlayError::Refused(why) => MoveError::of_club(played, why, setup.size()),
            };
            Failure::Moves(LoadError::Illegal { number, in_variation: false, why })
        })?;
    }
    Ok(game)
}
