//! A bar on stderr for long jobs. It shows only in a terminal, and goes when it is dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PARTS: u64 = 1000;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta_precise}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(PARTS).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// From 0 to 1.
    pub fn set(&self, part: f32) {
        self.0.set_position((part * PARTS as f32) as u64);
    }

    /// Takes the bar away while something else is written.
    pub fn step_aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.suspend(write)
    }
}
