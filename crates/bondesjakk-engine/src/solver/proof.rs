//! Depth-first proof-number search. Marks are only ever added, so the positions form no cycle.

use std::ops::Range;

use foldhash::HashMap;

use super::Solver;
use super::replies::Expansion;
use crate::arena::Square;

const DONE: u32 = 1 << 30;

/// Estimates of the work left to show that the side to move gets its way, and that it does not.
#[derive(Debug, Clone, Copy)]
struct Numbers {
    succeed: u32,
    fail: u32,
}

pub struct Node {
    numbers: Numbers,
    /// To the five, once the attacker's win is proved.
    pub plies: u32,
    edges: Range<usize>,
}

impl Node {
    pub fn has_failed(&self) -> bool {
        self.numbers.fail == 0
    }

    pub fn has_succeeded(&self) -> bool {
        self.numbers.succeed == 0
    }
}

struct Edge {
    square: u16,
    /// The work that the move is expected to need before it has been looked at.
    prior: u16,
    child: Option<std::num::NonZeroU32>,
}

pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<u64, u32>,
    memory: usize,
}

impl Tree {
    pub fn new(memory: usize) -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), by_key: HashMap::default(), memory }
    }

    pub fn get(&self, key: u64) -> Option<&Node> {
        self.by_key.get(&key).map(|&index| &self.nodes[index as usize])
    }

    /// The moves from a node that have been looked at.
    pub fn children<'a>(&'a self, node: &Node) -> impl Iterator<Item = (Square, &'a Node)> {
        self.edges[node.edges.clone()]
            .iter()
            .filter_map(|edge| Some((edge.square.into(), &self.nodes[edge.child?.get() as usize])))
    }

    fn is_full(&self) -> bool {
        // The lists double as they grow.
        2 * (self.nodes.len() * (size_of::<Node>() + 24) + self.edges.len() * size_of::<Edge>())
            > self.memory
    }

    fn numbers(&self, edge: &Edge) -> Numbers {
        edge.child.map_or(Numbers { succeed: 1, fail: edge.prior.into() }, |child| {
            self.nodes[child.get() as usize].numbers
        })
    }
}

impl Solver<'_> {
    /// Whether the attacker wins; none if a limit came first.
    pub(super) fn prove(&mut self, attacking: bool, plies: u32) -> Option<bool> {
        let root = self.node(attacking, plies);
        self.deepen(root, attacking, plies, Numbers { succeed: DONE, fail: DONE });
        let root = &self.tree.nodes[root];
        (root.has_succeeded() || root.has_failed()).then(|| root.has_succeeded() == attacking)
    }

    /// The node for the board's position.
    fn node(&mut self, attacking: bool, plies: u32) -> usize {
        if let Some(&known) = self.tree.by_key.get(&self.board.key()) {
            return known as usize;
        }
        let is_root = self.tree.nodes.is_empty();
        let expansion = if attacking { self.attacks(plies) } else { self.defences(plies, is_root) };
        let first = self.tree.edges.len();
        let [succeeded, failed] =
            [Numbers { succeed: 0, fail: DONE }, Numbers { succeed: DONE, fail: 0 }];
        let (numbers, plies) = match expansion {
            Expansion::Won(plies) => (if attacking { succeeded } else { failed }, plies),
            Expansion::Refuted => (if attacking { failed } else { succeeded }, 0),
            Expansion::Open { mut moves, at_least } => {
                self.evaluator.rate(&self.board, &mut moves);
                let top = moves.iter().map(|candidate| candidate.logit).fold(f32::MIN, f32::max);
                let edge = |candidate: &crate::eval::Candidate| {
                    let gap = top - candidate.logit;
                    Edge {
                        square: candidate.square as u16,
                        prior: (1.0 + gap * (1.0 + 0.5 * gap)) as u16,
                        child: None,
                    }
                };
                self.tree.edges.extend(moves.iter().map(edge));
                (Numbers { succeed: 1, fail: 1 }, at_least)
            }
        };
        self.tree.by_key.insert(self.board.key(), self.tree.nodes.len() as u32);
        self.tree.nodes.push(Node { numbers, plies, edges: first..self.tree.edges.len() });
        self.tree.nodes.len() - 1
    }

    /// Works on a node until one of its numbers reaches its bound.
    fn deepen(&mut self, index: usize, attacking: bool, plies: u32, bounds: Numbers) {
        let node = &self.tree.nodes[index];
        if node.has_succeeded() || node.has_failed() {
            return;
        }
        let edges = node.edges.clone();
        loop {
            let (mut best, mut least, mut second, mut sum) = (edges.start, DONE, DONE, 0u64);
            for at in edges.clone() {
                let child = self.tree.numbers(&self.tree.edges[at]);
                sum += u64::from(child.succeed);
                second = second.min(child.fail.max(least));
                if child.fail < least {
                    (best, least) = (at, child.fail);
                }
            }
            let numbers = Numbers {
                succeed: least,
                fail: if least == 0 { DONE } else { sum.min(u64::from(DONE) - 1) as u32 },
            };
            self.tree.nodes[index].numbers = numbers;
            if numbers.succeed >= bounds.succeed
                || numbers.fail >= bounds.fail
                || numbers.fail == 0
                || self.clock.has_expired()
                || self.tree.is_full()
            {
                return self.settle(index, attacking);
            }
            // A little past the runner-up, so that the search does not flit between two moves.
            let child_bounds = Numbers {
                succeed: bounds.fail - numbers.fail
                    + self.tree.numbers(&self.tree.edges[best]).succeed,
                fail: bounds.succeed.min(second + second / 4 + 1),
            };
            self.clock.count(1);
            self.board.play(self.tree.edges[best].square.into());
            let child = match self.tree.edges[best].child {
                Some(child) => child.get() as usize,
                None => self.node(!attacking, plies - 1),
            };
            self.tree.edges[best].child = std::num::NonZeroU32::new(child as u32);
            self.deepen(child, !attacking, plies - 1, child_bounds);
            self.board.undo();
        }
    }

    /// Works out the length of a win that has just been proved.
    fn settle(&mut self, index: usize, attacking: bool) {
        let node = &self.tree.nodes[index];
        let children = || self.tree.children(node).map(|(_, child)| child);
        let plies = match attacking {
            true if node.has_succeeded() => {
                children().filter(|child| child.has_failed()).map(|child| child.plies + 1).min()
            }
            false if node.has_failed() => {
                children().map(|child| child.plies + 1).chain([node.plies]).max()
            }
            _ => None,
        };
        let plies = plies.unwrap_or(node.plies);
        self.tree.nodes[index].plies = plies;
    }
}
