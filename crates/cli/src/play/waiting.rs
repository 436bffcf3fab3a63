//! Waiting for the user and for the controller.

use std::io::{BufRead, Read};

use controller::Controller;

use super::text_view::TextView;
use crate::Failure;

/// Room for a whole game of the most moves on one line.
pub(super) const MAX_LINE_BYTES: u64 = 32 << 20;

pub(super) fn wait_and_poll(controller: &mut Controller, view: &mut TextView) {
    // The timeout lets a clock hurry the computer.
    std::thread::park_timeout(std::time::Duration::from_millis(100));
    controller.poll(view);
}

pub(super) fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES {
        return Err(Failure::LongLine);
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
