//! A record's nodes, in pages that copies of the record share until one of them changes a page.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Sign;

const PAGE_NODES: usize = 1024;

/// A position in a [`Record`](crate::Record). It has meaning only in the record that gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const START: Self = Self(0);

    /// The start is nobody's child or sibling, so in a link it means "none".
    pub(crate) fn linked(self) -> Option<Self> {
        (self != Self::START).then_some(self)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A short text on one place of the board, in one position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    /// In the game's own notation.
    pub place: String,
    /// What stands there.
    pub text: String,
}

impl Label {
    /// `text` on `place`.
    pub fn new(place: String, text: String) -> Self {
        Self { place, text }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Node<M> {
    pub played: Option<M>,
    pub parent: NodeId,
    pub first_child: NodeId,
    pub last_child: NodeId,
    pub next_sibling: NodeId,
}

#[derive(Debug, Clone)]
pub(crate) struct Page<M> {
    nodes: Vec<Node<M>>,
    pub comments: BTreeMap<NodeId, Arc<str>>,
    pub labels: BTreeMap<NodeId, Arc<[Label]>>,
    pub signs: BTreeMap<NodeId, Sign>,
}

impl<M> Page<M> {
    fn starting_with(played: Option<M>, parent: NodeId) -> Self {
        let nodes = vec![Node::leaf(played, parent)];
        Self { nodes, comments: BTreeMap::new(), labels: BTreeMap::new(), signs: BTreeMap::new() }
    }
}

impl<M> Node<M> {
    fn leaf(played: Option<M>, parent: NodeId) -> Self {
        let none = NodeId::START;
        Self { played, parent, first_child: none, last_child: none, next_sibling: none }
    }
}

/// Always holds the start. A node comes after its parent.
#[derive(Debug, Clone)]
pub(crate) struct Nodes<M> {
    pages: Vec<Arc<Page<M>>>,
    len: usize,
}

impl<M> Default for Nodes<M> {
    fn default() -> Self {
        Self { pages: vec![Arc::new(Page::starting_with(None, NodeId::START))], len: 1 }
    }
}

impl<M: Copy> Nodes<M> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The oldest first.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<M> {
        (0..self.len as u32).map(NodeId)
    }

    /// Adds a node that its parent does not yet link to.
    pub fn push(&mut self, parent: NodeId, played: M) -> NodeId {
        let id = NodeId(self.len as u32);
        if self.len.is_multiple_of(PAGE_NODES) {
            self.pages.push(Arc::new(Page::starting_with(Some(played), parent)));
        } else {
            self.page_mut(id).nodes.push(Node::leaf(Some(played), parent));
        }
        self.len += 1;
        id
    }

    /// Makes `id` the last continuation from its parent.
    pub fn link(&mut self, id: NodeId) {
        let parent = self.get(id).parent;
        match self.get(parent).last_child.linked() {
            Some(last) => self.get_mut(last).next_sibling = id,
            None => self.get_mut(parent).first_child = id,
        }
        self.get_mut(parent).last_child = id;
    }

    pub fn get(&self, id: NodeId) -> &Node<M> {
        &self.pages[id.index() / PAGE_NODES].nodes[id.index() % PAGE_NODES]
    }

    pub fn get_mut(&mut self, id: NodeId) -> &mut Node<M> {
        &mut self.page_mut(id).nodes[id.index() % PAGE_NODES]
    }

    pub fn page(&self, id: NodeId) -> Option<&Page<M>> {
        self.pages.get(id.index() / PAGE_NODES).map(Arc::as_ref)
    }

    pub fn page_mut(&mut self, id: NodeId) -> &mut Page<M> {
        Arc::make_mut(&mut self.pages[id.index() / PAGE_NODES])
    }
}
