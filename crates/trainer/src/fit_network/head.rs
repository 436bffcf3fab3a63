//! The head's forward and backward pass.

use bondesjakk_engine::lab::Estimate;
use bondesjakk_engine::lab::network::{LANES, LEAK, Layers};

use super::vector::Vector;

/// The three pooled vectors, the first hidden layer's two, and the second layer.
pub type Units = [Vector; 6];

#[inline(always)]
fn layer<const OUT: usize>(
    weights: &[[Vector; OUT]],
    mut sums: [Vector; OUT],
    inputs: &[Vector],
) -> [Vector; OUT] {
    for (input, weights) in inputs.iter().zip(weights.as_chunks::<LANES>().0) {
        for (&input, weights) in input.0.iter().zip(weights) {
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum += weight * input;
            }
        }
    }
    sums
}

/// A layer's weights, and the gradients to add to.
struct Backward<'a, const OUT: usize> {
    weights: &'a [[Vector; OUT]],
    gradients: &'a mut [[Vector; OUT]],
    bias_gradients: &'a mut [Vector; OUT],
}

impl<const OUT: usize> Backward<'_, OUT> {
    #[inline(always)]
    fn pass(self, slopes: [Vector; OUT], inputs: &[Vector], input_slopes: &mut [Vector]) {
        for (gradient, &slope) in self.bias_gradients.iter_mut().zip(&slopes) {
            *gradient += slope;
        }
        for (index, (weights, gradients)) in self.weights.iter().zip(self.gradients).enumerate() {
            let (vector, lane) = (index / LANES, index % LANES);
            let mut products = Vector::ZERO;
            for output in 0..OUT {
                gradients[output] += slopes[output] * inputs[vector].0[lane];
                products += slopes[output] * weights[output];
            }
            input_slopes[vector].0[lane] += products.sum();
        }
    }
}

/// Works out the hidden units from the pooled ones.
#[inline(always)]
pub fn estimate(layers: &Layers<Vector>, units: &mut Units) -> Estimate {
    let [low, high] = layer(&layers.to_first, layers.first_bias, &units[..3]);
    (units[3], units[4]) = (low.damped_unless(low, LEAK), high.damped_unless(high, LEAK));
    let [second] = layer(&layers.to_second, layers.second_bias, &units[3..5]);
    units[5] = second.damped_unless(second, LEAK);
    Estimate::from_outputs(
        layers.output_bias.0[0] + output(&layers.to_value, units),
        layers.output_bias.0[1] + output(&layers.to_uncertainty, units),
    )
}

#[inline(always)]
fn output(weights: &Units, units: &Units) -> f32 {
    let mut products = Vector::ZERO;
    for (&units, &weights) in units.iter().zip(weights) {
        products += units * weights;
    }
    products.sum()
}

/// The weights of a move's features and of its prospects.
#[inline(always)]
pub fn policy(layers: &Layers<Vector>, units: &Units) -> [Vector; 2] {
    layer(&layers.to_policy, layers.policy_bias, &units[3..5])
}

/// Adds the head's gradients, and gives the slopes of the pooled vectors.
#[inline(always)]
pub fn backward(
    layers: &Layers<Vector>,
    gradients: &mut Layers<Vector>,
    units: &Units,
    [value_slope, uncertainty_slope]: [f32; 2],
    policy_slopes: Option<[Vector; 2]>,
) -> [Vector; 3] {
    let mut slopes = [Vector::ZERO; 6];
    gradients.output_bias.0[0] += value_slope;
    gradients.output_bias.0[1] += uncertainty_slope;
    for index in 0..units.len() {
        gradients.to_value[index] += units[index] * value_slope;
        gradients.to_uncertainty[index] += units[index] * uncertainty_slope;
        slopes[index] =
            layers.to_value[index] * value_slope + layers.to_uncertainty[index] * uncertainty_slope;
    }
    if let Some(policy_slopes) = policy_slopes {
        let to_policy = Backward {
            weights: &layers.to_policy,
            gradients: &mut gradients.to_policy,
            bias_gradients: &mut gradients.policy_bias,
        };
        to_policy.pass(policy_slopes, &units[3..5], &mut slopes[3..5]);
    }
    let to_second = Backward {
        weights: &layers.to_second,
        gradients: &mut gradients.to_second,
        bias_gradients: &mut gradients.second_bias,
    };
    to_second.pass([slopes[5].damped_unless(units[5], LEAK)], &units[3..5], &mut slopes[3..5]);
    let to_first = Backward {
        weights: &layers.to_first,
        gradients: &mut gradients.to_first,
        bias_gradients: &mut gradients.first_bias,
    };
    let first = [slopes[3].damped_unless(units[3], LEAK), slopes[4].damped_unless(units[4], LEAK)];
    to_first.pass(first, &units[..3], &mut slopes[..3]);
    [slopes[0], slopes[1], slopes[2]]
}
