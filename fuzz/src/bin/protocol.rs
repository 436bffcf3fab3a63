//! A manager's lines to `pbrain-bondesjakk`, with the search stopped so that each move comes at once.
#![no_main]

#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/balance.rs"]
mod balance;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/brain.rs"]
mod brain;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/commentary.rs"]
mod commentary;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/extension.rs"]
mod extension;
#[path = "../../../crates/cli/src/bin/pbrain-bondesjakk/position.rs"]
mod position;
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
    let mut brain = brain::Brain::new();
    // A small table makes a run many times faster.
    for line in ["INFO max_memory 1"].into_iter().chain(String::from_utf8_lossy(bytes).lines()) {
        if let Some(answer) = brain.hear(line.trim(), Instant::now(), stop.clone()) {
            // Only messages may come before an answer's last line.
            let mut before_last = answer.lines().rev().skip(1);
            assert!(!answer.is_empty() && before_last.all(|line| line.starts_with("MESSAGE ")));
        }
    }
});
