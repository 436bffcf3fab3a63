//! A match's statistics. The two games of an opening depend on each other, so the pair is the sample.

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.96;

/// The results of a match between two entrants.
#[derive(Debug, Default)]
pub struct Tally {
    /// The first entrant's losses, draws and wins.
    pub games: [u32; 3],
    /// By entrant.
    pub forfeits: [u32; 2],
    /// How many whole pairs gave it 0 to 4 half points.
    pairs: [u32; 5],
}

impl Tally {
    /// A sequential test ends when the likelihood ratio is this far from zero. It is
    /// ln(0.95 / 0.05): each wrong verdict has a chance of 5%.
    pub const SPRT_BOUND: f64 = 2.944_438_979;

    /// Half points; none for a forfeit.
    pub fn add(&mut self, points: [Option<usize>; 2]) {
        points.into_iter().flatten().for_each(|points| self.games[points] += 1);
        if let [Some(first), Some(second)] = points {
            self.pairs[first + second] += 1;
        }
    }

    /// The first entrant's part of the points.
    pub fn share(&self) -> f64 {
        let [losses, draws, wins] = self.games.map(f64::from);
        if self.games == [0; 3] { 0.5 } else { (wins + draws / 2.0) / (wins + draws + losses) }
    }

    /// The variance of the share. One imagined pair, spread over all results, keeps it above zero.
    fn variance(&self) -> f64 {
        let counts = self.pairs.map(|count| f64::from(count) + 0.2);
        let squares: f64 = counts
            .iter()
            .zip(0..)
            .map(|(count, points)| count * (f64::from(points) / 4.0 - self.share()).powi(2))
            .sum();
        squares / counts.iter().sum::<f64>().powi(2)
    }

    /// The estimate, between the ends of its 95% interval.
    pub fn elo(&self) -> [f64; 3] {
        let margin = Z * self.variance().sqrt();
        [-margin, 0.0, margin].map(|offset| {
            400.0 * (1.0 / (1.0 / (self.share() + offset).clamp(0.001, 0.999) - 1.0)).log10()
        })
    }

    /// The log of how much likelier the second Elo difference is than the first.
    pub fn likelihood_ratio(&self, hypotheses: [f64; 2]) -> f64 {
        let [low, high] = hypotheses.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * self.share() - low - high) / (2.0 * self.variance())
    }
}

#[test]
fn three_points_in_four_are_191_elo_and_forfeits_do_not_count() {
    let mut tally = Tally::default();
    for _ in 0..50 {
        [[Some(2), Some(2)], [Some(2), Some(0)], [None, None]]
            .into_iter()
            .for_each(|pair| tally.add(pair));
    }
    // The share's standard error is 0.25 / √100, and a little for the imagined pair.
    assert_eq!(tally.elo().map(f64::round), [148.0, 191.0, 240.0]);
    assert!(tally.likelihood_ratio([0.0, 20.0]) > Tally::SPRT_BOUND);
    assert!(tally.likelihood_ratio([400.0, 420.0]) < 0.0);
}
