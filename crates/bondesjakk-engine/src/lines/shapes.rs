//! What either mark would make in one square, along all four lines.

use bondesjakk_core::Mark;

/// A nibble for each line: X's four in the low half, and O's in the high one.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Shapes(u32);

/// Where one line's two nibbles lie in [`Shapes`].
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    mask: u32,
    /// Multiplies the line's two nibbles into their places.
    spread: u32,
}

impl Slot {
    pub fn of(line: usize) -> Self {
        Self { mask: 0x000f_000f << (4 * line), spread: 0x1001 << (4 * line) }
    }
}

impl Shapes {
    /// From a byte for each line, with X's shape in the low nibble.
    pub fn of(lines: [u8; 4]) -> Self {
        (0..4).fold(Self(0), |shapes, line| shapes.with(Slot::of(line), lines[line]))
    }

    #[inline(always)]
    pub fn with(self, slot: Slot, line: u8) -> Self {
        let fresh = u32::from(line) * slot.spread;
        Self(self.0 ^ ((self.0 ^ fresh) & slot.mask))
    }

    /// One mark's four shapes.
    #[inline(always)]
    pub fn key(self, mark: Mark) -> u16 {
        (self.0 >> (16 * mark.index())) as u16
    }
}
