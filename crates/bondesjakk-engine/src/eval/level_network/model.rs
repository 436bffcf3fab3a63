//! The network's shape and weights.

use bondesjakk_core::Mark;

use crate::eval::floats::read_floats;
use crate::lines::{Half, Patterns};

/// The network sees four squares each way, whatever the rule.
pub const PATTERNS: Patterns = Patterns::new(4);

/// Features from one side's point of view.
pub const VIEW: usize = 16;

/// The side to move's view, then the other's.
pub const FEATURES: usize = 2 * VIEW;

pub const HIDDEN: usize = 32;

/// The whole number that stands for 1.0 in a vector.
pub const UNIT: f32 = 128.0;

/// Brings the sum over the board to the size of one square's features.
pub const POOLING: f32 = 1.0 / 8.0;

/// Everything after the sum over the board.
#[derive(Debug, Clone)]
#[repr(align(64))]
pub struct Head {
    pub to_hidden: [[f32; HIDDEN]; FEATURES],
    pub to_policy: [[f32; FEATURES]; HIDDEN],
    pub hidden_bias: [f32; HIDDEN],
    pub policy_bias: [f32; FEATURES],
    pub hidden_value: [f32; HIDDEN],
    pub direct_value: [f32; FEATURES],
    pub value_bias: f32,
}

impl Head {
    pub const ZERO: Self = Self {
        to_hidden: [[0.0; HIDDEN]; FEATURES],
        to_policy: [[0.0; FEATURES]; HIDDEN],
        hidden_bias: [0.0; HIDDEN],
        policy_bias: [0.0; FEATURES],
        hidden_value: [0.0; HIDDEN],
        direct_value: [0.0; FEATURES],
        value_bias: 0.0,
    };

    pub const NUMBERS: usize = 2 * FEATURES * HIDDEN + 2 * (FEATURES + HIDDEN) + 1;

    /// The same head for features that have the other side's view first.
    pub(super) fn turned(mut self) -> Self {
        self.to_hidden.rotate_left(VIEW);
        self.to_policy.iter_mut().for_each(|weights| weights.rotate_left(VIEW));
        self.policy_bias.rotate_left(VIEW);
        self.direct_value.rotate_left(VIEW);
        self
    }

    /// In the file's order.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let matrices =
            self.to_hidden.as_flattened_mut().iter_mut().chain(self.to_policy.as_flattened_mut());
        let biases = self.hidden_bias.iter_mut().chain(&mut self.policy_bias);
        matrices
            .chain(biases)
            .chain(&mut self.hidden_value)
            .chain(&mut self.direct_value)
            .chain([&mut self.value_bias])
    }

    #[inline(always)]
    pub fn hidden(&self, pooled: &[f32; FEATURES]) -> [f32; HIDDEN] {
        let mut hidden = layer(&self.hidden_bias, &self.to_hidden, pooled);
        hidden.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        hidden
    }

    #[inline(always)]
    pub fn value(&self, pooled: &[f32; FEATURES], hidden: &[f32; HIDDEN]) -> f32 {
        self.value_bias + dot(&self.hidden_value, hidden) + dot(&self.direct_value, pooled)
    }

    #[inline(always)]
    pub fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; FEATURES] {
        layer(&self.policy_bias, &self.to_policy, hidden)
    }
}

#[inline(always)]
pub(super) fn layer<const IN: usize, const OUT: usize>(
    bias: &[f32; OUT],
    weights: &[[f32; OUT]; IN],
    input: &[f32; IN],
) -> [f32; OUT] {
    let mut sums = *bias;
    for (row, input) in weights.iter().zip(input) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// In eight lanes, which the compiler may not arrange by itself for floating point.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

/// X's view, then O's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [i16; FEATURES]);

pub struct Network {
    /// By pattern.
    pub(super) vectors: Vec<Vector>,
    /// By the side to move.
    pub(super) heads: [Head; 2],
}

/// What a network knows about one mark, as a file holds it: [`ROWS`] rows of [`VIEW`] 16-bit
/// numbers for that mark's view, and then the head for when it is to move. A file has X's side and
/// then O's, or one for both if the rule treats them alike.
#[derive(Clone)]
pub struct Side {
    pub rows: Vec<[i16; VIEW]>,
    pub head: Head,
}

impl Side {
    const ROW_BYTES: usize = 2 * VIEW;
    const BYTES: usize = ROWS * Self::ROW_BYTES + 4 * Head::NUMBERS;

    /// None unless the file has one side or two.
    pub fn read_all(bytes: &[u8]) -> Option<Vec<Self>> {
        [Self::BYTES, 2 * Self::BYTES]
            .contains(&bytes.len())
            .then(|| bytes.chunks(Self::BYTES).map(Self::read).collect())
    }

    pub(super) fn read(bytes: &[u8]) -> Self {
        let (table, floats) = bytes.split_at(ROWS * Self::ROW_BYTES);
        let row = |bytes: &[u8]| {
            std::array::from_fn(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]))
        };
        let mut head = Head::ZERO;
        head.numbers().zip(read_floats(floats)).for_each(|(weight, read)| *weight = read);
        Self { rows: table.chunks(Self::ROW_BYTES).map(row).collect(), head }
    }
}

/// For each pattern, the one with X and O changed round.
pub fn swapped() -> Vec<usize> {
    let swap =
        |half: &Half| -> Half { half.iter().map(|square| square.map(Mark::opponent)).collect() };
    let halves: Vec<_> =
        PATTERNS.halves().iter().map(|half| PATTERNS.number(&[], &swap(half))).collect();
    halves
        .iter()
        .flat_map(|behind| {
            halves.iter().map(|ahead| behind * halves.len() + ahead).collect::<Vec<_>>()
        })
        .collect()
}

/// For each pattern, its row in the file as X sees it and as O does. Mirror images share a row.
pub fn rows() -> Vec<[usize; 2]> {
    let row = |pattern| {
        let [a, b] = PATTERNS.split(pattern);
        a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
    };
    swapped()
        .into_iter()
        .enumerate()
        .map(|(pattern, swapped)| [row(pattern), row(swapped)])
        .collect()
}

/// The unordered pairs of 121 halves.
pub const ROWS: usize = 121 * 122 / 2;

impl Network {
    /// See [`Side`] for the format.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let read = Side::read_all(bytes)?;
        let sides = [read.first()?, read.last()?];
        let vector = |rows: [usize; 2]| {
            Vector(std::array::from_fn(|at| sides[at / VIEW].rows[rows[at / VIEW]][at % VIEW]))
        };
        Some(Self {
            vectors: rows().into_iter().map(vector).collect(),
            heads: [sides[0].head.clone(), sides[1].head.clone().turned()],
        })
    }
}
