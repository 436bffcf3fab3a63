//! Playing on another computer: invitations, and the encrypted lines that carry the protocol's
//! messages. It knows no rule of any game.

mod allowance;
mod in_process;
mod invitation;
mod quic;
mod transport;

pub use allowance::Allowance;
pub use in_process::{InProcess, InProcessListener};
pub use invitation::{Invitation, InvitationError, SCHEME};
pub use quic::{MAX_CONNECTIONS, Quic, home_addresses, peer_of};
pub use transport::{Link, Nearby, Network, Plan, Reach, Signal, Task, Transport, Wake};
