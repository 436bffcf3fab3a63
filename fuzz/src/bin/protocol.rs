//! A manager's lines to `pbrain-bondesjakk`, with the search stopped so that each move comes at once.
#![no_main]

#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/brain.rs"]
mod brain;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/request.rs"]
mod request;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/stones.rs"]
mod stones;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/swap2.rs"]
mod swap2;

use std::time::Instant;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let stop = bondesjakk_engine::Stop::new();
    stop.set();
    let mut brain = brain::Brain::new(stop);
    // A small table makes a run many times faster.
    for line in ["INFO max_memory 1"].into_iter().chain(String::from_utf8_lossy(bytes).lines()) {
        if let Some(answer) = brain.hear(line.trim(), Instant::now()) {
            assert!(!answer.is_empty() && !answer.contains('\n'));
        }
    }
});
