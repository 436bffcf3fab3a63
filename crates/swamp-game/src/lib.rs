//! The race across the Swamp board: its rules, notation and computer players.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use swamp_board::{Board, Players};
//! use swamp_game::{Game, Level, Race, Rolls};
//!
//! let mut game = Game::new(Race::new(Board::numbered(7), Players::Two, Rolls::new(1)));
//! let mut rng = ChaCha8Rng::seed_from_u64(1);
//! while game.position().view().winner().is_none() {
//!     for played in Level::Medium.plan(game.position().view(), &mut rng) {
//!         game.play(played)?;
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod choices;
mod computer;
mod course;
mod dice;
mod die_use;
mod first_rounds;
mod hop;
mod moves;
mod notation;
mod practice;
mod race;
mod recap;
mod rolls;
mod routes;
mod rules;
mod standing;
mod steps;
mod trail;
mod typed;
mod view;
mod vocabulary;

pub use choices::Choices;
pub use computer::Level;
pub use dice::{DICE, Dice, Die};
pub use die_use::DieUse;
pub use hop::{Hop, Meeting, MeetingKind};
pub use moves::{Move, RaceRefusal, Spot, Step};
pub use notation::{move_name, parse_move, spot_name};
pub use practice::{PracticeRound, RaceTopic};
pub use race::Race;
pub use recap::{Recap, RecappedTurn};
pub use rolls::Rolls;
pub use rules::RaceRules;
pub use standing::{PIECES, Pieces};
pub use trail::latest_hops;
pub use typed::{UnreadCause, UnreadMove, read_typed};
pub use view::View;
pub use vocabulary::{Keyword, Vocabulary};

/// A race with its record.
pub type Game = game_record::Game<Race>;
