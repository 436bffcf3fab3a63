//! The positions that a proof has looked at. Marks are only ever added, so they form no cycle.

use std::num::NonZeroU32;
use std::ops::Range;

use foldhash::HashMap;

use crate::arena::Square;

pub const DONE: u32 = 1 << 30;
/// In nodes.
const LARGE: usize = 10_000;

/// Estimates of the work left to show that the side to move gets its way, and that it does not.
#[derive(Debug, Clone, Copy)]
pub struct Numbers {
    pub succeed: u32,
    pub fail: u32,
}

impl Numbers {
    pub const SUCCEEDED: Self = Self { succeed: 0, fail: DONE };
    pub const FAILED: Self = Self { succeed: DONE, fail: 0 };
    pub const UNBOUNDED: Self = Self { succeed: DONE, fail: DONE };
}

pub struct Node {
    pub numbers: Numbers,
    /// To the five, once the attacker's win is proved.
    pub plies: u16,
    pub attacking: bool,
    /// Whether there are defences that are listed only when all the others have lost.
    pub has_more: bool,
    /// The likeliest move first.
    pub edges: Range<u32>,
}

impl Node {
    pub fn is_settled(&self) -> bool {
        self.numbers.succeed == 0 || self.numbers.fail == 0
    }

    /// For the attacker.
    pub fn is_won(&self) -> bool {
        (if self.attacking { self.numbers.succeed } else { self.numbers.fail }) == 0
    }

    pub fn edges(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub square: u16,
    /// The square roots of the numbers after the move, until it has been looked at.
    pub guess: [u8; 2],
    /// The root is nobody's child.
    pub child: Option<NonZeroU32>,
}

/// Which moves the attacker may make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Threats to win by fours, of the kinds that games have.
    Threats,
    /// Also those that only a long or contrived chain of fours makes real.
    RareThreats,
    QuietMoves,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    by_key: HashMap<u64, u32>,
    memory: usize,
    pub reach: Reach,
}

impl Tree {
    pub const ROOT: usize = 0;

    pub fn new(memory: usize, reach: Reach) -> Self {
        let by_key = HashMap::default();
        Self { nodes: Vec::new(), edges: Vec::new(), by_key, memory, reach }
    }

    pub fn find(&self, key: u64) -> Option<usize> {
        self.by_key.get(&key).map(|&index| index as usize)
    }

    pub fn add(&mut self, key: u64, node: Node) -> usize {
        self.by_key.insert(key, self.nodes.len() as u32);
        if self.nodes.len() == LARGE {
            // From here on no list is copied, and pages that are never reached cost nothing.
            let _ = self.nodes.try_reserve(self.memory / 2 / size_of::<Node>());
            let _ = self.edges.try_reserve(self.memory / size_of::<Edge>());
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The moves from a node that have been looked at, and the nodes that they lead to.
    pub fn children(&self, index: usize) -> impl Iterator<Item = (Square, usize)> {
        self.edges[self.nodes[index].edges()]
            .iter()
            .filter_map(|edge| Some((edge.square.into(), edge.child?.get() as usize)))
    }

    /// The attacker's quickest proved move.
    pub fn winning_move(&self, index: usize) -> Option<(Square, usize)> {
        let won = self.children(index).filter(|&(_, child)| self.nodes[child].is_won());
        won.min_by_key(|&(_, child)| self.nodes[child].plies)
    }

    pub fn numbers(&self, edge: &Edge) -> Numbers {
        let [succeed, fail] = edge.guess.map(|root| u32::from(root).pow(2));
        edge.child
            .map_or(Numbers { succeed, fail }, |child| self.nodes[child.get() as usize].numbers)
    }

    pub fn begin_again(&mut self, reach: Reach) {
        *self = Self::new(self.memory, reach);
    }

    /// Empties `other`, and may use what it had.
    pub fn inherit_memory(&mut self, other: &mut Self) {
        self.memory += std::mem::replace(other, Self::new(0, other.reach)).memory;
    }

    /// Whether it is settled or full.
    pub fn is_spent(&self) -> bool {
        self.nodes.first().is_some_and(Node::is_settled) || self.is_full()
    }

    pub fn is_full(&self) -> bool {
        // The map doubles as it grows.
        let node_bytes = size_of::<Node>() + 2 * size_of::<(u64, u32)>();
        self.nodes.len() * node_bytes + self.edges.len() * size_of::<Edge>() >= self.memory
    }
}
