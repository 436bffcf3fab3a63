use std::time::Instant;

use protocol::{Hello, PeerId};

/// A line that has no seat yet.
pub struct Caller {
    pub peer: PeerId,
    /// None until they have spoken.
    pub hello: Option<(Hello, Instant)>,
    pub is_knocking: bool,
    pub is_admitted: bool,
}

impl Caller {
    pub fn new(peer: PeerId) -> Self {
        Self { peer, hello: None, is_knocking: false, is_admitted: false }
    }

    /// Says whether it was their first word.
    pub fn greet(&mut self, hello: Hello) -> bool {
        match &self.hello {
            Some((first, _)) => *first == hello,
            None => self.hello.replace((hello, Instant::now())).is_none(),
        }
    }
}
