//! What all the tables of one window share: the right to their keys, and one listener for each key.

mod claims;
mod listener;
mod sockets;

pub use claims::TableClaim;
pub use sockets::Switchboard;
