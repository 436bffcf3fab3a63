//! The network's weights, as the trainer fits them and a file holds them.

use super::numbering::{COMBINATIONS, ROWS};
use crate::eval::floats::read_floats;
use crate::lines::Shape;

/// Features from one side's point of view.
pub const VIEW: usize = 16;
/// The numbers in a vector: a side's own view, and then the other's.
pub const LANES: usize = 2 * VIEW;
/// The whole number that stands for 1.0 in a feature.
pub const FEATURE_UNIT: f32 = 1024.0;
/// How far along a line features are gathered.
pub const REACH: usize = 3;
/// Brings a sum over the board to the size of one square's features.
pub const POOLING: f32 = 1.0 / 8.0;
/// The slope of a hidden unit below zero. With none, a third of the units die in training.
pub const LEAK: f32 = 1.0 / 16.0;

/// One side's weights but for the patterns', in vectors `V`. Where two are paired as own and other,
/// this side is to move.
#[derive(Clone)]
pub struct Layers<V> {
    /// What this side's combination adds to a square's features, whoever is to move.
    pub feature_combinations: Vec<V>,
    /// What the own and the other's combination add to a square's prospects.
    pub prospect_combinations: [Vec<V>; 2],
    /// The weights of a line's features: by own and other, straight and diagonal, and shape.
    pub gates: [[[V; Shape::COUNT]; 2]; 2],
    /// The weights of the square's own features.
    pub centre: V,
    pub prospect_bias: V,
    /// From the sum of the features, the sum of the prospects, and their maximum.
    pub to_first: [[V; 2]; 3 * LANES],
    pub first_bias: [V; 2],
    pub to_second: [[V; 1]; 2 * LANES],
    pub second_bias: [V; 1],
    /// From the first hidden layer to the weights of a move's features and of its prospects.
    pub to_policy: [[V; 2]; 2 * LANES],
    pub policy_bias: [V; 2],
    /// From the three pooled vectors, the first layer's two, and the second layer.
    pub to_value: [V; 6],
    /// Only two lanes count: the value's, and the uncertainty's.
    pub output_bias: V,
    /// From the same units as the value.
    pub to_uncertainty: [V; 6],
}

impl<V: Copy> Layers<V> {
    pub fn filled_with(vector: V) -> Self {
        let combinations = vec![vector; COMBINATIONS];
        Self {
            feature_combinations: combinations.clone(),
            prospect_combinations: [combinations.clone(), combinations],
            gates: [[[vector; Shape::COUNT]; 2]; 2],
            centre: vector,
            prospect_bias: vector,
            to_first: [[vector; 2]; 3 * LANES],
            first_bias: [vector; 2],
            to_second: [[vector]; 2 * LANES],
            second_bias: [vector],
            to_policy: [[vector; 2]; 2 * LANES],
            policy_bias: [vector; 2],
            to_value: [vector; 6],
            output_bias: vector,
            to_uncertainty: [vector; 6],
        }
    }

    /// In the file's order.
    pub fn vectors(&mut self) -> impl Iterator<Item = &mut V> {
        let [own_combinations, other_combinations] = &mut self.prospect_combinations;
        let groups: [&mut [V]; 15] = [
            &mut self.feature_combinations,
            own_combinations,
            other_combinations,
            self.gates.as_flattened_mut().as_flattened_mut(),
            std::slice::from_mut(&mut self.centre),
            std::slice::from_mut(&mut self.prospect_bias),
            self.to_first.as_flattened_mut(),
            &mut self.first_bias,
            self.to_second.as_flattened_mut(),
            &mut self.second_bias,
            self.to_policy.as_flattened_mut(),
            &mut self.policy_bias,
            &mut self.to_value,
            std::slice::from_mut(&mut self.output_bias),
            &mut self.to_uncertainty,
        ];
        groups.into_iter().flatten()
    }
}

/// What a network knows about one mark. A file has X's side and then O's, or one for both if the
/// rule treats them alike. A side is its rows as 16-bit numbers, and then its layers as floats.
#[derive(Clone)]
pub struct Side {
    /// This side's view of each pattern, with its own marks as X.
    pub rows: Vec<[i16; VIEW]>,
    pub layers: Layers<[f32; LANES]>,
}

impl Side {
    const ROW_BYTES: usize = 2 * VIEW;

    /// None unless the file has one side or two.
    pub fn read_all(bytes: &[u8]) -> Option<Vec<Self>> {
        let floats = LANES * Layers::filled_with(()).vectors().count();
        let size = ROWS * Self::ROW_BYTES + floats * size_of::<f32>();
        [size, 2 * size]
            .contains(&bytes.len())
            .then(|| bytes.chunks(size).map(Self::read).collect())
    }

    fn read(bytes: &[u8]) -> Self {
        let (table, floats) = bytes.split_at(ROWS * Self::ROW_BYTES);
        let row = |bytes: &[u8]| {
            std::array::from_fn(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]))
        };
        let mut layers = Layers::filled_with([0.0; LANES]);
        for (weight, read) in layers.vectors().flatten().zip(read_floats(floats)) {
            *weight = read;
        }
        Self { rows: table.chunks(Self::ROW_BYTES).map(row).collect(), layers }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let table = self.rows.as_flattened().iter().flat_map(|number| number.to_le_bytes());
        let floats = self.layers.vectors().flatten().flat_map(|weight| weight.to_le_bytes());
        table.chain(floats).collect()
    }
}
