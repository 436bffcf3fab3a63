//! What a view shows of a table on the network.

use protocol::{
    ChatMessage, Company, Feature, Features, Offer, PeerId, Presence, Topic, Verdict, Why,
};

use crate::halt::can_seated_be_asked;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum State {
    /// From an earlier run. Nothing is sent until it is resumed.
    PutAside,
    Preparing,
    /// A seat is still free.
    Waiting,
    /// The host has not been reached yet.
    Connecting,
    /// The host is being asked.
    Knocking,
    Connected,
    /// Somebody who has sat here is away, or our own line is down.
    Reconnecting,
    Closed(CloseReason),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CloseReason {
    /// The game is over, and the others have gone.
    Done,
    /// Somebody has left the game unfinished.
    Left,
    Refused(Why),
    /// The host has let somebody else take our seat.
    SeatGivenAway,
    /// The host speaks another version of the protocol.
    Version {
        host_is_newer: bool,
    },
    /// The host sent what the protocol or the rules do not allow.
    BadHost,
    /// No socket could be opened. The text is the system's reason.
    NoSocket(String),
    InOtherWindow,
    /// What was stored of the table is gone or damaged.
    Lost,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knock {
    pub peer: PeerId,
    /// Their own claim, unless they are a friend.
    pub name: String,
    /// Whether we have played with this very computer before.
    pub is_friend: bool,
    /// The seat that they would get, if it is that of somebody who is away.
    pub takes_over: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenProposal {
    pub topic: Topic,
    /// None for a host at whose computer nobody plays.
    pub seat: Option<usize>,
    pub wants_our_answer: bool,
}

/// Whether the app goes online for this game by itself, to pass its moves on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// It has a clock or no friend at another computer, or nothing is stored.
    Impossible,
    Undecided,
    On,
    Off,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Status {
    pub state: State,
    pub is_host: bool,
    /// Once it is known where we can be found.
    pub invitation: Option<String>,
    /// Whether the invitation names a relay, and so works beyond the home network.
    pub reaches_far: bool,
    /// Whether we have chosen a relay, and the host's address names another.
    pub has_other_relay: bool,
    pub knocks: Vec<Knock>,
    pub proposal: Option<OpenProposal>,
    /// The game that the open proposal offers.
    pub offer: Option<Box<Offer>>,
    /// The seats whose answers to it are missing.
    pub awaited_seats: Vec<usize>,
    pub own_seats: Vec<usize>,
    /// Those that somebody at another computer or a phone has taken.
    pub others_seats: Vec<usize>,
    pub absent_seats: Vec<usize>,
    /// Those whose players get the moves, but have another game on their screens.
    pub elsewhere_seats: Vec<usize>,
    pub phone_seats: Vec<usize>,
    pub all_can: Features,
    /// Whether a seat waits for somebody with the invitation.
    pub awaits_friend: bool,
    /// Whether moves can be made although somebody is away.
    pub goes_on_apart: bool,
    /// Whether all who have sat down would see a question.
    pub can_ask: bool,
    pub is_move_on_its_way: bool,
    pub delivery: Delivery,
    /// Whether a line of chat would be taken now.
    pub takes_chat: bool,
    /// Our own lines that the host has not got yet.
    pub unsent_chat: Vec<ChatMessage>,
    /// The seats whose players have turned the chat off.
    pub deaf_seats: Vec<usize>,
}

impl Status {
    pub fn is_proposal_ours(&self) -> bool {
        self.proposal.is_some_and(|open| {
            open.seat.map_or(self.is_host, |seat| self.own_seats.contains(&seat))
        })
    }

    /// A host of the first release takes no withdrawal.
    pub fn can_withdraw(&self) -> bool {
        self.is_proposal_ours() && (self.is_host || self.all_can.has(Feature::NewGame))
    }

    pub(crate) fn bare(state: State) -> Self {
        Self {
            state,
            is_host: false,
            invitation: None,
            reaches_far: false,
            has_other_relay: false,
            knocks: Vec::new(),
            proposal: None,
            offer: None,
            awaited_seats: Vec::new(),
            own_seats: Vec::new(),
            others_seats: Vec::new(),
            elsewhere_seats: Vec::new(),
            phone_seats: Vec::new(),
            all_can: Features::default(),
            awaits_friend: false,
            goes_on_apart: false,
            can_ask: false,
            is_move_on_its_way: false,
            delivery: Delivery::Impossible,
            takes_chat: false,
            unsent_chat: Vec::new(),
            absent_seats: Vec::new(),
            deaf_seats: Vec::new(),
        }
    }

    pub(crate) fn of(company: &Company, is_own: impl Fn(usize) -> bool) -> Self {
        let seats = &company.seats;
        let those = |test: &dyn Fn(usize) -> bool| {
            (0..seats.len()).filter(|&seat| test(seat)).collect::<Vec<_>>()
        };
        let has = |presence| seats.iter().any(|seat| seat.presence == presence);
        let state = match (has(Presence::Free), has(Presence::Away)) {
            (true, _) => State::Waiting,
            (_, true) => State::Reconnecting,
            _ => State::Connected,
        };
        let open = company.proposal.as_ref().filter(|proposal| proposal.verdict == Verdict::Open);
        Self {
            proposal: open.map(|proposal| OpenProposal {
                topic: proposal.topic,
                seat: proposal.asker(),
                wants_our_answer: proposal.waits_for.iter().any(|&seat| is_own(seat)),
            }),
            offer: open.and_then(|proposal| proposal.offer.clone()),
            awaited_seats: open.map(|proposal| proposal.waits_for.clone()).unwrap_or_default(),
            own_seats: those(&is_own),
            others_seats: those(&|seat| {
                !is_own(seat)
                    && seats[seat].level.is_none()
                    && seats[seat].presence != Presence::Free
            }),
            elsewhere_seats: those(&|seat| {
                !is_own(seat) && seats[seat].level.is_none() && seats[seat].elsewhere
            }),
            can_ask: can_seated_be_asked(company),
            all_can: company.all_can.clone(),
            phone_seats: those(&|seat| seats[seat].phone),
            absent_seats: those(&|seat| {
                matches!(seats[seat].presence, Presence::Away | Presence::Free)
            }),
            deaf_seats: those(&|seat| {
                !is_own(seat) && seats[seat].level.is_none() && !seats[seat].chat
            }),
            ..Self::bare(state)
        }
    }
}
