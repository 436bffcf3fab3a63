use std::net::SocketAddr;
use std::time::Instant;

use controller::online::PhoneSeat;
use protocol::Secret;

/// What the host is shown of the server.
#[derive(Debug, Clone)]
pub struct ServerStatus {
    pub listening: Listening,
    pub seats: Vec<PhoneSeat>,
    /// The codes that a browser has come with.
    pub opened_codes: Vec<Secret>,
    /// When the server started, or a code was last added.
    pub since: Instant,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Listening {
    NotYet,
    /// Those first that a phone is likeliest to reach. It is empty on no home network.
    At(Vec<SocketAddr>),
    /// With the system's reason.
    Failed(String),
}
