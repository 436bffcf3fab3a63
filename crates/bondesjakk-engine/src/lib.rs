//! A computer player and threat solver for five-in-a-row, under every rule and on every board.
//!
//! ```
//! use bondesjakk_core::{Game, Move, Position, Setup, cell_name, parse_cells};
//! use bondesjakk_engine::{Engine, Limits, Options, Situation, Stop};
//!
//! let setup = Setup::default();
//! let mut game = Game::new(Position::new(setup));
//! for cell in parse_cells("h8 g8 i8 a1 j8 a3 k8", setup.size())? {
//!     game.play(Move::Place(cell))?;
//! }
//! let mut engine = Engine::new(Options::default());
//! let analysis = engine.search(&Situation::from(&game), Limits::nodes(1000), &Stop::new());
//! assert_eq!(analysis.best().map(|cell| cell_name(cell, setup.size())).as_deref(), Some("l8"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod analysis;
mod arena;
mod bits;
#[allow(missing_docs)]
mod board;
mod endgame;
mod engine;
#[allow(missing_docs)]
mod eval;
mod fours;
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
#[allow(missing_docs)]
mod lines;
mod mind;
mod opening;
mod pacing;
mod program;
mod request;
mod rules;
mod scramble;
#[allow(missing_docs)]
mod search;
mod situation;
mod solver;
mod square_set;
mod stop;

pub use analysis::{Analysis, Score, Variation};
pub use engine::{Engine, Options};
pub use level::Level;
pub use limits::Limits;
pub use pacing::ThinkingTime;
pub use program::{Claim, Program, ProgramAnalysis, ProgramError, ProgramLine};
pub use request::AnalysisRequest;
pub use rules::Rules;
pub use situation::Situation;
pub use solver::Solution;
pub use stop::Stop;
