//! Who somebody is, and where they may be found.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use url::Url;

const MAX_RELAY_BYTES: usize = 200;

/// Bytes that are written as hexadecimal text.
macro_rules! hex_bytes {
    ($(#[$doc:meta])* $name:ident, $length:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(pub [u8; $length]);

        impl From<$name> for String {
            fn from(bytes: $name) -> Self {
                HEXLOWER.encode(&bytes.0)
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                let bytes = HEXLOWER.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
                bytes.map(Self).ok_or(concat!("not a ", stringify!($name)))
            }
        }

        /// Without the bytes, so that no log gives a secret away.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    };
}

hex_bytes!(
    /// The private half of an Ed25519 key.
    Key, 32
);
hex_bytes!(
    /// The public half. A line to it proves that the other end has the [`Key`].
    PeerId, 32
);
hex_bytes!(
    /// Whoever has it may sit down at one table.
    Secret, 16
);

impl Key {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Takes as long wherever the two differ.
    pub fn matches(&self, other: &Self) -> bool {
        u128::from_le_bytes(self.0) ^ u128::from_le_bytes(other.0) == 0
    }
}

/// The URL of a relay, with `https` or `http`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Relay(pub Url);

impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = text.trim().parse::<Url>().ok();
        let is_fit = |url: &Url| {
            matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_RELAY_BYTES
        };
        url.filter(is_fit).map(Self).ok_or("expected a URL such as https://relay.example.org")
    }
}

impl TryFrom<String> for Relay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.0.to_string()
    }
}

/// The peer is enough wherever it can be looked up. The rest is where it was last seen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub peer: PeerId,
    pub relay: Option<Relay>,
    pub sockets: Vec<SocketAddr>,
}

impl Address {
    /// Keeps an invitation short, and a stranger's from sending us to many places.
    pub const MAX_SOCKETS: usize = 4;

    pub fn of(peer: PeerId) -> Self {
        Self { peer, relay: None, sockets: Vec::new() }
    }
}
