//! The layers while they are fitted: what they were at first, what all sides have learnt together,
//! and a little that each has learnt by itself.

use bondesjakk_engine::lab::network::{LANES, Layers, MAX_GATE, MESSAGE_WEIGHT, Side};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::sides::SIDES;
use super::vector::{Lanes, Vector};
use crate::adam::Parameters;

pub struct FittedLayers {
    /// By side.
    pub values: Vec<Layers<Vector>>,
    pub gradients: Vec<Layers<Vector>>,
    start: Vec<Vec<Vector>>,
    common: Parameters,
    by_side: Vec<Parameters>,
}

pub fn random(rng: &mut ChaCha8Rng) -> Layers<[f32; LANES]> {
    let mut layers = Layers::filled_with([0.0; LANES]);
    let mut scatter = |vectors: &mut [[f32; LANES]], low: f32, high: f32| {
        vectors.as_flattened_mut().fill_with(|| rng.random_range(low..high));
    };
    for table in &mut layers.prospect_combinations {
        scatter(table, -0.05, 0.1);
    }
    scatter(layers.gates.as_flattened_mut().as_flattened_mut(), -0.15, 0.2);
    scatter(std::slice::from_mut(&mut layers.centre), -0.5, 0.8);
    scatter(layers.to_first.as_flattened_mut(), -0.15, 0.15);
    scatter(layers.to_second.as_flattened_mut(), -0.15, 0.15);
    scatter(layers.to_policy.as_flattened_mut(), -0.1, 0.1);
    scatter(&mut layers.policy_bias, -0.1, 0.1);
    scatter(&mut layers.to_value, -0.15, 0.15);
    layers
}

impl FittedLayers {
    pub fn new(sides: &[Side]) -> Self {
        let flat = |side: &Side| side.layers.clone().vectors().map(|lanes| Lanes(*lanes)).collect();
        let start: Vec<Vec<Vector>> = sides.iter().map(flat).collect();
        let zeros = || Parameters::new(vec![0.0; start[0].len() * LANES]);
        let blank = vec![Layers::filled_with(Vector::ZERO); SIDES];
        let mut layers = Self {
            values: blank.clone(),
            gradients: blank,
            common: zeros(),
            by_side: (0..SIDES).map(|_| zeros()).collect(),
            start,
        };
        layers.assemble();
        layers
    }

    #[inline(always)]
    fn assemble(&mut self) {
        let common = self.common.values.as_chunks().0;
        for (side, layers) in self.values.iter_mut().enumerate() {
            let own = self.by_side[side].values.as_chunks().0;
            for (index, vector) in layers.vectors().enumerate() {
                *vector = self.start[side][index] + Lanes(common[index]) + Lanes(own[index]);
            }
            for gate in layers.gates.as_flattened_mut().as_flattened_mut() {
                *gate = gate.within(MAX_GATE / MESSAGE_WEIGHT);
            }
            layers.centre = layers.centre.within(MAX_GATE);
            // A square with no mark in sight must have no features.
            layers.feature_combinations[0] = Vector::ZERO;
        }
    }

    #[inline(always)]
    pub fn step(&mut self, pace: f32) {
        let common = self.common.gradients.as_chunks_mut().0;
        for (gradients, own) in self.gradients.iter_mut().zip(&mut self.by_side) {
            let own_gradients = own.gradients.as_chunks_mut().0;
            for (index, gradient) in gradients.vectors().enumerate() {
                common[index] = (Lanes(common[index]) + *gradient).0;
                own_gradients[index] = std::mem::replace(gradient, Vector::ZERO).0;
            }
            own.step(0.0015 * pace, 0.3);
        }
        self.common.step(0.005 * pace, 0.02);
        self.assemble();
    }

    pub fn floats(&mut self, side: usize) -> Layers<[f32; LANES]> {
        let mut floats = Layers::filled_with([0.0; LANES]);
        for (to, from) in floats.vectors().zip(self.values[side].vectors()) {
            *to = from.0;
        }
        floats
    }
}
