//! Books of composed problems, from SGF or from the JSON of lfz084's renju tools. A problem that is
//! played becomes a [`Task`](coach::learn::Task), like our own puzzles. `docs/books.md` has the rules.
//!
//! ```
//! use bondesjakk_core::{Game, Move};
//! use bondesjakk_engine::Stop;
//! use coach::learn::{Judgement, Verdict};
//!
//! let sgf = b"(;SZ[15]C[Black wins by VCF]AB[hh][ih][jh]AW[aa][ac][ae])";
//! let book = problem_book::Book::read("fours.sgf", sgf)?;
//! let task = book.task(0).unwrap();
//! let mut game = Game::new(task.puzzle.position.clone());
//! game.play(Move::Place(task.right_move(&game, &Stop::new()).unwrap()))?;
//! assert!(matches!(task.judge(&game, &Stop::new()), Judgement::Certain(Verdict::GoOn(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod book;
mod error;
mod json;
mod limits;
mod problem;
mod question;
mod sgf;

pub use book::{Book, BookFile};
pub use error::{BookError, Flaw};
pub use limits::{MAX_BOOK_BYTES, MAX_PROBLEMS, MAX_TEXT_CHARS, MAX_TITLE_CHARS};
pub use problem::{Problem, ProblemKind, SquaresVerdict, Unsupported};
pub use question::Question;
