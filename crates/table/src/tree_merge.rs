//! Adding the lines and notes of other games to a tree.

use bondesjakk_core::NodeId;
use club::Move;
use game_record::{Cancelled, Position as _, Record, RecordFull, WalkProgress};

use crate::game::Game;
use crate::main_line::MainLine;
use crate::studied::known_way_to;
use crate::table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MergeError {
    /// One of the two is a race.
    NotFive,
    /// The size or the winning length differs.
    OtherBoard,
    /// The marks that are set up before the first move differ.
    OtherStart,
    Full,
    Cancelled,
}

impl From<RecordFull> for MergeError {
    fn from(_: RecordFull) -> Self {
        Self::Full
    }
}

impl From<Cancelled> for MergeError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MergeReport {
    pub games: usize,
    /// Those on the board.
    pub new_moves: usize,
    /// The same, with swaps, offers and resignations.
    pub new_steps: usize,
    /// The positions that were there already, and got new notes.
    pub annotated: usize,
    /// The lines that stop at a move which the tree's rule does not allow.
    pub cut_lines: usize,
}

/// The tree keeps its rule, its players, its main line and the names of its positions.
pub struct TreeMerge {
    table: Table,
    record: Record<Move>,
    position: club::Position,
    /// The steps that have led to `position`.
    steps: Vec<Move>,
    report: MergeReport,
}

impl TreeMerge {
    pub fn new(table: Table) -> Result<Self, MergeError> {
        let game = table.game().club_game().ok_or(MergeError::NotFive)?;
        let (record, position) = (game.record().clone(), game.start());
        Ok(Self { table, record, position, steps: Vec::new(), report: MergeReport::default() })
    }

    /// Gives the position where the added game's main line ends.
    pub fn add(&mut self, other: &Table, progress: &WalkProgress) -> Result<NodeId, MergeError> {
        let game = other.game().club_game().ok_or(MergeError::NotFive)?;
        self.go_back_to(0);
        check_start(self.position.board(), game.start().board())?;
        let has_same_opening = game.position().rules().opening == self.position.rules().opening;
        let (added, newest) = (game.record(), self.record.newest());
        // For each position on the way to the latest: our name for it, and our steps to it.
        let mut path: Vec<Option<(NodeId, usize)>> = Vec::new();
        let (mut end, mut is_main_line) = (NodeId::START, true);
        for (done, (id, depth)) in added.positions_from(NodeId::START).enumerate() {
            progress.step(done, added.len())?;
            is_main_line &= depth == path.len();
            path.truncate(depth);
            let reached = match (path.last(), added.played(id)) {
                (Some(None), _) => None,
                (Some(&Some((parent, steps))), Some(played)) => {
                    self.go_back_to(steps);
                    let reached = self.follow(parent, played, has_same_opening)?;
                    self.report.cut_lines += usize::from(reached.is_none() && !played.breaks_off());
                    reached
                }
                _ => Some(NodeId::START),
            };
            if let Some(own) = reached {
                let has_new_notes = self.record.absorb_notes(own, added, id);
                self.report.annotated += usize::from(has_new_notes && own <= newest);
                end = if is_main_line { own } else { end };
            }
            path.push(reached.map(|own| (own, self.steps.len())));
        }
        self.report.games += 1;
        Ok(end)
    }

    /// The table stands where it stood.
    pub fn finish(mut self) -> (Table, MergeReport) {
        self.go_back_to(0);
        let Self { mut table, record, position, mut report, .. } = self;
        if let Game::Five(game) = &mut table.game {
            report.new_steps = record.len() - game.record().len();
            let (line_end, ply) = (game.line().last().copied(), game.ply());
            *game = club::Game::from_legal(position, record, line_end.unwrap_or(NodeId::START));
            game.go_to(ply);
        }
        table.main_line = MainLine::of(&table.game);
        (table, report)
    }

    /// None if the rules refuse the move. Of another opening rule's steps, only the marks count.
    fn follow(
        &mut self,
        from: NodeId,
        played: Move,
        has_same_opening: bool,
    ) -> Result<Option<NodeId>, RecordFull> {
        if has_same_opening {
            return self.step(from, played);
        }
        let Some(played) = played.on_board().map(Move::from) else { return Ok(Some(from)) };
        if self.position.stage().is_none() {
            return self.step(from, played);
        }
        let known = played.cell().and_then(|cell| known_way_to(&self.record, from, cell));
        let steps = known.unwrap_or_else(|| match self.position.check(played) {
            Ok(()) => vec![played],
            Err(_) => vec![Move::Waive { swap: false }, played],
        });
        let mut here = Some(from);
        for step in steps {
            let Some(from) = here else { break };
            here = self.step(from, step)?;
        }
        Ok(here)
    }

    fn step(&mut self, from: NodeId, played: Move) -> Result<Option<NodeId>, RecordFull> {
        // What is a foul under one rule is a plain mark under another.
        let other_reading = match played {
            Move::Place(cell) => Some(Move::Foul(cell)),
            Move::Foul(cell) => Some(Move::Place(cell)),
            _ => None,
        };
        let mut readings = [played].into_iter().chain(other_reading);
        let Some(made) = readings.find(|&reading| self.position.play(reading).is_ok()) else {
            return Ok(None);
        };
        self.steps.push(made);
        let known = self.record.children(from).find(|&id| self.record.played(id) == Some(made));
        self.report.new_moves += usize::from(known.is_none() && made.cell().is_some());
        known.map_or_else(|| self.record.append(from, made), Ok).map(Some)
    }

    fn go_back_to(&mut self, steps: usize) {
        self.steps.drain(steps..).rev().for_each(|made| self.position.take_back(made));
    }
}

fn check_start(
    own: &bondesjakk_core::Position,
    other: &bondesjakk_core::Position,
) -> Result<(), MergeError> {
    let board = |start: &bondesjakk_core::Position| (start.setup().size(), start.setup().length());
    if board(own) != board(other) {
        Err(MergeError::OtherBoard)
    } else if (own.board(), own.to_move()) != (other.board(), other.to_move()) {
        Err(MergeError::OtherStart)
    } else {
        Ok(())
    }
}
