use crate::event::Event;
use crate::progress::{Achievement, Learning};

/// What the session leaves for the controller to pass on.
pub enum News {
    Plain(Event),
    Learnt(Learning),
    /// A move that was played, not studied, has ended the main line.
    Finished,
    Changed(Change),
}

/// Each calls for all that the ones before it do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Only an exercise, which is not stored.
    Passing,
    /// Something that the autosave keeps but that is no work to lose, such as the position shown.
    Kept,
    /// The record or the players.
    Edited,
    /// A move, which may have been in the record already.
    Moved { is_new: bool },
}

impl Change {
    /// Whether the game now differs from its file.
    pub fn is_work(self) -> bool {
        matches!(self, Self::Edited | Self::Moved { is_new: true })
    }
}

impl From<Event> for News {
    fn from(event: Event) -> Self {
        Self::Plain(event)
    }
}

impl From<Achievement> for News {
    fn from(achievement: Achievement) -> Self {
        Self::Learnt(Learning::Achieved(achievement))
    }
}

impl From<Change> for News {
    fn from(change: Change) -> Self {
        Self::Changed(change)
    }
}
