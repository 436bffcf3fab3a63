use std::time::Instant;

/// How much a peer may send: a burst, and then so much a second.
#[derive(Debug, Clone)]
pub struct Allowance {
    burst: f32,
    a_second: f32,
    left: f32,
    since: Instant,
}

impl Allowance {
    pub fn new(burst: f32, a_second: f32) -> Self {
        Self { burst, a_second, left: burst, since: Instant::now() }
    }

    /// Says whether there was that much left.
    pub fn spend(&mut self, cost: f32) -> bool {
        let earned = std::mem::replace(&mut self.since, Instant::now()).elapsed().as_secs_f32()
            * self.a_second;
        self.left = (self.left + earned).min(self.burst) - cost;
        self.left >= 0.0
    }
}
