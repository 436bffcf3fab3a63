//! Playing on another computer: invitations, the messages of `docs/protocol.md`, and the lines that
//! carry them. It knows no rule of any game.
//!
//! This crate serves the project's own programs and is not a stable interface. The protocol is.

mod address;
mod allowance;
mod invitation;
pub mod protocol;
mod quic;
mod transport;

pub use address::{Address, Key, PeerId, Relay, Secret};
pub use allowance::Allowance;
pub use invitation::{Invitation, InvitationError, SCHEME};
pub use quic::{MAX_CONNECTIONS, Quic};
pub use transport::{Link, Nearby, Network, Plan, Reach, Signal, Task, Transport, Wake};
