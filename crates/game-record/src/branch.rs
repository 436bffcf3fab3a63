//! A part of a record that is taken out, and can be put back.

use crate::game::{Game, PlayError};
use crate::merge::merge_text;
use crate::node::NodeId;
use crate::notes::Label;
use crate::position::Position;
use crate::record::Record;
use crate::sign::Sign;

/// A move and all that follows it. It shares the nodes of the record that it is from.
#[derive(Debug, Clone)]
pub struct Branch<M> {
    /// How many alternatives came before its first move.
    pub rank: usize,
    record: Record<M>,
    first: NodeId,
}

/// One move of a [`Branch`], with its notes.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub struct BranchMove<M> {
    /// How many moves of the branch lead up to it.
    pub depth: usize,
    pub played: M,
    pub comment: String,
    pub labels: Vec<Label>,
    pub sign: Option<Sign>,
}

impl<M: Copy> Branch<M> {
    /// Reads what [`moves`](Self::moves) gives. None if they make no tree.
    pub fn from_moves(rank: usize, moves: Vec<BranchMove<M>>) -> Option<Self> {
        let (mut record, mut path) = (Record::default(), vec![NodeId::START]);
        for step in moves {
            let id = record.append(*path.get(step.depth)?, step.played).ok()?;
            record.set_comment(id, step.comment);
            record.set_labels(id, step.labels);
            record.set_sign(id, step.sign);
            path.truncate(step.depth + 1);
            path.push(id);
        }
        let first = record.children(NodeId::START).next()?;
        Some(Self { rank, record, first })
    }

    /// Depth first, with the main continuation first.
    pub fn moves(&self) -> impl Iterator<Item = BranchMove<M>> {
        let record = &self.record;
        record.positions_from(self.first).map_while(|(id, depth)| {
            Some(BranchMove {
                depth,
                played: record.played(id)?,
                comment: record.comment(id).unwrap_or_default().into(),
                labels: record.labels(id),
                sign: record.sign(id),
            })
        })
    }

    /// Whether it has more moves than `count`. It looks no further.
    pub fn is_larger_than(&self, count: usize) -> bool {
        self.record.positions_from(self.first).nth(count).is_some()
    }
}

impl<M: Copy + PartialEq> PartialEq for Branch<M> {
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank && self.moves().eq(other.moves())
    }
}

impl<P: Position> Game<P> {
    /// What [`delete`](Self::delete) would remove.
    pub fn branch(&self) -> Branch<P::Move> {
        let (record, first) = (self.record().clone(), self.current());
        Branch { rank: record.rank(first), record, first }
    }

    /// Adds a branch at the position, and goes to its first move. Notes that have been made on the
    /// same moves since are kept. After an error, the moves before the refused one stay.
    pub fn graft(&mut self, branch: &Branch<P::Move>) -> Result<(), PlayError<P::Refusal>> {
        let ply = self.ply();
        let mut first: Option<NodeId> = None;
        for step in branch.moves() {
            self.go_to(ply.saturating_add(step.depth).min(self.ply()));
            self.play_aside(step.played)?;
            let id = self.current();
            first.get_or_insert(id);
            let newer = self.record().comment(id).unwrap_or_default();
            self.set_comment(merge_text("", newer, &step.comment));
            if self.record().labels(id).is_empty() {
                self.set_labels(step.labels);
            }
            self.set_sign(id, self.record().sign(id).or(step.sign));
        }
        if let Some(first) = first {
            self.set_rank(first, branch.rank);
            self.go_to_node(first);
        }
        Ok(())
    }
}
