//! `analyse`: the best lines, a map of the squares, and advice under an opening rule.

mod findings;
mod json;
mod text;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use bondesjakk_engine::{Limits, ProgramError, Stop};
use clap::value_parser;
use club::{Game, Opening};
use coach::analysis::{Analyst, BalanceRequest, LinesRequest, advise, balance, map_squares};
use controller::Problem;
use findings::Findings;
use locale::Texts;

use crate::setup_flags::{SetupFlags, opening};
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

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let game = match (&options.file, options.opening) {
        (Some(file), _) => last_position(&Source::new(file.clone(), options.number), out.texts)?,
        (None, Some(opening)) => {
            options.setup.game_from(options.setup.start_under(opening.into())?)?
        }
        (None, None) => Game::new(options.setup.problem()?.position().clone().into()),
    };
    let path = options.engine.clone().unwrap_or_default();
    let findings = analyse(&game, options)
        .map_err(|error| Failure::Problem(Problem::Analyst { path, error }))?;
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
