use std::iter::successors;

use crate::Sign;
use crate::node::{Label, Node, NodeId, Nodes};

/// The most moves that a record holds, variations included.
pub const MAX_MOVES: usize = 1_000_000;

/// The record already holds [`MAX_MOVES`] moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a record holds at most {MAX_MOVES} moves")]
pub struct RecordFull;

/// A tree of moves with comments. A node's first child continues its line; the others are
/// variations. The tree is one flat list, so that no operation recurses. A copy is cheap, since
/// it shares what neither has changed.
#[derive(Debug, Clone)]
pub struct Record<M> {
    nodes: Nodes<M>,
}

impl<M> Default for Record<M> {
    fn default() -> Self {
        Self { nodes: Nodes::default() }
    }
}

/// What the positions of a record are called in one that [`Record::filter_map`] made from it.
#[derive(Debug, Clone)]
pub struct Renaming(Vec<(NodeId, NodeId)>);

impl Renaming {
    /// A position whose move was left out counts as the one before it.
    pub fn new_name(&self, old: NodeId) -> Option<NodeId> {
        self.0.get(old.index()).map(|&(_, new)| new)
    }

    /// The position after the same move.
    pub fn old_name(&self, new: NodeId) -> Option<NodeId> {
        self.0.iter().find(|names| names.1 == new).map(|&(old, _)| old)
    }
}

impl<M: Copy> Record<M> {
    /// The number of moves, variations included.
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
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
        let id = self.nodes.push(parent, played);
        self.nodes.link(id);
        Ok(id)
    }

    /// Makes `id` the first continuation from its parent.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        if self.node(parent).first_child == id {
            return;
        }
        let Some(before) =
            self.children(parent).find(|&child| self.next_sibling(child) == Some(id))
        else {
            return;
        };
        self.node_mut(before).next_sibling = self.node(id).next_sibling;
        if self.node(parent).last_child == id {
            self.node_mut(parent).last_child = before;
        }
        self.node_mut(id).next_sibling = self.node(parent).first_child;
        self.node_mut(parent).first_child = id;
    }

    /// The move that led to `id`; none for the start.
    pub fn played(&self, id: NodeId) -> Option<M> {
        self.node(id).played
    }

    /// The position before `id`; none for the start.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.linked().map(|id| self.node(id).parent)
    }

    /// The continuations from `id`, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(id).first_child.linked(), |&child| self.next_sibling(child))
    }

    /// The positions after `id`, always taking the first continuation.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.children(id).next()).skip(1)
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = M> {
        self.continuation(NodeId::START).filter_map(|id| self.played(id))
    }

    /// Every position, depth first with the main line first.
    pub fn positions(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::START), |&id| {
            let mut upwards = successors(Some(id), |&id| self.parent(id));
            self.children(id).next().or_else(|| upwards.find_map(|id| self.next_sibling(id)))
        })
    }

    /// The comment on a position.
    pub fn comment(&self, id: NodeId) -> Option<&str> {
        self.nodes.page(id)?.comments.get(&id).map(AsRef::as_ref)
    }

    /// Sets the comment on a position; an empty text removes it.
    pub fn set_comment(&mut self, id: NodeId, text: String) {
        if !self.contains(id) {
            return;
        }
        let comments = &mut self.nodes.page_mut(id).comments;
        if text.is_empty() {
            comments.remove(&id);
        } else {
            comments.insert(id, text.into());
        }
    }

    /// The labels on the board in a position.
    pub fn labels(&self, id: NodeId) -> &[Label] {
        match self.nodes.page(id).and_then(|page| page.labels.get(&id)) {
            Some(labels) => labels,
            None => &[],
        }
    }

    /// Replaces the labels of a position.
    pub fn set_labels(&mut self, id: NodeId, labels: Vec<Label>) {
        if !self.contains(id) {
            return;
        }
        let all = &mut self.nodes.page_mut(id).labels;
        if labels.is_empty() {
            all.remove(&id);
        } else {
            all.insert(id, labels.into());
        }
    }

    /// The sign after the move that led to a position.
    pub fn sign(&self, id: NodeId) -> Option<Sign> {
        self.nodes.page(id)?.signs.get(&id).copied()
    }

    /// Sets or removes the sign after the move that led to a position.
    pub fn set_sign(&mut self, id: NodeId, sign: Option<Sign>) {
        if !self.contains(id) {
            return;
        }
        let signs = &mut self.nodes.page_mut(id).signs;
        match sign {
            Some(sign) => signs.insert(id, sign),
            None => signs.remove(&id),
        };
    }

    /// Adds the comment, labels and sign of a position in another record to those of `id`.
    pub fn add_notes<N: Copy>(&mut self, id: NodeId, other: &Record<N>, other_id: NodeId) {
        if let Some(added) = other.comment(other_id) {
            let text = match self.comment(id) {
                Some(own) => format!("{own}\n{added}"),
                None => added.to_owned(),
            };
            self.set_comment(id, text);
        }
        if !other.labels(other_id).is_empty() {
            self.set_labels(id, [self.labels(id), other.labels(other_id)].concat());
        }
        if let Some(sign) = other.sign(other_id) {
            self.set_sign(id, Some(sign));
        }
    }

    /// The same tree with other moves. Where a move is left out, what follows it and its notes go
    /// to the position before it. The new names stay the same while this record only grows.
    pub fn filter_map<N: Copy>(
        &self,
        convert: impl Fn(NodeId, M) -> Option<N>,
    ) -> (Record<N>, Renaming) {
        let converted = |id| convert(id, self.played(id)?);
        let mut copy = Record::default();
        let mut names: Vec<(NodeId, NodeId)> = Vec::with_capacity(self.nodes.len());
        for old in self.nodes.ids() {
            let parent = self.parent(old).map_or(NodeId::START, |parent| names[parent.index()].1);
            let new = match converted(old) {
                Some(played) => copy.nodes.push(parent, played),
                None => parent,
            };
            copy.add_notes(new, self, old);
            names.push((old, new));
        }
        for old in self.positions() {
            if converted(old).is_some() {
                copy.nodes.link(names[old.index()].1);
            }
        }
        (copy, Renaming(names))
    }

    /// The next alternative to the move that led to `id`.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.linked()
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len()
    }

    /// A copy without `doomed` and what follows it, and the copy's name for `kept`.
    pub(crate) fn without(&self, doomed: NodeId, kept: NodeId) -> (Self, NodeId) {
        let mut copy = Self::default();
        let mut renamed = NodeId::START;
        let mut open = vec![(NodeId::START, NodeId::START)];
        while let Some((old, new)) = open.pop() {
            copy.add_notes(new, self, old);
            if old == kept {
                renamed = new;
            }
            for child in self.children(old).filter(|&child| child != doomed) {
                if let Some(played) = self.played(child)
                    && let Ok(new_child) = copy.append(new, played)
                {
                    open.push((child, new_child));
                }
            }
        }
        (copy, renamed)
    }

    fn node(&self, id: NodeId) -> &Node<M> {
        self.nodes.get(id)
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node<M> {
        self.nodes.get_mut(id)
    }
}
