use std::collections::BTreeSet;
use std::iter::successors;

use crate::node::{NodeId, Nodes};

/// The most moves that a record holds, variations included.
pub const MAX_MOVES: usize = 25_000_000;
/// The most moves that one line of a game has.
pub const MAX_LINE_MOVES: usize = 1_000_000;

/// The record already holds [`MAX_MOVES`] moves, or the line [`MAX_LINE_MOVES`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a record holds at most {MAX_MOVES} moves, and {MAX_LINE_MOVES} in a line")]
pub struct RecordFull;

/// A tree of moves with comments. A node's first child continues its line; the others are
/// variations. The tree is one flat list, so that no operation recurses. A copy is cheap, since
/// it shares what neither has changed.
#[derive(Debug, Clone)]
pub struct Record<M> {
    pub(crate) nodes: Nodes<M>,
    /// The first moves of deleted lines. Their nodes stay in the list, so that the others keep their names.
    deleted: BTreeSet<NodeId>,
    deleted_moves: usize,
}

impl<M: Copy> Default for Record<M> {
    fn default() -> Self {
        Self { nodes: Nodes::new(), deleted: BTreeSet::new(), deleted_moves: 0 }
    }
}

/// What the positions of a record are called in one that [`Record::filter_map`] made from it.
#[derive(Debug, Clone)]
pub struct Renaming(Vec<Option<NodeId>>);

impl Renaming {
    /// A position whose move was left out counts as the one before it.
    pub fn new_name(&self, old: NodeId) -> Option<NodeId> {
        *self.0.get(old.index())?
    }

    /// The position after the same move.
    pub fn old_name(&self, new: NodeId) -> Option<NodeId> {
        self.0.iter().position(|&name| name == Some(new)).map(NodeId::at)
    }
}

impl<M: Copy> Record<M> {
    /// The number of moves, variations included.
    pub fn len(&self) -> usize {
        self.nodes.len() - 1 - self.deleted_moves
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a move as the last continuation from `parent`, without checking that it is legal.
    pub fn append(&mut self, parent: NodeId, played: M) -> Result<NodeId, RecordFull> {
        if self.len() >= MAX_MOVES {
            return Err(RecordFull);
        }
        let id = self.nodes.push(parent, Some(played));
        self.nodes.link_last(id);
        Ok(id)
    }

    /// Makes `id` the first continuation from its parent.
    pub fn promote(&mut self, id: NodeId) {
        let is_later = |parent| self.first_child(parent) != Some(id);
        if self.parent(id).is_some_and(is_later) && !self.deleted.contains(&id) {
            self.nodes.unlink(id);
            self.nodes.link_first(id);
        }
    }

    /// The move that led to `id`; none for the start.
    pub fn played(&self, id: NodeId) -> Option<M> {
        self.nodes.get(id).played
    }

    /// The position before `id`; none for the start.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::START).then(|| self.nodes.get(id).parent)
    }

    /// The continuations from `id`, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The next alternative to the move that led to `id`.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let last = self.nodes.get(self.parent(id)?).last_child?;
        (id != last).then(|| self.nodes.get(id).next_in_ring)
    }

    /// The positions after `id`, always taking the first continuation.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&id| self.first_child(id))
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = M> {
        self.continuation(NodeId::START).filter_map(|id| self.played(id))
    }

    /// Every position, depth first with the main line first.
    pub fn positions(&self) -> impl Iterator<Item = NodeId> {
        self.positions_from(NodeId::START).map(|(id, _)| id)
    }

    /// `root` and all that follows it, in the same order, each with its number of moves from `root`.
    pub fn positions_from(&self, root: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some((root, 0)), |&(mut id, mut depth)| {
            if let Some(child) = self.first_child(id) {
                return Some((child, depth + 1));
            }
            while depth > 0 {
                if let Some(sibling) = self.next_sibling(id) {
                    return Some((sibling, depth));
                }
                (id, depth) = (self.parent(id)?, depth - 1);
            }
            None
        })
    }

    /// The position that was added last, whether or not it has been deleted since.
    pub fn newest(&self) -> NodeId {
        NodeId::at(self.nodes.len() - 1)
    }

    /// Whether the record has the position, and it has not been deleted.
    pub fn contains(&self, id: NodeId) -> bool {
        let mut upwards = successors(Some(id), |&id| self.parent(id));
        id <= self.newest()
            && (self.deleted.is_empty() || upwards.all(|id| !self.deleted.contains(&id)))
    }

    /// The same tree with other moves, in which the positions keep their names. `convert` also
    /// gets the new move before, and whether a move follows.
    pub fn map<N: Copy>(self, convert: impl Fn(M, Option<N>, bool) -> N) -> Record<N> {
        let Self { nodes, deleted, deleted_moves } = self;
        Record { nodes: nodes.map(convert), deleted, deleted_moves }
    }

    /// The same tree with other moves. Where a move is left out, what follows it and its notes go
    /// to the position before it. The new names stay the same while this record only grows.
    pub fn filter_map<N: Copy>(
        &self,
        convert: impl Fn(NodeId, M) -> Option<N>,
    ) -> (Record<N>, Renaming) {
        let converted = |id| convert(id, self.played(id)?);
        let mut copy = Record::default();
        let mut names: Vec<Option<NodeId>> = Vec::with_capacity(self.nodes.len());
        for old in self.nodes.ids() {
            let parent = self.parent(old).map_or(Some(NodeId::START), |id| names[id.index()]);
            let new = parent.filter(|_| !self.deleted.contains(&old)).map(|parent| {
                converted(old).map_or(parent, |played| copy.nodes.push(parent, Some(played)))
            });
            if let Some(new) = new {
                copy.add_notes(new, self, old);
            }
            names.push(new);
        }
        for old in self.positions().filter(|&old| converted(old).is_some()) {
            if let Some(new) = names[old.index()] {
                copy.nodes.link_last(new);
            }
        }
        (copy, Renaming(names))
    }

    /// Removes the move that led to `id`, and all that follows it.
    pub(crate) fn delete(&mut self, id: NodeId) {
        self.deleted_moves += self.positions_from(id).count();
        self.nodes.unlink(id);
        self.deleted.insert(id);
    }

    fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.get(id).last_child.map(|last| self.nodes.get(last).next_in_ring)
    }
}
