//! Our engine in the Gomocup protocol and Yixin-Board's extension of it. Their words are English, whatever the user's language.

mod balance;
mod brain;
mod commentary;
mod extension;
mod position;
mod request;
mod stones;
mod swap2;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::time::Instant;

use bondesjakk_engine::Stop;
use brain::Brain;

/// The rest of a longer line is skipped.
const MAX_LINE_BYTES: u64 = 1 << 16;

fn main() {
    let (sender, lines) = mpsc::sync_channel(4096);
    let mut brain = Brain::new();
    // Input is read while the engine thinks, so that END and YXSTOP stop it at once. Each line
    // carries its flag, so they also stop a search that has not yet begun, and no later one.
    std::thread::spawn(move || {
        let mut stop = Stop::new();
        while let Some(line) = read_line(&mut io::stdin().lock()) {
            if line.eq_ignore_ascii_case("END") {
                return stop.set();
            } else if line.eq_ignore_ascii_case("YXSTOP") {
                std::mem::take(&mut stop).set();
            } else if !line.is_empty() && sender.send((line, Instant::now(), stop.clone())).is_err()
            {
                return;
            }
        }
    });
    let mut free_since = Instant::now();
    for (line, received, stop) in lines {
        if let Some(answer) = brain.hear(&line, received.max(free_since), stop) {
            if writeln!(io::stdout(), "{answer}").is_err() {
                return;
            }
            free_since = Instant::now();
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()? as u64 == MAX_LINE_BYTES
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n').ok()?;
    }
    (!bytes.is_empty())
        .then(|| String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
