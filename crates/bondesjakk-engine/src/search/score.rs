//! Scores are for the side to move. Beyond the evaluations lie two bands that count plies from
//! the root: wins that are proved, and wins against every defence that looked worth trying.

pub const WIN: i32 = 30_000;
pub const LIKELY_WIN: i32 = 20_000;
pub const INFINITE: i32 = WIN + 1;
pub const MAX_EVALUATION: i32 = 6000;
const BAND: i32 = 1000;

pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub fn is_decided(score: i32) -> bool {
    score.abs() > LIKELY_WIN - BAND
}

pub fn is_lost(score: i32) -> bool {
    score < 0 && is_decided(score)
}

pub fn is_proved(score: i32) -> bool {
    score.abs() > WIN - BAND
}

/// The plies to the five, if the score is decided.
pub fn plies(score: i32) -> Option<u32> {
    is_decided(score)
        .then(|| (if is_proved(score) { WIN } else { LIKELY_WIN } - score.abs()).max(0) as u32)
}

/// A loss for which not every move was tried.
pub fn unproved(score: i32) -> i32 {
    if score < 0 && is_proved(score) { score + WIN - LIKELY_WIN } else { score }
}

/// Counts a decided score from a node `plies` deeper.
pub fn shifted(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
