//! The game as a file: where it is saved, whether it is, and the questions that keep work from
//! being lost.

mod desk;
#[allow(clippy::module_inception)]
mod document;
mod errands;
mod flow;
mod left_games;
mod names;
mod safety;

pub(crate) use document::{Document, Papers};
pub(crate) use errands::read_file;
pub(crate) use flow::{Arrival, ComesFor, Done, Next, Request, Selection};
pub(crate) use left_games::LeftGames;
