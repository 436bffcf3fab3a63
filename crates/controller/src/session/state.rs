use std::path::Path;

use bondesjakk_core::NodeId;
use coach::review::PlainReview;
use save_file::FileLink;
use store::{Entry, Facts, Layer, Learning};
use store_worker::{GameWrite, ReviewTask};
use stored_analysis::AnalysisStore;
use table::{Act, Change, Table};

use super::clock::Clock;
use super::computers::Computers;
use super::engine_choice::EngineChoice;
use super::mode::{Mode, ModeKind};
use super::open_game::{OpenGame, SaveState};
use super::permissions::Permissions;
use super::remote::Remote;
use super::reviewer::Reviewed;
use super::rolling::Rolling;
use super::stuck_turns::StuckTurns;
use super::workers::Workers;
use crate::event::Event;
use crate::intent::Intent;
use crate::job::Wake;
use crate::options::Options;
use crate::refusal::Refusal;

/// Owns the game, and is the only thing that changes it. A call that is refused changes nothing.
pub struct Session {
    /// Comes before the computers, whose programs cannot end while its search goes on.
    pub(super) mode: Mode,
    pub(super) game: OpenGame,
    pub(super) clock: Clock,
    pub(super) computers: Computers,
    pub(super) workers: Workers,
    pub(super) engine: EngineChoice,
    pub(super) stuck_turns: StuckTurns,
    pub(super) rolling: Rolling,
    pub(super) remote: Option<Remote>,
    pub(super) has_ended_remotely: bool,
    /// A guest's act, on its way out.
    pub(super) outgoing: Option<Act>,
    pub(super) unsent: Option<UnsentMoves>,
    pub(super) revision: u64,
    pub(super) tree_revision: u64,
    pub(super) output: SessionOutput,
}

/// A guest's moves that are shown before the host has them.
pub struct UnsentMoves {
    pub words: Vec<String>,
    /// The game with them played, as it stood at this revision.
    pub table: Table,
    pub revision: u64,
}

/// What the session leaves for the controller to pass on.
#[derive(Default)]
pub struct SessionOutput {
    pub for_store: Vec<GameWrite>,
    pub for_host: Vec<Change>,
    pub for_view: Vec<Event>,
    pub learnt: Vec<Learning>,
    pub review_tasks: Vec<ReviewTask>,
    /// One that is too slow to be made here.
    pub slow_change: Option<Change>,
}

impl Session {
    pub fn new(options: &Options, wake: Wake) -> Self {
        let entry = Entry::new(Table::default(), Facts::default());
        let for_store = vec![GameWrite::Open(Layer::Game, entry.clone().into())];
        let analysis_file = options.folders.as_ref().map(|folders| folders.for_store().analysis());
        Self {
            mode: Mode::default(),
            game: OpenGame::new(entry),
            clock: Clock::default(),
            computers: Computers::default(),
            workers: Workers::new(wake, options.pace, options.seed),
            engine: EngineChoice {
                store: analysis_file.map(AnalysisStore::at).unwrap_or_default(),
                program: None,
            },
            stuck_turns: if options.ends_stuck_turns { StuckTurns::End } else { StuckTurns::Wait },
            rolling: if options.waits_for_rolls {
                Rolling::ByHand { rolled_turn: None }
            } else {
                Rolling::Automatic
            },
            remote: None,
            has_ended_remotely: false,
            outgoing: None,
            unsent: None,
            revision: 0,
            tree_revision: 0,
            output: SessionOutput { for_store, ..SessionOutput::default() },
        }
    }

    /// The game, whatever lies on top of it.
    pub fn game(&self) -> &Table {
        self.game.table()
    }

    pub fn shown(&self) -> &Table {
        match &self.mode {
            Mode::Play { .. } => self.game_with_unsent(),
            Mode::Study { .. } => self.game.table(),
            Mode::Practice { practice, .. } => practice.table(),
            Mode::Edit(editor) => editor.table(),
            Mode::Explore(table) => table,
            Mode::Guess(guessing) => guessing.table(),
            Mode::Drill(drill) => drill.table(),
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn permissions(&self) -> Permissions<'_> {
        Permissions {
            table: self.shown(),
            mode: &self.mode,
            pause: self.game.pause(),
            remote: self.remote(),
            ended_remote: self.remote.as_ref().filter(|_| self.has_ended_remotely),
            awaits_roll: self.awaits_roll(),
            has_deleted_line: self.game.has_deleted_line(),
        }
    }

    pub fn permits(&self, intent: Intent) -> Result<(), Refusal> {
        self.permissions().check(intent)
    }

    pub fn stuck_turns(&self) -> StuckTurns {
        self.stuck_turns
    }

    pub fn running_clock(&self) -> Option<usize> {
        self.clock.running_seat()
    }

    pub fn analysis_store(&self) -> &AnalysisStore {
        &self.engine.store
    }

    pub fn tree_revision(&self) -> u64 {
        self.tree_revision
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.game.reviewed().filter(|_| self.shows_game())
    }

    /// The review that is ready, or the first findings of the one under way.
    pub fn findings(&self) -> Option<&Reviewed> {
        self.reviewed().or_else(|| self.mode.engine_jobs()?.reviewer.first_findings())
    }

    pub fn plain_review(&self) -> Option<&PlainReview> {
        let ready = self.reviewed().map(|reviewed| &reviewed.plain);
        ready.or_else(|| self.mode.engine_jobs()?.reviewer.plain())
    }

    /// Of the review that is ready, or of the one under way.
    pub fn reviewed_line(&self) -> Option<&[NodeId]> {
        let under_way = self.mode.engine_jobs()?.reviewer.line();
        under_way.or(self.game.reviewed().map(|reviewed| &reviewed.line[..]))
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn facts(&self) -> &Facts {
        self.game.facts()
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.facts().file.as_ref().map(FileLink::path)
    }

    /// Whether the user has changed what came from a file, or has set up a position, and might look for that work in the wrong place.
    pub fn has_work_beside_its_source(&self) -> bool {
        let facts = self.facts();
        let has_source = facts.file.is_some() || facts.standing == store::Standing::Imported;
        (has_source && facts.is_unsaved) || self.has_edited_position()
    }

    pub fn has_edited_position(&self) -> bool {
        self.mode
            .editor()
            .is_some_and(|editor| editor.can_undo() && editor.table().game().has_moves())
    }

    pub fn save_state(&self) -> SaveState {
        self.game.save_state()
    }

    pub fn has_just_deleted_line(&self) -> bool {
        self.shows_game() && self.game.has_just_deleted_line()
    }

    pub fn has_just_merged(&self) -> bool {
        self.shows_game() && self.game.has_just_merged()
    }

    /// A copy of the game with the review's grades after its moves.
    pub fn game_with_grades(&self) -> Table {
        let signs = self.game.reviewed().into_iter().flat_map(Reviewed::signs);
        self.game().clone().with_signs(signs)
    }

    pub fn shown_with_grades(&self) -> Table {
        if self.shows_game() { self.game_with_grades() } else { self.shown().clone() }
    }

    /// False while another board lies on top of it.
    pub fn shows_game(&self) -> bool {
        matches!(self.mode.kind(), ModeKind::Play | ModeKind::Study)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.output.for_view)
    }

    pub fn take_learnt(&mut self) -> Vec<Learning> {
        std::mem::take(&mut self.output.learnt)
    }

    pub fn take_review_tasks(&mut self) -> Vec<ReviewTask> {
        std::mem::take(&mut self.output.review_tasks)
    }

    pub fn take_writes(&mut self) -> Vec<GameWrite> {
        if !self.game.can_put_off_update(self.running_clock().is_some()) {
            self.queue_update();
        }
        std::mem::take(&mut self.output.for_store)
    }

    pub(super) fn queue_update(&mut self) {
        self.output.for_store.extend(self.game.take_update().map(GameWrite::Update));
    }

    pub fn tell(&mut self, event: Event) {
        self.output.for_view.push(event);
    }
}
