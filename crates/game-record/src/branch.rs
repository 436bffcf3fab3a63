//! A part of a record that is taken out, and can be put back.

use crate::game::{Game, PlayError, Position};
use crate::merge::merge_text;
use crate::node::{Label, NodeId};
use crate::sign::Sign;

/// A move and all that follows it.
#[derive(Debug, Clone, PartialEq)]
pub struct Branch<M> {
    /// How many alternatives came before its first move.
    pub rank: usize,
    /// Depth first, with the main continuation first.
    pub moves: Vec<BranchMove<M>>,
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

impl<P: Position> Game<P> {
    /// What [`delete`](Self::delete) would remove.
    pub fn branch(&self) -> Branch<P::Move> {
        let record = self.record();
        let mut moves = Vec::new();
        let mut open = vec![(self.current(), 0)];
        while let Some((id, depth)) = open.pop() {
            let Some(played) = record.played(id) else { break };
            moves.push(BranchMove {
                depth,
                played,
                comment: record.comment(id).unwrap_or_default().into(),
                labels: record.labels(id).into(),
                sign: record.sign(id),
            });
            open.extend(record.next_sibling(id).filter(|_| depth > 0).map(|next| (next, depth)));
            open.extend(record.children(id).next().map(|child| (child, depth + 1)));
        }
        Branch { rank: record.rank(self.current()), moves }
    }

    /// Adds a branch at the position, and goes to its first move. Notes that have been made on the
    /// same moves since are kept. After an error, the moves before the refused one stay.
    pub fn graft(&mut self, branch: &Branch<P::Move>) -> Result<(), PlayError<P::Refusal>> {
        let ply = self.ply();
        let mut first: Option<NodeId> = None;
        for step in &branch.moves {
            self.go_to(ply.saturating_add(step.depth).min(self.ply()));
            self.play_aside(step.played)?;
            let id = self.current();
            first.get_or_insert(id);
            let newer = self.record().comment(id).unwrap_or_default();
            self.set_comment(merge_text("", newer, &step.comment));
            if self.record().labels(id).is_empty() {
                self.set_labels(step.labels.clone());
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
