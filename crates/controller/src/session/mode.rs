//! One mode at a time. Each owns its jobs and its state, and leaving it drops them.

use table::{Change, Table};

use super::computers::Search;
use super::drill::Drill;
use super::editor::Editor;
use super::engine_jobs::EngineJobs;
use super::guessing::Guessing;
use super::hint::Hint;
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
    /// Being asked for one side's moves in a tree, on top of the game.
    Drill,
}

pub enum Mode {
    Play { search: Option<Search>, hint: Hint, jobs: EngineJobs },
    Study { hint: Hint, jobs: EngineJobs },
    Practice { practice: Box<Practice>, hint: Hint },
    Edit(Box<Editor>),
    Explore(Box<Table>),
    Guess(Box<Guessing>),
    Drill(Box<Drill>),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Play { search: None, hint: Hint::None, jobs: EngineJobs::default() }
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
            Self::Edit => matches!(intent, Move | Undo | Redo | Save | Export),
            Self::Explore => matches!(intent, Move | Undo | Redo | Browse | Edit | Save | Export),
            Self::Guess | Self::Drill => matches!(intent, Move | Save | Export),
        }
    }

    /// Whether the user moves for every seat, and may set the opening rule aside.
    pub(crate) fn moves_for_all(self) -> bool {
        matches!(self, Self::Study | Self::Explore)
    }

    /// Whether a move is an answer, and is not played as it stands.
    pub(crate) fn asks_for_moves(self) -> bool {
        matches!(self, Self::Guess | Self::Drill)
    }

    /// Whether it has a table of its own that is never stored.
    pub(crate) fn is_passing(self) -> bool {
        matches!(self, Self::Practice | Self::Explore | Self::Guess | Self::Drill)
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
            Self::Drill(_) => ModeKind::Drill,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Play { hint, .. } | Self::Study { hint, .. } | Self::Practice { hint, .. } => {
                Some(hint)
            }
            Self::Edit(_) | Self::Explore(_) | Self::Guess(_) | Self::Drill(_) => None,
        }
    }

    pub fn hint_mut(&mut self) -> Option<&mut Hint> {
        match self {
            Self::Play { hint, .. } | Self::Study { hint, .. } | Self::Practice { hint, .. } => {
                Some(hint)
            }
            Self::Edit(_) | Self::Explore(_) | Self::Guess(_) | Self::Drill(_) => None,
        }
    }

    pub fn engine_jobs(&self) -> Option<&EngineJobs> {
        match self {
            Self::Play { jobs, .. } | Self::Study { jobs, .. } => Some(jobs),
            Self::Practice { .. }
            | Self::Edit(_)
            | Self::Explore(_)
            | Self::Guess(_)
            | Self::Drill(_) => None,
        }
    }

    pub fn engine_jobs_mut(&mut self) -> Option<&mut EngineJobs> {
        match self {
            Self::Play { jobs, .. } | Self::Study { jobs, .. } => Some(jobs),
            Self::Practice { .. }
            | Self::Edit(_)
            | Self::Explore(_)
            | Self::Guess(_)
            | Self::Drill(_) => None,
        }
    }

    pub fn search(&self) -> Option<&Search> {
        if let Self::Play { search, .. } = self { search.as_ref() } else { None }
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

    pub fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    /// Whether a job has an answer on its way.
    pub fn is_busy(&self) -> bool {
        self.search().is_some()
            || self.hint().is_some_and(Hint::is_sought)
            || self.engine_jobs().is_some_and(EngineJobs::is_busy)
            || self.practice().is_some_and(Practice::is_judging)
    }

    /// After a change of position. The rest of a hinted turn still holds.
    pub fn follow(&mut self, change: &Change) {
        let rest = match (self.hint(), change) {
            (Some(hint), Change::Played(played)) => hint.after(&played.act),
            _ => Hint::None,
        };
        self.forget_position();
        if let Some(hint) = self.hint_mut() {
            *hint = rest;
        }
        if matches!(change, Change::Turned(_) | Change::RuleSet(_) | Change::Rebuilt(_)) {
            self.forget_tree();
        }
    }

    pub fn forget_tree(&mut self) {
        if let Some(jobs) = self.engine_jobs_mut() {
            jobs.forget_tree();
        }
    }

    /// Drops all that was about the position before, so that no late answer can arrive.
    pub fn forget_position(&mut self) {
        if let Some(hint) = self.hint_mut() {
            *hint = Hint::None;
        }
        if let Some(jobs) = self.engine_jobs_mut() {
            jobs.forget_position();
        }
        match self {
            Self::Play { search, .. } => *search = None,
            Self::Practice { practice, .. } => practice.forget_position(),
            Self::Study { .. }
            | Self::Edit(_)
            | Self::Explore(_)
            | Self::Guess(_)
            | Self::Drill(_) => {}
        }
    }
}
