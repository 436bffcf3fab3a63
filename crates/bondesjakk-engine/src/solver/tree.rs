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

/// The defences that a node lists only when all the others have lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unlisted {
    None,
    /// Only the pass is listed so far.
    All,
    /// Those outside the zone.
    Others,
    /// There were some, and they have been tried.
    Tried,
}

pub struct Node {
    pub numbers: Numbers,
    /// To the five, once the attacker's win is proved.
    pub plies: u16,
    pub attacking: bool,
    pub unlisted: Unlisted,
    /// The reach of the nodes after its moves.
    pub reach: Reach,
    /// A guess at the work that the unlisted defences will take.
    pub later_work: u16,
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
    square: u16,
    /// The square roots of the numbers after the move, until it has been looked at.
    guess: [u8; 2],
    /// In sixteenths: how many times its work a proof after this move counts.
    toll: u16,
    /// The first root is nobody's child.
    pub child: Option<NonZeroU32>,
}

impl Edge {
    const PASS: u16 = u16::MAX;
    const NO_TOLL: u16 = 16;

    /// With no square it is a pass. The guess is of the numbers after it.
    pub fn new(square: Option<Square>, guess: [f32; 2]) -> Self {
        let square = square.map_or(Self::PASS, |square| square as u16);
        Self {
            square,
            guess: guess.map(|work| work.sqrt().max(1.0) as u8),
            toll: Self::NO_TOLL,
            child: None,
        }
    }

    /// An unlikely attack must stay unlikely after it has been looked at. Otherwise the search would
    /// try its best line again after every idle four or three.
    pub fn with_toll(self, factor: f32) -> Self {
        Self { toll: (factor * f32::from(Self::NO_TOLL)) as u16, ..self }
    }

    /// The same move as if it had not been looked at, with these numbers as its guess.
    pub fn forgotten(self, numbers: Numbers) -> Self {
        let guess = [numbers.succeed as f32, numbers.fail as f32];
        Self { toll: self.toll, ..Self::new(self.square(), guess) }
    }

    pub fn leading_to(self, child: u32) -> Self {
        Self { child: NonZeroU32::new(child), ..self }
    }

    /// The bound on the work after this move that keeps it within `bound` here.
    pub fn bound_after(&self, bound: u32) -> u32 {
        (u64::from(bound) * u64::from(Self::NO_TOLL)).div_ceil(self.toll.into()) as u32
    }

    pub fn square(&self) -> Option<Square> {
        (self.square != Self::PASS).then_some(self.square.into())
    }
}

/// Which moves the attacker may make besides threats to win by fours, of the kinds that games have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    /// Also those that only a long or contrived chain of fours makes real.
    pub rare: bool,
    /// So many more in this line that are no such threat.
    pub quiet_moves: u8,
}

impl Reach {
    pub const THREATS: Self = Self { rare: false, quiet_moves: 0 };

    fn key(self, position: u64) -> u64 {
        position.wrapping_add(2 * u64::from(self.quiet_moves) + u64::from(self.rare))
    }
}

/// A position has a node for each reach that it has been met with.
pub struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub by_key: HashMap<u64, u32>,
    /// The most bytes that it may take.
    pub memory: usize,
}

impl Tree {
    pub fn new(memory: usize) -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), by_key: HashMap::default(), memory }
    }

    /// What is won with less is won with more too.
    pub fn find(&self, position: u64, reach: Reach) -> Option<usize> {
        let with =
            |reach: Reach| self.by_key.get(&reach.key(position)).map(|&index| index as usize);
        let with_fewer = (0..reach.quiet_moves).map(|quiet_moves| Reach { quiet_moves, ..reach });
        let lesser = with_fewer.chain(reach.rare.then_some(Reach::THREATS));
        lesser.filter_map(with).find(|&index| self.nodes[index].is_won()).or_else(|| with(reach))
    }

    pub fn add(&mut self, position: u64, reach: Reach, node: Node) -> usize {
        self.by_key.insert(reach.key(position), self.nodes.len() as u32);
        if self.nodes.len() == LARGE {
            // From here on no list is copied, and pages that are never reached cost nothing.
            let _ = self.nodes.try_reserve(self.memory / 2 / size_of::<Node>());
            let _ = self.edges.try_reserve(self.memory / size_of::<Edge>());
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The moves from a node that have been looked at, and the nodes that they lead to.
    pub fn children(&self, index: usize) -> impl Iterator<Item = (Option<Square>, usize)> {
        self.edges[self.nodes[index].edges()]
            .iter()
            .filter_map(|edge| Some((edge.square(), edge.child?.get() as usize)))
    }

    /// The move after which the attacker's proved win is quickest.
    pub fn winning_move(&self, index: usize) -> Option<(Option<Square>, usize)> {
        let won = self.children(index).filter(|&(_, child)| self.nodes[child].is_won());
        won.min_by_key(|&(_, child)| self.nodes[child].plies)
    }

    pub fn numbers(&self, edge: &Edge) -> Numbers {
        let Some(child) = edge.child else {
            let [succeed, fail] = edge.guess.map(|root| u32::from(root).pow(2));
            return Numbers { succeed, fail };
        };
        let numbers = self.nodes[child.get() as usize].numbers;
        let tolled = u64::from(numbers.fail) * u64::from(edge.toll) / u64::from(Edge::NO_TOLL);
        let most = numbers.fail.max(DONE - 1);
        Numbers { fail: tolled.min(most.into()) as u32, ..numbers }
    }

    pub fn is_full(&self) -> bool {
        self.bytes() >= self.memory
    }

    pub fn bytes(&self) -> usize {
        // The map doubles as it grows, and thinning out takes a number and a flag for each node.
        let node_bytes = size_of::<Node>() + 2 * size_of::<(u64, u32)>() + size_of::<(u32, bool)>();
        self.nodes.len() * node_bytes + self.edges.len() * size_of::<Edge>()
    }
}
