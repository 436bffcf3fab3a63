//! One word that says where a table is, and lets its bearer sit down.

use std::fmt;
use std::net::SocketAddr;

use data_encoding::BASE32_DNSSEC;
use protocol::{Address, PeerId, Secret};
use serde::{Deserialize, Serialize};

/// What every invitation begins with.
pub const SCHEME: &str = "bondesjakk:";
const VERSION: u8 = 1;
const MAX_LETTERS: usize = 1000;
/// How much of a text is searched for an invitation.
const MAX_TEXT_BYTES: usize = 1 << 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub address: Address,
    pub secret: Secret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("the text holds no invitation")]
    Missing,
    #[error("the invitation is cut short or changed")]
    Damaged,
    #[error("the invitation is from a newer version")]
    TooNew,
}

/// Between the version and the checksum.
#[derive(Serialize, Deserialize)]
struct Body {
    peer: [u8; 32],
    secret: [u8; 16],
    relay: Option<String>,
    sockets: Vec<SocketAddr>,
}

impl Invitation {
    /// The first in a message, also if a mail program has broken it into lines or changed its case.
    pub fn find(text: &str) -> Result<Self, InvitationError> {
        let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].to_ascii_lowercase();
        let mut outcome = Err(InvitationError::Missing);
        for rest in text.split(SCHEME).skip(1).take(10) {
            match Self::read(rest) {
                Ok(invitation) => return Ok(invitation),
                Err(InvitationError::Missing) => {}
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }

    /// Takes in one more piece at a time, until the checksum is right.
    fn read(text: &str) -> Result<Self, InvitationError> {
        let mut pieces = text
            .trim_start_matches('/')
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .peekable();
        // The word may well stand in a sentence, with a colon after it.
        let is_meant = pieces.peek().is_some_and(|first| first.starts_with('0'));
        let mut letters = String::new();
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            letters.push_str(piece);
            if letters.len() > MAX_LETTERS {
                break;
            }
            if let Ok(bytes) = BASE32_DNSSEC.decode(letters.as_bytes())
                && let Some((checked, sum)) = bytes.split_last_chunk()
                && let Some((&version, body)) = checked.split_first()
                && crc32fast::hash(checked).to_le_bytes() == *sum
            {
                return if version == VERSION {
                    Self::decode(body).ok_or(InvitationError::Damaged)
                } else {
                    Err(InvitationError::TooNew)
                };
            }
        }
        Err(if is_meant { InvitationError::Damaged } else { InvitationError::Missing })
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let Body { peer, secret, relay, sockets } = postcard::from_bytes(bytes).ok()?;
        let relay = relay.map(|url| url.parse()).transpose().ok()?;
        iroh::PublicKey::from_bytes(&peer)
            .ok()
            .filter(|_| sockets.len() <= Address::MAX_SOCKETS)?;
        Some(Self {
            address: Address { peer: PeerId(peer), relay, sockets },
            secret: Secret(secret),
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Address { peer, relay, mut sockets } = self.address.clone();
        sockets.truncate(Address::MAX_SOCKETS);
        let body =
            Body { peer: peer.0, secret: self.secret.0, relay: relay.map(String::from), sockets };
        let mut bytes = postcard::to_extend(&body, vec![VERSION]).map_err(|_| fmt::Error)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(f, "{SCHEME}{}", BASE32_DNSSEC.encode(&bytes))
    }
}
