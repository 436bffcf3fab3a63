//! A guest's side. Its own moves too come into the record only when the host sends them back.

mod chat;
mod notices;
mod state;
mod unsent;

pub use state::Guest;
