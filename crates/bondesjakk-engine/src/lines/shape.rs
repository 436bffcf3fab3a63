use bondesjakk_core::Mark;

use super::pattern::{Half, Patterns, digit};
use crate::Rules;
use crate::bits::bits;

/// What a mark in an empty square would make along one line. The names fit a winning length of
/// five; each shape is defined by what one more move can make of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Dead,
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// A four that no single reply stops.
    OpenFour,
    Five,
    /// Under renju: an overline, or two fours in one line.
    Foul,
}

impl Shape {
    pub const COUNT: usize = 10;

    #[inline(always)]
    pub fn from_nibble(bits: u32) -> Self {
        use Shape::*;
        match bits & 15 {
            0 => Dead,
            1 => One,
            2 => Two,
            3 => OpenTwo,
            4 => Three,
            5 => OpenThree,
            6 => Four,
            7 => OpenFour,
            8 => Five,
            _ => Foul,
        }
    }
}

/// A pattern's shape for X and for O, a nibble each, and above them its mask of empty squares.
#[derive(Debug, Clone, Copy)]
pub struct ShapeEntry(u32);

impl ShapeEntry {
    #[inline(always)]
    pub fn shapes(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub fn shape(self, mark: Mark) -> Shape {
        Shape::from_nibble(self.0 >> (4 * mark.index()))
    }

    #[inline(always)]
    pub fn empties(self) -> u64 {
        (self.0 >> 16).into()
    }
}

/// The marks that join the square on one side.
#[derive(Clone, Copy)]
struct Run {
    length: usize,
    closed: bool,
}

fn run(half: &Half, mark: Mark) -> Run {
    let length = half.iter().take_while(|&&square| square == Some(mark)).count();
    Run { length, closed: half.get(length) == Some(&Some(mark.opponent())) }
}

/// A mark only ever raises a pattern's number, so working downwards finds every successor done.
pub fn classify(rules: Rules, patterns: Patterns) -> Vec<ShapeEntry> {
    let halves = patterns.halves();
    let empties = |half: &Half| {
        half.iter().rev().fold(0, |mask, square| mask << 1 | u32::from(square.is_none()))
    };
    let facts: Vec<_> =
        halves.iter().map(|half| (empties(half), Mark::ALL.map(|mark| run(half, mark)))).collect();
    let weights: [u32; 16] = std::array::from_fn(|bit| patterns.weight(bit));
    let mut entries = vec![ShapeEntry(0); patterns.count()];
    for pattern in (0..patterns.count()).rev() {
        let [behind, ahead] = patterns.split(pattern).map(|half| facts[half]);
        let empties = behind.0 | ahead.0 << Patterns::AHEAD;
        let [x, o] = Mark::ALL.map(|mark| {
            let after_a_move_by = |mover: Mark| {
                let successors = bits(empties.into())
                    .map(|bit| entries[pattern + (weights[bit] * digit(mover)) as usize]);
                successors.fold(0, |set, entry| set | 1 << entry.shape(mark) as u32)
            };
            judge(rules, mark, [behind.1[mark.index()], ahead.1[mark.index()]], after_a_move_by)
                as u32
        });
        entries[pattern] = ShapeEntry(x | o << 4 | empties << 16);
    }
    entries
}

/// `after_a_move_by` gives the set of shapes that a mark's next move on the line can lead to.
fn judge(
    rules: Rules,
    mark: Mark,
    [behind, ahead]: [Run; 2],
    after_a_move_by: impl Fn(Mark) -> u32,
) -> Shape {
    use Shape::*;
    let length = behind.length + 1 + ahead.length;
    if length > rules.length {
        return match (rules.restricts(mark), rules.exact[mark.index()]) {
            (true, _) => Foul,
            (_, true) => Dead,
            _ => Five,
        };
    } else if length == rules.length {
        return if rules.closable && behind.closed && ahead.closed { Dead } else { Five };
    }
    let reachable = after_a_move_by(mark);
    let reaches = |shape: Shape| reachable >> shape as u32 & 1 == 1;
    if reaches(Five) {
        let stoppable = after_a_move_by(mark.opponent()).trailing_zeros() < Four as u32;
        let two_fours = rules.restricts(mark) && length < rules.length - 1;
        return match (stoppable, two_fours) {
            (true, _) => Four,
            (_, true) => Foul,
            _ => OpenFour,
        };
    }
    let ladder = [
        (OpenFour, OpenThree),
        (Four, Three),
        (OpenThree, OpenTwo),
        (Three, Two),
        (OpenTwo, One),
        (Two, One),
    ];
    ladder.into_iter().find(|&(next, _)| reaches(next)).map_or(Dead, |(_, shape)| shape)
}
