//! The messages, as `docs/protocol.md` describes them. Their names are on the wire, and stay.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::address::Secret;
use crate::chat::ChatMessage;
use crate::features::{Feature, Features};

/// It stays the same while the protocol only gains [`Features`].
pub const VERSION: u32 = 1;
pub const MAX_REQUEST_BYTES: usize = 4 << 10;
pub const MAX_NOTICE_BYTES: usize = 1 << 20;
/// The most moves in one request.
pub const MAX_MOVES_AT_ONCE: usize = 32;
/// In one game. With so many, a whole game fits in a notice.
pub const MAX_STEPS: usize = 10_000;

/// From a guest to the host.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    /// Moves in the game as it stood in the update with the number `after`.
    Play {
        after: u64,
        moves: Vec<String>,
        /// What the guest's own clock shows.
        milliseconds: Option<u64>,
    },
    Propose {
        after: u64,
        topic: Topic,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        offer: Option<Box<Offer>>,
    },
    Answer {
        proposal: u64,
        yes: bool,
    },
    Say(ChatMessage),
    /// The guest has stored the chat line with this id.
    Heard {
        id: u64,
    },
    /// The guest has stored the moves up to the update with this number.
    Seen {
        update: u64,
    },
    Chat {
        on: bool,
    },
    /// The guest has the end of this game.
    SeenEnd {
        game: u64,
    },
    /// Gives up the seat.
    Leave,
}

/// All but the versions may be missing, so that a later version's greeting can be answered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The oldest and the newest that the guest speaks.
    pub versions: [u32; 2],
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub secret: Option<Secret>,
    /// The table that the guest has sat at, and means to go back to.
    #[serde(default)]
    pub table: Option<u64>,
    #[serde(default)]
    pub chat: bool,
    #[serde(default)]
    pub can: Features,
    /// Whether the guest would rather wait than be refused while the host is at another table.
    #[serde(default)]
    pub waits: bool,
    /// Whether the guest's window shows another game, so that nobody would see a question.
    #[serde(default)]
    pub elsewhere: bool,
}

impl Hello {
    pub fn new(name: String, secret: Option<Secret>, table: Option<u64>, chat: bool) -> Self {
        Self {
            versions: [VERSION; 2],
            name,
            secret,
            table,
            chat,
            can: Features::ours(),
            waits: false,
            elsewhere: false,
        }
    }
}

/// From the host to a guest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// The host is being asked.
    Wait,
    /// The line is closed after it.
    Refused {
        why: Why,
        version: u32,
    },
    /// At each new line and each new game. Its update has all the moves.
    Welcome {
        version: u32,
        table: u64,
        seat: usize,
        game: Game,
        update: Update,
        /// So that a guest who knocked knows a later invitation to the same table.
        #[serde(default)]
        secret: Option<Secret>,
        #[serde(default)]
        can: Features,
    },
    Update(Update),
    /// The moves that came with this `after` were not played.
    NotPlayed {
        after: u64,
    },
    Said {
        seat: usize,
        #[serde(flatten)]
        message: ChatMessage,
    },
    /// Somebody has left for good, and the table is closed.
    Left {
        seat: Option<usize>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    Version,
    /// The secret or the table is not this one's.
    OtherTable,
    Full,
    Denied,
    /// The guest broke the protocol or a limit.
    #[serde(other)]
    Misbehaved,
}

/// What stays the same through a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: u64,
    pub board: Board,
    /// The seconds for each at the start, and those added a move.
    pub clock: Option<[u32; 2]>,
    /// The draws in earlier games at this table.
    pub draws: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
}

/// A head start for one seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Handicap {
    pub seat: usize,
    /// The squares where the seat has marks before the first move.
    pub marks: Vec<String>,
    /// Whether the seat may get hints and see the threats.
    pub help: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Board {
    Five {
        size: Option<u32>,
        rule: String,
        length: u8,
        opening: String,
        fouls_lose: bool,
    },
    Swamp {
        hexes: Vec<String>,
        number: Option<u64>,
        /// None is `classic`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rules: Option<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// One more than the last on this line.
    pub number: u64,
    /// So many steps stay, and `moves` come after them.
    pub keep: usize,
    pub moves: Vec<String>,
    /// In Swamp, with `moves`: those of every turn that has begun, and no more.
    pub rolls: Vec<String>,
    /// By seat. Empty if the clocks go on as they are.
    pub milliseconds: Vec<u64>,
    pub company: Company,
}

/// All about a table but its game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub seats: Vec<Seat>,
    /// The latest, open or not.
    pub proposal: Option<Proposal>,
    pub paused: bool,
    /// What the programs of everybody at the table can do.
    #[serde(default)]
    pub all_can: Features,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// Stands in for an empty name.
    pub number: u8,
    pub wins: u32,
    /// None for a person.
    pub level: Option<u8>,
    pub presence: Presence,
    pub chat: bool,
    /// Whether the player's window takes the moves, but shows another game.
    #[serde(default)]
    pub elsewhere: bool,
    #[serde(default)]
    pub phone: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// At the host's computer.
    Host,
    Here,
    Away,
    /// Nobody has taken the seat yet.
    Free,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub number: u64,
    pub topic: Topic,
    pub seat: usize,
    pub waits_for: Vec<usize>,
    pub verdict: Verdict,
    /// Whether it comes from a host at whose computer nobody plays. `seat` then means nothing.
    #[serde(default)]
    pub from_board: bool,
    /// With the topic [`NewGame`](Topic::NewGame).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Box<Offer>>,
}

impl Proposal {
    pub fn asker(&self) -> Option<usize> {
        (!self.from_board).then_some(self.seat)
    }
}

/// Another game for the same table.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub game: Game,
    pub seats: Vec<OfferedSeat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OfferedSeat {
    pub name: String,
    /// None for a person.
    pub level: Option<u8>,
    /// The seat that the person has now, if any.
    pub was: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Takeback,
    Pause,
    GoOn,
    Rematch,
    PlayOn,
    NewGame,
}

impl Topic {
    /// A program without it would drop the line at the mere word.
    pub fn feature(self) -> Option<Feature> {
        match self {
            Self::Takeback | Self::Pause | Self::GoOn | Self::Rematch => None,
            Self::PlayOn => Some(Feature::PlayOn),
            Self::NewGame => Some(Feature::NewGame),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Open,
    Agreed,
    Declined,
    /// A move or a dropped line came first.
    Lapsed,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // These types have no map and no writer that could fail.
    serde_json::to_vec(message).unwrap_or_default()
}

impl Request {
    /// None if it is malformed or past a limit.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, MAX_REQUEST_BYTES).filter(|request| match request {
            Self::Play { moves, .. } => moves.len() <= MAX_MOVES_AT_ONCE,
            Self::Say(message) => message.is_within_limits(),
            _ => true,
        })
    }
}

impl Notice {
    /// None if it is malformed or past a limit, or names a seat that cannot be.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes, MAX_NOTICE_BYTES).filter(|notice| match notice {
            Self::Welcome { seat, update, .. } => {
                update.is_sound() && update.keep == 0 && *seat < update.company.seats.len()
            }
            Self::Update(update) => update.is_sound(),
            Self::Said { message, .. } => message.is_within_limits(),
            _ => true,
        })
    }
}

impl Update {
    fn is_sound(&self) -> bool {
        let seats = self.company.seats.len();
        swamp_board::Players::new(seats).is_some()
            && [0, seats].contains(&self.milliseconds.len())
            && self.keep.saturating_add(self.moves.len()) <= MAX_STEPS
            // A seat that is home has a roll in each round, but no move.
            && self.rolls.len() <= 3 * MAX_STEPS
            && self.company.proposal.as_ref().is_none_or(|proposal| proposal.seat < seats)
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Option<T> {
    if bytes.len() > limit { None } else { serde_json::from_slice(bytes).ok() }
}
