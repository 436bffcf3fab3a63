//! Every way in which a table changes.

use std::sync::Arc;
use std::time::Duration;

use bondesjakk_core::{NodeId, Rule};
use game_record::{Branch, Label, Sign};

use crate::game::Game;
use crate::move_error::MoveError;
use crate::played::Played;
use crate::player::Player;

/// What is known about a game, by keys such as `event`, `date` and `round`.
pub type Details = std::collections::BTreeMap<String, String>;

/// One change, at the position that is shown. Applied to a copy of the table, it does the same
/// there, so the store, the other computers and the views can all follow from this one value.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Played(Played),
    /// To the position after this many steps of the line.
    WentToStep(usize),
    WentToNode(NodeId),
    /// The position becomes the one to go back to, or none is.
    Bookmarked(bool),
    Commented(String),
    Labelled(Vec<Label>),
    /// The latest move gets this sign, or none.
    Signed(Option<Sign>),
    /// The moves that led to the position become the main line.
    Promoted,
    /// The latest steps go, with all that follows them.
    Deleted {
        steps: usize,
    },
    Restored(Branch<club::Move>),
    Turned(club::Turn),
    RuleSet(Rule),
    /// Work on the whole tree that was done on a copy of the table, since it may take long.
    Rebuilt(RebuiltTree),
    Described(Details),
    /// The same player sits there.
    Named {
        seat: usize,
        name: String,
    },
    /// Others sit at the table, or in other seats. A handicap goes with its player.
    Seated(Vec<Player>),
    /// The time that each seat has left.
    Clocks(Vec<Duration>),
    /// A guest learns the host's dice: those of every turn that has begun.
    Rolled(Vec<String>),
}

/// What a table takes over from a copy of itself.
#[derive(Debug, Clone)]
pub struct RebuiltTree {
    pub(crate) game: Arc<Game>,
    pub(crate) details: Arc<Details>,
    pub(crate) bookmark: Option<NodeId>,
}

impl PartialEq for RebuiltTree {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.game, &other.game)
    }
}

/// Why a table stayed as it was.
#[derive(Debug, Clone, PartialEq)]
pub enum ChangeError {
    Move(MoveError),
    /// The game's moves or set-up do not allow that rule.
    Rule(Rule, club::Misfit),
    /// The opening rule would not hold on the turned board.
    CannotTurn,
    /// The players cannot change sides once moves have been made round a handicap's marks.
    ExtraMarksInPlay,
    /// It is for another kind of game, or for seats or steps that the table does not have.
    DoesNotFit,
}

impl Change {
    /// Whether it is work that a file or a list of games should have, and not just where the
    /// players are looking or what their clocks show.
    pub fn is_work(&self) -> bool {
        match self {
            Self::Played(played) => played.is_new,
            Self::WentToStep(_)
            | Self::WentToNode(_)
            | Self::Bookmarked(_)
            | Self::Clocks(_)
            | Self::Rolled(_) => false,
            Self::Commented(_)
            | Self::Labelled(_)
            | Self::Signed(_)
            | Self::Promoted
            | Self::Deleted { .. }
            | Self::Restored(_)
            | Self::Turned(_)
            | Self::Rebuilt(_)
            | Self::RuleSet(_)
            | Self::Described(_)
            | Self::Named { .. }
            | Self::Seated(_) => true,
        }
    }

    /// Whether the board, or who is to move on it, may be another afterwards.
    pub fn changes_position(&self) -> bool {
        match self {
            Self::Played(_)
            | Self::WentToStep(_)
            | Self::WentToNode(_)
            | Self::Deleted { .. }
            | Self::Restored(_)
            | Self::Turned(_)
            | Self::Rebuilt(_)
            | Self::RuleSet(_)
            | Self::Seated(_) => true,
            Self::Bookmarked(_)
            | Self::Commented(_)
            | Self::Labelled(_)
            | Self::Signed(_)
            | Self::Promoted
            | Self::Described(_)
            | Self::Named { .. }
            | Self::Clocks(_)
            | Self::Rolled(_) => false,
        }
    }

    /// Whether the tree may have another shape or other moves afterwards.
    pub fn changes_tree(&self) -> bool {
        match self {
            Self::Played(played) => played.is_new,
            Self::Promoted
            | Self::Deleted { .. }
            | Self::Restored(_)
            | Self::Turned(_)
            | Self::Rebuilt(_)
            | Self::RuleSet(_) => true,
            Self::WentToStep(_)
            | Self::WentToNode(_)
            | Self::Bookmarked(_)
            | Self::Commented(_)
            | Self::Labelled(_)
            | Self::Signed(_)
            | Self::Described(_)
            | Self::Named { .. }
            | Self::Seated(_)
            | Self::Clocks(_)
            | Self::Rolled(_) => false,
        }
    }
}
