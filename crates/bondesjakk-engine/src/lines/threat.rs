//! What a mark in an empty square would make along all four lines together, as flags.

use bondesjakk_core::Mark;

use super::shape::Shape;
use crate::Rules;

pub const FIVE: u8 = 1 << 0;
/// An open four, or two fours.
pub const OPEN_FOUR: u8 = 1 << 1;
pub const FOUR_THREE: u8 = 1 << 2;
/// Any four.
pub const FOUR: u8 = 1 << 3;
pub const DOUBLE_THREE: u8 = 1 << 4;
/// Any open three.
pub const THREE: u8 = 1 << 5;
/// At least a closed three, or an open two and another two.
pub const BUILDS: u8 = 1 << 6;
/// Works with another mark at all.
pub const JOINS: u8 = 1 << 7;

/// The shapes in a [key](super::Shapes::key), by line.
#[inline(always)]
pub fn shapes(key: u16) -> [Shape; 4] {
    [0, 4, 8, 12].map(|shift| Shape::from_nibble(u32::from(key) >> shift))
}

pub fn table(rules: Rules, mark: Mark) -> [u8; 1 << 16] {
    std::array::from_fn(|key| flags(shapes(key as u16), rules, mark))
}

fn flags(shapes: [Shape; 4], rules: Rules, mark: Mark) -> u8 {
    use Shape::*;
    let count = |low: Shape, high: Shape| {
        shapes.iter().filter(|shape| (low..=high).contains(shape)).count()
    };
    let has = |shape| shapes.contains(&shape);
    let (fours, threes) = (count(Four, OpenFour), count(OpenThree, OpenThree));
    let restricted = rules.restricts(mark);
    if has(Five) {
        return FIVE | BUILDS | JOINS;
    } else if has(Foul) || (restricted && fours > 1) {
        return JOINS;
    }
    // With six to win, two marks together are still only a One.
    let least_joined = if rules.length > 5 { One } else { Two };
    let flag = |flag: u8, set: bool| if set { flag } else { 0 };
    flag(OPEN_FOUR, has(OpenFour) || fours > 1)
        | flag(FOUR_THREE, fours > 0 && threes > 0)
        | flag(FOUR, fours > 0)
        | flag(DOUBLE_THREE, threes > 1 && !restricted)
        | flag(THREE, threes > 0)
        | flag(BUILDS, count(Three, Five) > 0 || (has(OpenTwo) && count(Two, Five) > 1))
        | flag(JOINS, count(least_joined, Five) > 0)
}
