//! The simpler evaluation: one weight for each combination of four shapes in an empty square.

use std::sync::LazyLock;

use super::candidate::Candidate;
use super::combinations::combination_number;
use super::floats::read_floats;
use crate::arena::Square;
use crate::board::Board;
use crate::lines::threat::{self, JOINS};

/// The ways to choose four of the ten shapes, repeats allowed.
pub const COMBINATIONS: usize = 715;

/// By [`Board::shape_key`].
static COMBINATION: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let number = |key| combination_number(threat::shapes(key).map(|shape| shape as u16));
    (0..=u16::MAX).map(number).collect()
});

/// Each table has the combinations of the side to move, and then those of the other side.
#[derive(Debug, Clone)]
pub struct PatternWeights {
    pub value: Vec<f32>,
    pub policy: Vec<f32>,
    /// What it is worth to be the side to move.
    pub tempo: f32,
}

impl Default for PatternWeights {
    /// Where training starts: a longer row is better.
    fn default() -> Self {
        let mut worth = vec![0.0; COMBINATIONS];
        for key in 0..=u16::MAX {
            let squares =
                threat::shapes(key).map(|shape| (shape as u8 as f32 - 1.0).max(0.0).powi(2));
            worth[usize::from(COMBINATION[usize::from(key)])] = squares.iter().sum();
        }
        let table = |own: f32, other: f32| {
            [own, other]
                .iter()
                .flat_map(|scale| worth.iter().map(move |worth| scale * worth))
                .collect()
        };
        Self { value: table(0.012, -0.01), policy: table(0.25, 0.2), tempo: 0.0 }
    }
}

impl PatternWeights {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<_> = read_floats(bytes).collect();
        let (&tempo, tables) =
            numbers.split_last().filter(|(_, tables)| tables.len() == 4 * COMBINATIONS)?;
        let (value, policy) = tables.split_at(2 * COMBINATIONS);
        Some(Self { value: value.into(), policy: policy.into(), tempo })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.value
            .iter()
            .chain(&self.policy)
            .chain([&self.tempo])
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    /// A square's two places in a table.
    #[inline(always)]
    pub fn features(board: &Board, square: Square) -> [usize; 2] {
        let combination =
            |mark| usize::from(COMBINATION[usize::from(board.shape_key(square, mark))]);
        [combination(board.to_move()), COMBINATIONS + combination(board.to_move().opponent())]
    }

    pub fn value(&self, board: &Board) -> f32 {
        let mut sum = self.tempo;
        board.scan(JOINS, JOINS, |square| {
            let [own, other] = Self::features(board, square);
            sum += self.value[own] + self.value[other];
        });
        sum
    }

    pub fn rate(&self, board: &Board, moves: &mut [Candidate]) {
        for candidate in moves {
            let [own, other] = Self::features(board, candidate.square);
            candidate.logit = self.policy[own] + self.policy[other];
        }
    }
}
