//! One mode at a time. Each owns its jobs and its state, and leaving it drops them.

use table::Table;

use super::editor::Editor;
use super::guessing::Guessing;
use super::hint::Hint;
use super::insight::Insight;
use super::minds::Thought;
use super::open_game::Bookmark;
use super::practice::Practice;
use crate::intent::Intent;

/// What the user is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ModeKind {
    Play,
    /// Looking at the game, and moving for both sides.
    Study,
    /// A lesson or a puzzle, on top of the game.
    Practice,
    /// Setting up a position, on top of the game.
    Edit,
    /// Trying moves and looking them up in the library, on top of the game.
    Explore,
    /// Guessing the moves of a line, on top of the game.
    Guess,
}

pub enum Mode {
    Play {
        thought: Option<Thought>,
        hint: Hint,
        insight: Insight,
    },
    /// The bookmark is where the game stood when the study began.
    Study {
        bookmark: Option<Bookmark>,
        hint: Hint,
        insight: Insight,
    },
    Practice {
        practice: Box<Practice>,
        hint: Hint,
    },
    Edit(Box<Editor>),
    Explore(Box<Table>),
    Guess(Box<Guessing>),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Play { thought: None, hint: Hint::None, insight: Insight::default() }
    }
}

impl ModeKind {
    /// Whether the mode has such a thing at all.
    pub(crate) fn has(self, intent: Intent) -> bool {
        use Intent::*;
        match self {
            Self::Play => true,
            Self::Study => !matches!(intent, MoveNow | Pause),
            Self::Practice => {
                matches!(intent, Move | Undo | Redo | Browse | Hint | Edit | Save | Export)
            }
            Self::Edit => matches!(intent, Move | Undo | Redo | Export),
            Self::Explore => matches!(intent, Move | Undo | Redo | Browse | Edit | Save | Export),
            Self::Guess => matches!(intent, Move | Save | Export),
        }
    }

    /// Whether the user moves for every seat, and may set the opening rule aside.
    pub(crate) fn moves_for_all(self) -> bool {
        matches!(self, Self::Study | Self::Explore)
    }

    /// Whether it has a table of its own that is never stored.
    pub(crate) fn is_passing(self) -> bool {
        matches!(self, Self::Practice | Self::Explore | Self::Guess)
    }
}

impl Mode {
    pub fn kind(&self) -> ModeKind {
        match self {
            Self::Play { .. } => ModeKind::Play,
            Self::Study { .. } => ModeKind::Study,
            Self::Practice { .. } => ModeKind::Practice,
            Self::Edit(_) => ModeKind::Edit,
            Self::Explore(_) => ModeKind::Explore,
            Self::Guess(_) => ModeKind::Guess,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Play { hint, .. } | Self::Study { hint, .. } | Self::Practice { hint, .. } => {
                Some(hint)
            }
            Self::Edit(_) | Self::Explore(_) | Self::Guess(_) => None,
        }
    }

    pub fn hint_mut(&mut self) -> Option<&mut Hint> {
        match self {
            Self::Play { hint, .. } | Self::Study { hint, .. } | Self::Practice { hint, .. } => {
                Some(hint)
            }
            Self::Edit(_) | Self::Explore(_) | Self::Guess(_) => None,
        }
    }

    pub fn insight(&self) -> Option<&Insight> {
        match self {
            Self::Play { insight, .. } | Self::Study { insight, .. } => Some(insight),
            Self::Practice { .. } | Self::Edit(_) | Self::Explore(_) | Self::Guess(_) => None,
        }
    }

    pub fn insight_mut(&mut self) -> Option<&mut Insight> {
        match self {
            Self::Play { insight, .. } | Self::Study { insight, .. } => Some(insight),
            Self::Practice { .. } | Self::Edit(_) | Self::Explore(_) | Self::Guess(_) => None,
        }
    }

    pub fn thought(&self) -> Option<&Thought> {
        if let Self::Play { thought, .. } = self { thought.as_ref() } else { None }
    }

    pub fn practice(&self) -> Option<&Practice> {
        if let Self::Practice { practice, .. } = self { Some(practice) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Self::Edit(editor) = self { Some(editor) } else { None }
    }

    pub fn guessing(&self) -> Option<&Guessing> {
        if let Self::Guess(guessing) = self { Some(guessing) } else { None }
    }

    /// Whether a job has an answer on its way.
    pub fn is_busy(&self) -> bool {
        self.thought().is_some()
            || self.hint().is_some_and(Hint::is_sought)
            || self.insight().is_some_and(Insight::is_busy)
            || self.practice().is_some_and(Practice::is_judging)
    }

    /// Drops all that was about the position before, so that no late answer can arrive.
    pub fn forget_position(&mut self) {
        if let Some(hint) = self.hint_mut() {
            *hint = Hint::None;
        }
        if let Some(insight) = self.insight_mut() {
            insight.forget_position();
        }
        match self {
            Self::Play { thought, .. } => *thought = None,
            Self::Practice { practice, .. } => practice.forget_position(),
            Self::Study { .. } | Self::Edit(_) | Self::Explore(_) | Self::Guess(_) => {}
        }
    }
}
