//! The messages of `docs/protocol.md`, who sends them, and a table in their words. It opens no socket.

mod address;
mod messages;
pub mod wire;

pub use address::{Address, Key, PeerId, Relay, Secret};
pub use messages::*;
