//! The window's place at a table on the network, from opening it to leaving it.

mod following;
mod leaving;
mod queries;
mod requests;
mod state;

pub use state::Online;
