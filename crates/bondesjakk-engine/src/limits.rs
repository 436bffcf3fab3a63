use std::time::Duration;

/// When a search ends: at the first limit that it reaches. By default there is none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    /// The time from the call.
    pub time: Option<Duration>,
    /// Moves made in the search. With one thread and the same seed, the result repeats.
    pub nodes: Option<u64>,
    /// Iterations.
    pub depth: Option<u32>,
}

impl Limits {
    /// Only a time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// Only a number of nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Only a depth.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }
}
