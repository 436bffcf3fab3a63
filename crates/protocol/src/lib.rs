//! The messages of `docs/protocol.md`, who sends them, and a table in their words. It opens no socket.

mod address;
mod chat;
mod features;
mod id;
mod messages;
pub mod wire;

pub use address::{Address, Key, PeerId, Relay, Secret};
pub use chat::{ChatMessage, MAX_CHAT_CHARS, Phrase};
pub use features::{Feature, Features};
pub use messages::*;
