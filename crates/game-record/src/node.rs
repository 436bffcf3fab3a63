//! A record's nodes, in pages that copies of the record share until one of them changes a page.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use crate::Sign;
use crate::notes::SlotTexts;

const PAGE_NODES: usize = 1024;

/// A position in a [`Record`](crate::Record). It has meaning only in the record that gave it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move.
    pub const START: Self = Self(NonZeroU32::MIN);

    pub(crate) fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// Its place in its page.
    pub(crate) fn slot(self) -> u16 {
        (self.index() % PAGE_NODES) as u16
    }
}

/// The continuations from a position make a ring, so that one link leads to the last and the first.
#[derive(Debug, Clone)]
pub(crate) struct Node<M> {
    pub played: Option<M>,
    pub parent: NodeId,
    pub last_child: Option<NodeId>,
    pub next_in_ring: NodeId,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct PageNotes {
    pub comments: SlotTexts,
    pub labels: SlotTexts,
    pub signs: BTreeMap<u16, Sign>,
}

#[derive(Debug, Clone)]
struct Page<M> {
    nodes: Vec<Node<M>>,
    notes: PageNotes,
}

/// Always holds the start. A node comes after its parent.
#[derive(Debug, Clone)]
pub(crate) struct Nodes<M> {
    pages: Vec<Arc<Page<M>>>,
    len: usize,
}

impl<M: Copy> Nodes<M> {
    pub fn new() -> Self {
        let mut nodes = Self { pages: Vec::new(), len: 0 };
        nodes.push(NodeId::START, None);
        nodes
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The oldest first.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<M> {
        (0..self.len).map(NodeId::at)
    }

    /// Adds a node that its parent does not yet link to.
    pub fn push(&mut self, parent: NodeId, played: Option<M>) -> NodeId {
        let id = NodeId::at(self.len);
        if id.slot() == 0 {
            // Most games never fill their first page.
            let nodes = Vec::with_capacity(if self.pages.is_empty() { 1 } else { PAGE_NODES });
            self.pages.push(Arc::new(Page { nodes, notes: PageNotes::default() }));
        }
        self.page_mut(id).nodes.push(Node { played, parent, last_child: None, next_in_ring: id });
        self.len += 1;
        id
    }

    /// Makes `id` the last continuation from its parent.
    pub fn link_last(&mut self, id: NodeId) {
        let parent = self.get(id).parent;
        let first = match self.get_mut(parent).last_child.replace(id) {
            Some(last) => std::mem::replace(&mut self.get_mut(last).next_in_ring, id),
            None => id,
        };
        self.get_mut(id).next_in_ring = first;
    }

    /// Makes `id` the first continuation from its parent.
    pub fn link_first(&mut self, id: NodeId) {
        let parent = self.get(id).parent;
        let last = self.get(parent).last_child.unwrap_or(id);
        self.link_last(id);
        self.get_mut(parent).last_child = Some(last);
    }

    /// Takes `id` out of its parent's continuations.
    pub fn unlink(&mut self, id: NodeId) {
        let Node { parent, next_in_ring: after, .. } = *self.get(id);
        let mut before = after;
        while self.get(before).next_in_ring != id {
            before = self.get(before).next_in_ring;
        }
        self.get_mut(before).next_in_ring = after;
        if self.get(parent).last_child == Some(id) {
            self.get_mut(parent).last_child = (before != id).then_some(before);
        }
    }

    pub fn get(&self, id: NodeId) -> &Node<M> {
        &self.pages[id.index() / PAGE_NODES].nodes[usize::from(id.slot())]
    }

    pub fn notes(&self, id: NodeId) -> Option<&PageNotes> {
        self.pages.get(id.index() / PAGE_NODES).map(|page| &page.notes)
    }

    /// None if there is no such node.
    pub fn notes_mut(&mut self, id: NodeId) -> Option<&mut PageNotes> {
        (id.index() < self.len).then(|| &mut self.page_mut(id).notes)
    }

    pub fn all_notes(&self) -> impl Iterator<Item = &PageNotes> {
        self.pages.iter().map(|page| &page.notes)
    }

    /// Frees each page as it goes, so that the tree is never in memory twice. `convert` also gets
    /// the parent's new move, and whether the node has a continuation.
    pub fn map<N: Copy>(self, convert: impl Fn(M, Option<N>, bool) -> N) -> Nodes<N> {
        let mut mapped = Nodes { pages: Vec::with_capacity(self.pages.len()), len: 0 };
        for page in self.pages {
            let Page { nodes, notes } = Arc::unwrap_or_clone(page);
            let first = NodeId::at(mapped.len);
            for Node { played, parent, last_child, next_in_ring } in nodes {
                let played = played
                    .map(|played| convert(played, mapped.get(parent).played, last_child.is_some()));
                let id = mapped.push(parent, played);
                *mapped.get_mut(id) = Node { played, parent, last_child, next_in_ring };
            }
            mapped.page_mut(first).notes = notes;
        }
        mapped
    }

    fn get_mut(&mut self, id: NodeId) -> &mut Node<M> {
        &mut self.page_mut(id).nodes[usize::from(id.slot())]
    }

    fn page_mut(&mut self, id: NodeId) -> &mut Page<M> {
        Arc::make_mut(&mut self.pages[id.index() / PAGE_NODES])
    }
}
