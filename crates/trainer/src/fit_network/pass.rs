//! One example's way through the network in floating point, and back.

use bondesjakk_engine::lab::Estimate;
use bondesjakk_engine::lab::network::{Layers, MAX_GATE, MESSAGE_WEIGHT, POOLING};

use super::head::{self, Units};
use super::layers::FittedLayers;
use super::rows::Rows;
use super::sides::sides;
use super::square::{PLACES, SquareFacts};
use super::vector::{Vector, View};
use crate::examples::Example;
use crate::losses::{Losses, choice_loss, uncertainty_slope, value_loss};

/// The weight of the choice of move in the loss, against 1 for the value.
const CHOICE_WEIGHT: f32 = 0.25;
/// The same for the uncertainty.
const UNCERTAINTY_WEIGHT: f32 = 0.03;
/// Most moves are very unlikely. Their slopes are gathered into lumps of this size, to save work.
const SLOPE_LUMP: f32 = 0.01;

/// What a pass works out. It is kept, so that the next needs no new memory.
pub struct Scratch {
    /// By place.
    features: Vec<Vector>,
    feature_slopes: Vec<Vector>,
    /// By the example's squares.
    prospects: Vec<Vector>,
    messages: Vec<[Vector; 4]>,
    /// By choice. They become their slopes.
    pub logits: Vec<f32>,
    units: Units,
    policy: [Vector; 2],
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            features: vec![Vector::ZERO; PLACES],
            feature_slopes: vec![Vector::ZERO; PLACES],
            prospects: vec![Vector::ZERO; PLACES],
            messages: vec![[Vector::ZERO; 4]; PLACES],
            logits: Vec::new(),
            units: [Vector::ZERO; 6],
            policy: [Vector::ZERO; 2],
        }
    }
}

pub struct Pass<'a> {
    pub rows: &'a mut Rows,
    pub layers: &'a mut FittedLayers,
    /// For each row, the other side's view of it.
    pub swapped: &'a [u16],
    pub scratch: &'a mut Scratch,
    pub example: &'a Example<SquareFacts>,
}

impl Pass<'_> {
    #[inline(always)]
    pub fn study(mut self, learn: bool) -> Losses {
        let (Estimate { value, uncertainty }, target) = (self.forward(), self.example.target);
        let (value_loss, value_slope) = value_loss(value, target);
        let choice_loss = choice_loss(&mut self.scratch.logits, &self.example.shares);
        if learn {
            let uncertainty_slope = uncertainty_slope(uncertainty, value, target);
            self.backward([value_slope, UNCERTAINTY_WEIGHT * uncertainty_slope]);
        }
        for square in &self.example.squares {
            self.scratch.features[usize::from(square.place)] = Vector::ZERO;
        }
        [value_loss, choice_loss]
    }

    /// Leaves the choices' logits in the scratch.
    #[inline(always)]
    pub fn forward(&mut self) -> Estimate {
        let feature_sum = self.features();
        let [prospect_sum, most] = self.prospects();
        let (example, scratch) = (self.example, &mut *self.scratch);
        let layers = &self.layers.values[sides(example.variant, example.mover)[0]];
        scratch.units[..3].copy_from_slice(&[feature_sum * POOLING, prospect_sum * POOLING, most]);
        let estimate = head::estimate(layers, &mut scratch.units);
        scratch.logits.clear();
        if example.choices > 0 {
            scratch.policy = head::policy(layers, &scratch.units);
        }
        for (square, &prospects) in
            example.squares[..example.choices].iter().zip(&scratch.prospects)
        {
            let features = scratch.features[usize::from(square.place)];
            scratch
                .logits
                .push((features * scratch.policy[0] + prospects * scratch.policy[1]).sum());
        }
        estimate
    }

    /// Gives their sum.
    #[inline(always)]
    fn features(&mut self) -> Vector {
        let [own, other] = sides(self.example.variant, self.example.mover);
        let (own_rows, other_rows) = (&self.rows.values[own], &self.rows.values[other]);
        let own_combinations = &self.layers.values[own].feature_combinations;
        let other_combinations = &self.layers.values[other].feature_combinations;
        let mut total = Vector::ZERO;
        for square in &self.example.squares {
            let mut views = [View::ZERO; 2];
            for row in square.rows.map(usize::from) {
                views[0] += own_rows[row];
                views[1] += other_rows[usize::from(self.swapped[row])];
            }
            let sum = Vector::from_views(views)
                + own_combinations[usize::from(square.combinations[0])]
                + other_combinations[usize::from(square.combinations[1])].turned();
            let features = sum.max(Vector::ZERO);
            self.scratch.features[usize::from(square.place)] = features;
            total += features;
        }
        total
    }

    /// Gives the sum and the maximum of those that count towards the value.
    #[inline(always)]
    fn prospects(&mut self) -> [Vector; 2] {
        let (example, scratch) = (self.example, &mut *self.scratch);
        let layers = &self.layers.values[sides(example.variant, example.mover)[0]];
        let [mut total, mut most] = [Vector::ZERO; 2];
        for (index, square) in example.squares.iter().enumerate() {
            if !square.builds && index >= example.choices {
                continue;
            }
            let mut sum =
                layers.prospect_bias + layers.centre * scratch.features[usize::from(square.place)];
            for (table, number) in layers.prospect_combinations.iter().zip(square.combinations) {
                sum += table[usize::from(number)];
            }
            for line in 0..4 {
                let mut along = Vector::ZERO;
                for place in square.along(line) {
                    along += scratch.features[place];
                }
                let message = along * MESSAGE_WEIGHT;
                sum += message * gate(layers, square, line);
                scratch.messages[index][line] = message;
            }
            let prospects = sum.max(Vector::ZERO);
            scratch.prospects[index] = prospects;
            if square.builds {
                (total, most) = (total + prospects, most.max(prospects));
            }
        }
        [total, most]
    }

    #[inline(always)]
    fn backward(&mut self, output_slopes: [f32; 2]) {
        let policy_slopes = self.policy_slopes();
        let [own, _] = sides(self.example.variant, self.example.mover);
        let (layers, gradients) = (&self.layers.values[own], &mut self.layers.gradients[own]);
        let [feature_sum, prospect_sum, most] =
            head::backward(layers, gradients, &self.scratch.units, output_slopes, policy_slopes);
        for square in &self.example.squares {
            self.scratch.feature_slopes[usize::from(square.place)] = feature_sum * POOLING;
        }
        self.prospects_backward(prospect_sum * POOLING, most);
        self.features_backward();
    }

    /// Weighs the choices' slopes, and gives those of the weights that rate moves.
    #[inline(always)]
    fn policy_slopes(&mut self) -> Option<[Vector; 2]> {
        let scratch = &mut *self.scratch;
        let (mut slopes, mut gathered) = ([Vector::ZERO; 2], SLOPE_LUMP / 2.0);
        for (index, (slope, square)) in
            scratch.logits.iter_mut().zip(&self.example.squares).enumerate()
        {
            if !square.builds && (0.0..SLOPE_LUMP).contains(slope) {
                gathered += *slope;
                *slope = if gathered >= SLOPE_LUMP { SLOPE_LUMP } else { 0.0 };
                gathered -= *slope;
            }
            *slope *= CHOICE_WEIGHT;
            slopes[0] += scratch.features[usize::from(square.place)] * *slope;
            slopes[1] += scratch.prospects[index] * *slope;
        }
        (self.example.choices > 0).then_some(slopes)
    }

    #[inline(always)]
    fn prospects_backward(&mut self, sum_slope: Vector, most_slope: Vector) {
        let (example, scratch) = (self.example, &mut *self.scratch);
        let [side, _] = sides(example.variant, example.mover);
        let (layers, gradients) = (&self.layers.values[side], &mut self.layers.gradients[side]);
        for (index, square) in example.squares.iter().enumerate() {
            let logit_slope = scratch.logits.get(index).copied().unwrap_or(0.0);
            if !square.builds && logit_slope == 0.0 {
                continue;
            }
            let (place, prospects) = (usize::from(square.place), scratch.prospects[index]);
            let mut slope = scratch.policy[1] * logit_slope;
            if square.builds {
                let is_most = prospects.zip(scratch.units[2], |own, most| f32::from(own == most));
                slope += sum_slope + most_slope * is_most;
            }
            let slope = slope.only_where(prospects);
            gradients.prospect_bias += slope;
            gradients.centre += slope * scratch.features[place];
            scratch.feature_slopes[place] +=
                slope * layers.centre + scratch.policy[0] * logit_slope;
            for (table, number) in
                gradients.prospect_combinations.iter_mut().zip(square.combinations)
            {
                table[usize::from(number)] += slope;
            }
            for line in 0..4 {
                let ([own, other], kind) = (square.shapes(line), line / 2);
                let gate_slope = slope * scratch.messages[index][line];
                gradients.gates[0][kind][own] += gate_slope;
                gradients.gates[1][kind][other] += gate_slope;
                let along_slope = slope * gate(layers, square, line) * MESSAGE_WEIGHT;
                for place in square.along(line) {
                    scratch.feature_slopes[place] += along_slope;
                }
            }
        }
    }

    #[inline(always)]
    fn features_backward(&mut self) {
        let [own, other] = sides(self.example.variant, self.example.mover);
        let gradients = &mut self.layers.gradients;
        for square in &self.example.squares {
            let place = usize::from(square.place);
            let slope = self.scratch.feature_slopes[place].only_where(self.scratch.features[place]);
            let [own_view, other_view] = slope.views();
            for row in square.rows.map(usize::from) {
                self.rows.gradients[own][row] += own_view;
                self.rows.gradients[other][usize::from(self.swapped[row])] += other_view;
            }
            let [own_number, other_number] = square.combinations.map(usize::from);
            gradients[own].feature_combinations[own_number] += slope;
            gradients[other].feature_combinations[other_number] += slope.turned();
        }
    }
}

/// The weights of a line's features, within what the engine's whole numbers hold.
#[inline(always)]
fn gate(layers: &Layers<Vector>, square: &SquareFacts, line: usize) -> Vector {
    let ([own, other], kind) = (square.shapes(line), line / 2);
    (layers.gates[0][kind][own] + layers.gates[1][kind][other]).within(MAX_GATE / MESSAGE_WEIGHT)
}
