//! How line patterns and combinations of shapes are numbered in the network's tables.

use std::sync::LazyLock;

use bondesjakk_core::Mark;

use crate::Rules;
use crate::eval::combinations::combination_number;
use crate::lines::{Half, Patterns, threat};

/// A row of the table stands for four squares each way. What lies further off shows in the shapes.
pub const PATTERNS: Patterns = Patterns::new(4);

/// The unordered pairs of 121 halves, since mirror images share a row.
pub const ROWS: usize = 121 * 122 / 2;

/// The ways to choose four of nine shapes, repeats allowed. A lone mark counts as no shape.
pub const COMBINATIONS: usize = 495;

fn row(behind: usize, ahead: usize) -> u16 {
    let (low, high) = (behind.min(ahead), behind.max(ahead));
    (high * (high + 1) / 2 + low) as u16
}

fn half_number(half: &[Option<Mark>]) -> usize {
    PATTERNS.number(&[], &half[..half.len().min(PATTERNS.reach)])
}

/// The row for each of the board's patterns, as X sees it. The winning length must be five.
pub fn rows_by_pattern(rules: Rules) -> &'static [u16] {
    fn table(reach: usize) -> Vec<u16> {
        let halves: Vec<_> =
            Patterns::new(reach).halves().iter().map(|half| half_number(half)).collect();
        let with_behind = |&behind| halves.iter().map(move |&ahead| row(behind, ahead));
        halves.iter().flat_map(with_behind).collect()
    }
    static SHORT: LazyLock<Vec<u16>> = LazyLock::new(|| table(PATTERNS.reach));
    static LONG: LazyLock<Vec<u16>> = LazyLock::new(|| table(PATTERNS.reach + 1));
    if rules.reach() == PATTERNS.reach { &SHORT } else { &LONG }
}

/// For each row, the one with X and O changed round.
pub fn swapped_rows() -> Vec<u16> {
    let swap =
        |half: &Half| -> Half { half.iter().map(|square| square.map(Mark::opponent)).collect() };
    let halves: Vec<_> = PATTERNS.halves().iter().map(|half| half_number(&swap(half))).collect();
    let mut swapped = vec![0; ROWS];
    for (behind, &swapped_behind) in halves.iter().enumerate() {
        for (ahead, &swapped_ahead) in halves.iter().enumerate() {
            swapped[usize::from(row(behind, ahead))] = row(swapped_behind, swapped_ahead);
        }
    }
    swapped
}

/// By [`Board::shape_key`](crate::board::Board::shape_key). Combination 0 is no shape at all.
pub fn combination() -> &'static [u16; 1 << 16] {
    static TABLE: LazyLock<Box<[u16; 1 << 16]>> = LazyLock::new(|| {
        let mut table: Box<[u16; 1 << 16]> = bytemuck::zeroed_box();
        for (key, number) in (0..=u16::MAX).zip(table.iter_mut()) {
            let ranks = threat::shapes(key).map(|shape| (shape as u16).saturating_sub(1));
            *number = combination_number(ranks);
        }
        table
    });
    &TABLE
}
