//! The flags that tell what is on a score sheet.

use bondesjakk_core::{Mark, Rule};
use club::{Opening, Sheet};
use library::{GameResult, ScoreSheet};

use super::filter_flags::{result, side};
use crate::Failure;
use crate::setup_flags::SetupFlags;

#[derive(clap::Args)]
pub struct SheetFlags {
    #[command(flatten)]
    setup: SetupFlags,
    /// free, pro, long-pro, swap, swap2, rif, yamaguchi, soosorv-8 or taraguchi-10
    #[arg(long, default_value = "free", value_parser = opening)]
    opening: Opening,
    /// The fifth moves that were offered
    #[arg(long, allow_hyphen_values = true)]
    offers: Option<String>,
    /// x or o: the side that the player who placed the first mark ended with
    #[arg(long, value_name = "SIDE", value_parser = side)]
    opener: Option<Mark>,
    /// Who had X in the end
    #[arg(long, visible_alias = "black", value_name = "NAME")]
    x: Option<String>,
    /// Who had O in the end
    #[arg(long, visible_alias = "white", value_name = "NAME")]
    o: Option<String>,
    #[arg(long)]
    event: Option<String>,
    #[arg(long)]
    round: Option<String>,
    /// Such as 2026-05-17, 17.5.2026 or 2026
    #[arg(long)]
    date: Option<String>,
    /// x, o or draw [default: what the moves show]
    #[arg(long, value_parser = result)]
    result: Option<GameResult>,
    /// The loser ran out of time, and did not resign
    #[arg(long, requires = "result")]
    on_time: bool,
}

fn opening(text: &str) -> Result<Opening, String> {
    let keys: Vec<_> = Opening::ALL.iter().map(|opening| opening.key()).collect();
    Opening::from_key(text).ok_or_else(|| format!("expected one of {}", keys.join(", ")))
}

impl SheetFlags {
    pub fn sheet(&self) -> Result<ScoreSheet, Failure> {
        let text = |flag: &Option<String>| flag.clone().unwrap_or_default();
        let usual_rule = if self.opening.needs_renju() { Rule::Renju } else { Rule::Freestyle };
        Ok(ScoreSheet {
            names: [&self.x, &self.o].map(text),
            event: text(&self.event),
            round: text(&self.round),
            date: text(&self.date),
            play: Sheet {
                setup: self.setup.setup_or(usual_rule)?,
                opening: self.opening,
                moves: self.setup.moves.clone(),
                offers: text(&self.offers),
                opener: self.opener,
                ending: self.result.and_then(|result| result.ending(self.on_time)),
            },
        })
    }
}
