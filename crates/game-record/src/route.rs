//! Naming a position without its [`NodeId`], which holds only in one record.

use std::iter::successors;

use crate::node::NodeId;
use crate::record::Record;

/// The way from one position to another, in any record of the same shape. It is short to store,
/// and takes time in proportion to the distance.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route {
    /// Moves to take back.
    pub back: usize,
    /// Moves to make after that.
    pub forward: usize,
    /// Where those leave the first continuation: after how many of them, and by which continuation.
    pub turns: Vec<(usize, usize)>,
}

impl<M: Copy> Record<M> {
    /// The shortest way between two positions.
    pub fn route(&self, mut from: NodeId, mut to: NodeId) -> Route {
        let mut back = 0;
        let mut choices = Vec::new();
        // A position is newer than those before it, so the newer one cannot be where the ways meet.
        while from != to {
            if from > to {
                from = self.parent(from).unwrap_or(NodeId::START);
                back += 1;
            } else {
                choices.push(self.rank(to));
                to = self.parent(to).unwrap_or(NodeId::START);
            }
        }
        let turns = choices.iter().rev().copied().enumerate().filter(|&(_, rank)| rank > 0);
        Route { back, forward: choices.len(), turns: turns.collect() }
    }

    /// None if the record has no such way.
    pub fn follow(&self, from: NodeId, route: &Route) -> Option<NodeId> {
        let mut node = successors(Some(from), |&id| self.parent(id)).nth(route.back)?;
        let mut turns = route.turns.iter().peekable();
        for made in 0..route.forward {
            let rank = turns.next_if(|&&(at, _)| at == made).map_or(0, |&(_, rank)| rank);
            node = self.children(node).nth(rank)?;
        }
        Some(node)
    }

    /// How many alternatives come before the move that led to `id`.
    pub fn rank(&self, id: NodeId) -> usize {
        let parent = self.parent(id).unwrap_or(NodeId::START);
        self.children(parent).position(|child| child == id).unwrap_or(0)
    }

    /// The moves from the start to a position.
    pub fn moves_to(&self, id: NodeId) -> Vec<M> {
        let upwards = successors(Some(id), |&id| self.parent(id));
        let mut moves: Vec<_> = upwards.filter_map(|id| self.played(id)).collect();
        moves.reverse();
        moves
    }

    /// The position after as many of these moves as the record has.
    pub fn find(&self, moves: &[M]) -> NodeId
    where
        M: PartialEq,
    {
        let mut node = NodeId::START;
        for &played in moves {
            match self.children(node).find(|&child| self.played(child) == Some(played)) {
                Some(child) => node = child,
                None => break,
            }
        }
        node
    }
}
