//! The board of Swamp: nineteen hexes of coloured areas, dealt at random. It knows no rule of play.
//!
//! ```text
//!           01                    c5
//!       10      06            b4      d4
//!   17      02      14    a3      c4      e3
//!       11      07            b3      d3
//!   18      03      15    a2      c3      e2
//!       12      08            b2      d2
//!   19      04      16    a1      c2      e1
//!       13      09            b1      d1
//!           05                    c1
//! ```
//!
//! ```
//! use swamp_board::{Board, Face, Place, Start};
//!
//! let board = Board::numbered(7);
//! let top = board.hex(Place::new(1)?);
//! assert_eq!(top.place().neighbour(Face::South), Some((Place::new(2)?, Face::North)));
//!
//! let far_side = Start::new([Place::new(9)?, Place::new(5)?, Place::new(13)?])?;
//! let area = top.edge_areas().iter().next().unwrap();
//! assert!(board.way_to(area, far_side)?.areas_between() >= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]

mod area;
mod board;
mod colour;
mod deal;
mod face;
pub mod geometry;
mod hex;
mod place;
mod placed;
mod queries;
mod start;
mod text;

pub use area::{Area, Areas};
pub use board::{Board, WrongMix};
pub use colour::Colour;
pub use face::{Face, Rotation};
pub use hex::{Hex, HexError};
pub use place::{NoSuchPlace, Place, RimDistance};
pub use placed::PlacedHex;
pub use queries::{NotOnEdge, Way};
pub use start::{Players, Start, StartError};
