//! The commands and events of playing on another computer.

use network::protocol::{Topic, Verdict};
use network::{Address, InvitationError, PeerId};

use crate::online::{ChatLine, State, TableId};
use crate::save::SaveError;
use crate::table::Table;

/// While such a game goes on, undo, pause, going on and a rematch are proposed to the others.
#[derive(Debug, Clone)]
pub enum NetworkCommand {
    /// Starts a game in which friends take these seats.
    Host {
        table: Box<Table>,
        guests: Vec<usize>,
    },
    /// With a text that holds an invitation.
    Join {
        invitation: String,
        name: String,
    },
    /// Asks a host nearby, or a friend from before, for a seat.
    Knock {
        address: Address,
        name: String,
    },
    Resume(TableId),
    /// Answers one who has knocked.
    Admit {
        peer: PeerId,
        yes: bool,
    },
    /// Answers the open proposal.
    Answer(bool),
    Say(String),
    /// For good. The game stays on the table as an ordinary one.
    Leave,
    /// Reads the friends and the unfinished games from the disk. It opens no socket.
    ListAcquaintances,
    /// Starts or stops looking for open tables on the home network.
    LookAround(bool),
    ForgetFriend(PeerId),
}

#[derive(Debug, Clone, PartialEq)]
pub enum NetworkEvent {
    State(State),
    /// The first invitation to this table.
    Invitation(String),
    BadInvitation(InvitationError),
    Knocked {
        name: String,
    },
    Proposal {
        topic: Topic,
        seat: usize,
        verdict: Verdict,
        is_ours: bool,
    },
    Said(ChatLine),
    /// The game had moved on when our move arrived.
    NotPlayed,
    /// Another game has taken the place of an unfinished one, which can be resumed.
    PutAside,
    /// Play goes on, but would not outlast the window.
    NotStored(SaveError),
}
