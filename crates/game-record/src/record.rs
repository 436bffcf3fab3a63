use std::collections::BTreeMap;
use std::iter::successors;

/// The most moves that a record holds, variations included.
pub const MAX_MOVES: usize = 1_000_000;

/// The record already holds [`MAX_MOVES`] moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a record holds at most {MAX_MOVES} moves")]
pub struct RecordFull;

/// A position in a [`Record`]. It has meaning only in the record that gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const START: Self = Self(0);

    /// The start is nobody's child or sibling, so in a link it means "none".
    fn linked(self) -> Option<Self> {
        (self != Self::START).then_some(self)
    }
}

#[derive(Debug, Clone)]
struct Node<M> {
    played: Option<M>,
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
}

impl<M> Node<M> {
    fn leaf(played: Option<M>, parent: NodeId) -> Self {
        let none = NodeId::START;
        Self { played, parent, first_child: none, last_child: none, next_sibling: none }
    }
}

/// A tree of moves with comments. A node's first child continues its line; the others are
/// variations. The tree is one flat list, so that no operation recurses.
#[derive(Debug, Clone)]
pub struct Record<M> {
    nodes: Vec<Node<M>>,
    comments: BTreeMap<NodeId, String>,
}

impl<M> Default for Record<M> {
    fn default() -> Self {
        Self { nodes: vec![Node::leaf(None, NodeId::START)], comments: BTreeMap::new() }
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
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::leaf(Some(played), parent));
        match self.node(parent).last_child.linked() {
            Some(last) => self.node_mut(last).next_sibling = id,
            None => self.node_mut(parent).first_child = id,
        }
        self.node_mut(parent).last_child = id;
        Ok(id)
    }

    /// Makes `id` the first continuation from its parent.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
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

    /// The comment on a position.
    pub fn comment(&self, id: NodeId) -> Option<&str> {
        self.comments.get(&id).map(String::as_str)
    }

    /// Sets the comment on a position; an empty text removes it.
    pub fn set_comment(&mut self, id: NodeId, text: String) {
        if text.is_empty() {
            self.comments.remove(&id);
        } else {
            self.comments.insert(id, text);
        }
    }

    /// The next alternative to the move that led to `id`.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.linked()
    }

    pub(crate) fn contains(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.nodes.len()
    }

    /// A copy without `doomed` and what follows it, and the copy's name for `kept`.
    pub(crate) fn without(&self, doomed: NodeId, kept: NodeId) -> (Self, NodeId) {
        let (mut copy, mut renamed) = (Self::default(), NodeId::START);
        let mut open = vec![(NodeId::START, NodeId::START)];
        while let Some((old, new)) = open.pop() {
            copy.set_comment(new, self.comment(old).unwrap_or_default().into());
            if old == kept {
                renamed = new;
            }
            let children = self.children(old).filter(|&child| child != doomed);
            open.extend(
                children
                    .filter_map(|child| Some((child, copy.append(new, self.played(child)?).ok()?))),
            );
        }
        (copy, renamed)
    }

    fn node(&self, id: NodeId) -> &Node<M> {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node<M> {
        &mut self.nodes[id.0 as usize]
    }
}
