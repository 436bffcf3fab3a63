//! A guest's time. Their own clock counts, as far as the line can explain the difference from ours.

use std::time::{Duration, Instant};

/// The most that a move is credited for its way, and about how long a dead line takes to show.
const MOST_LAG: Duration = Duration::from_secs(5);

/// What a guest was last told of their running clock.
#[derive(Clone, Copy)]
pub struct ToldTime {
    pub seat: usize,
    left: Duration,
    at: Instant,
}

impl ToldTime {
    pub fn now(seat: usize, left: Duration) -> Self {
        Self { seat, left, at: Instant::now() }
    }

    /// The guest's time now. Without their claim, the most that they can have left.
    pub fn left(self, claim: Option<Duration>) -> Duration {
        self.left_after(self.at.elapsed(), claim)
    }

    fn left_after(self, elapsed: Duration, claim: Option<Duration>) -> Duration {
        let most = self.left.saturating_sub(elapsed.saturating_sub(MOST_LAG));
        claim.map_or(most, |claim| claim.min(most))
    }
}

#[test]
fn lag_is_not_charged_and_a_false_claim_gains_little() {
    let seconds = Duration::from_secs;
    let told = ToldTime::now(1, seconds(60));
    assert_eq!(told.left_after(seconds(12), Some(seconds(50))), seconds(50));
    assert_eq!(told.left_after(seconds(12), Some(seconds(999))), seconds(53));
    assert_eq!(told.left_after(seconds(1), Some(seconds(999))), seconds(60));
    assert_eq!(told.left_after(seconds(65), None), Duration::ZERO);
}
