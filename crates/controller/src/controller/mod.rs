//! Joins the session, the files, the store and the network, and speaks to the view for them.

mod analysis_queries;
mod background_game;
mod background_games;
mod books;
mod commands;
mod days_played;
mod driver;
mod handicap;
mod library;
mod network;
mod online_queries;
mod paper;
mod parts;
mod queries;
mod store_reports;

pub use driver::Controller;
