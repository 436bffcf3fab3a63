//! Which marks of a large board matter most: where a win is near, then where the play is.

use std::cmp::Reverse;

use bondesjakk_core::{Cell, Line, Mark};
use foldhash::HashMap;

use crate::{Situation, Stop};

/// So few marks all fit, so their order does not matter.
const FEW_MARKS: usize = 8;
const LATEST: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Idle,
    /// In a row that lacks two squares.
    Three,
    Latest,
    /// One move makes two ways to win: an open four, or two fours. Set for the side to move.
    OpenThree(bool),
    /// In a row that lacks one square. Set for the side to move.
    Four(bool),
}

/// The most urgent first.
pub fn by_urgency(situation: &Situation, stop: &Stop) -> Vec<Cell> {
    let latest_first = || situation.marks.iter().rev().copied();
    if situation.marks.len() <= FEW_MARKS {
        return latest_first().map(|(cell, _)| cell).collect();
    }
    let marks: HashMap<_, _> = latest_first().take_while(|_| !stop.is_set()).collect();
    // For a move that makes a four: the square that would then win.
    let mut sequels = HashMap::default();
    let mut ranked = Vec::new();
    for (age, (cell, mark)) in latest_first().enumerate() {
        if age >= LATEST && stop.is_set() {
            break;
        }
        let is_movers = mark == situation.to_move;
        let mut urgency = if age < LATEST { Urgency::Latest } else { Urgency::Idle };
        nearly_complete_rows(situation, &marks, cell, mark, |gaps| {
            urgency = urgency.max(match *gaps {
                [first, second] => {
                    let mut forks = |at, wins| *sequels.entry((at, mark)).or_insert(wins) != wins;
                    let is_open = forks(first, second) | forks(second, first);
                    if is_open { Urgency::OpenThree(is_movers) } else { Urgency::Three }
                }
                _ => Urgency::Four(is_movers),
            });
        });
        ranked.push((cell, urgency));
    }
    ranked.sort_by_key(|&(_, urgency)| Reverse(urgency));
    ranked.into_iter().map(|(cell, _)| cell).collect()
}

/// Visits the empty squares of each winning row through `cell` that lacks at most two.
fn nearly_complete_rows(
    situation: &Situation,
    marks: &HashMap<Cell, Mark>,
    cell: Cell,
    mark: Mark,
    mut visit: impl FnMut(&[Cell]),
) {
    let length = situation.rules.length as i32;
    let row = (1u32 << length) - 1;
    for line in Line::ALL {
        let at = |bit: i32| cell.towards(line.directions().1, bit - length);
        let (mut own, mut blocked) = (0u32, 0u32);
        for bit in 0..=2 * length {
            match marks.get(&at(bit)) {
                Some(&found) if found == mark => own |= 1 << bit,
                None if situation.board.contains(at(bit)) => {}
                _ => blocked |= 1 << bit,
            }
        }
        for start in 1..=length {
            let beyond_ends = own >> (start - 1) & (1 | 2 << length);
            let is_overline = situation.rules.exact[mark.index()] && beyond_ends != 0;
            let gaps = !own >> start & row;
            if blocked >> start & row == 0 && gaps.count_ones() <= 2 && !is_overline {
                let squares = crate::bits::bits(gaps.into()).map(|bit| at(start + bit as i32));
                visit(&squares.collect::<arrayvec::ArrayVec<_, 2>>());
            }
        }
    }
}
