//! What a mark would make along one line, and along all four, as tables.

mod pattern;
mod shape;
mod shapes;
pub mod threat;

use std::sync::{Mutex, PoisonError};

use bondesjakk_core::Mark;
pub use pattern::{Half, Patterns, Steps, digit};
pub use shape::{Shape, ShapeEntry};
pub use shapes::Shapes;

use crate::Rules;

/// Everything that follows from the rules alone.
pub struct Tables {
    pub rules: Rules,
    pub patterns: Patterns,
    /// By pattern.
    pub entries: Vec<ShapeEntry>,
    /// By mark, and by its four shapes as [`Shapes::key`] packs them.
    pub threats: Box<[[u8; 1 << 16]; 2]>,
}

impl Tables {
    /// Built on first use and kept; there are only a dozen sets of rules.
    pub fn of(rules: Rules) -> &'static Self {
        static BUILT: Mutex<Vec<&Tables>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = built.iter().find(|tables| tables.rules == rules) {
            return tables;
        }
        let patterns = Patterns::new(rules.reach());
        let entries = shape::classify(rules, patterns);
        let threats = Box::new(Mark::ALL.map(|mark| threat::table(rules, mark)));
        let tables = Box::leak(Box::new(Self { rules, patterns, entries, threats }));
        built.push(tables);
        tables
    }
}
