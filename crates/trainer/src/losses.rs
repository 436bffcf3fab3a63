//! How wrong a value and a choice of move are.

use bondesjakk_engine::lab::Estimate;

/// The value's loss and the choice's.
pub type Losses = [f32; 2];

/// In log-odds: the value beyond which a game is as good as over, and the errors of a value.
const DECIDED: f32 = 7.0;
const USUAL_ERROR: f32 = 0.8;
const LARGEST_ERROR: f32 = 3.0;

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The Kullback-Leibler divergence from the target, and its gradient by the logit.
pub fn value_loss(logit: f32, target: f32) -> (f32, f32) {
    let [chance, target] = [sigmoid(logit), target].map(|chance| chance.clamp(1e-6, 1.0 - 1e-6));
    let part = |target: f32, chance: f32| target * (target / chance).ln();
    (part(target, chance) + part(1.0 - target, 1.0 - chance), chance - target)
}

/// The gradient by `uncertainty` of the loss for taking the value's error to be exponentially
/// distributed, with that as the logarithm of its scale.
pub fn uncertainty_slope(uncertainty: f32, logit: f32, target: f32) -> f32 {
    let target = (target / (1.0 - target)).ln();
    let [logit, target] = [logit, target].map(|logit| logit.clamp(-DECIDED, DECIDED));
    let error = (logit - target).abs().min(LARGEST_ERROR);
    let slope = 1.0 - error / USUAL_ERROR * (-uncertainty).exp();
    // Otherwise decided positions would push the output down without end.
    if uncertainty <= Estimate::LEAST_UNCERTAINTY { slope.min(0.0) } else { slope }
}

/// The cross-entropy when the first moves deserve these `shares`. The logits become its gradient.
pub fn choice_loss(logits: &mut [f32], shares: &[f32]) -> f32 {
    let Some(top) = logits.iter().copied().reduce(f32::max) else { return 0.0 };
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-20.0).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= sum);
    let mut loss = 0.0;
    for (chance, share) in logits.iter_mut().zip(shares) {
        loss -= share * chance.ln();
        *chance -= share;
    }
    loss
}

#[test]
fn the_uncertainty_moves_towards_the_error_but_not_below_its_floor() {
    let slope = |uncertainty, error: f32| uncertainty_slope(uncertainty, error, 0.5);
    assert!(slope(0.0, 0.2) > 0.0 && slope(0.0, -2.0) < 0.0);
    assert_eq!(slope(0.0, USUAL_ERROR), 0.0);
    assert_eq!(slope(Estimate::LEAST_UNCERTAINTY, 0.0), 0.0);
    assert!(slope(Estimate::LEAST_UNCERTAINTY, 1.0) < 0.0);
    assert_eq!(uncertainty_slope(0.0, 9.0, 1.0), 1.0);
}
