//! Which parts of a large board matter: where rows are nearly complete, then where the play is.

use std::cmp::Reverse;

use bondesjakk_core::{Cell, Line, Mark, Region};
use foldhash::HashMap;

use super::{MAX_SQUARES, height, width};
use crate::{Situation, Stop};

const WHOLE_UP_TO: u64 = 32 * 32;
/// The room round a mark.
const MARGIN: i32 = 10;
/// After this many marks have found no room, the arena is taken to be full.
const MAX_MISSES: usize = 64;
/// So few marks all fit, so their order does not matter.
const FEW_MARKS: usize = 8;

pub fn choose(situation: &Situation, stop: &Stop) -> Vec<Region> {
    let board = situation.board;
    if board.area() <= WHOLE_UP_TO {
        return vec![board];
    }
    let round = |cell| Region { min: cell, max: cell }.grown(MARGIN).kept_within(board);
    let mut patches = Vec::new();
    let mut misses = 0;
    for cell in by_urgency(situation, stop) {
        let wanted = round(cell);
        if patches.iter().any(|&patch| wanted.kept_within(patch) == wanted) {
            continue;
        }
        let joined = join(&patches, wanted);
        if fits(&joined) {
            patches = joined;
        } else if misses == MAX_MISSES {
            break;
        } else {
            misses += 1;
        }
    }
    if patches.is_empty() {
        patches.push(round(middle(board)));
    }
    patches.sort_unstable_by_key(|patch| patch.min);
    patches
}

pub fn middle(region: Region) -> Cell {
    let half_way = |min: i32, max: i32| (i64::from(min) + i64::from(max) + 1).div_euclid(2) as i32;
    Cell::new(half_way(region.min.x, region.max.x), half_way(region.min.y, region.max.y))
}

fn fits(patches: &[Region]) -> bool {
    let widest = patches.iter().copied().map(width).max().unwrap_or(0);
    widest * patches.iter().copied().map(height).sum::<usize>() <= MAX_SQUARES
}

/// Adds a patch, and merges all that then overlap.
fn join(patches: &[Region], mut new: Region) -> Vec<Region> {
    let mut apart = patches.to_vec();
    while let Some(index) = apart.iter().position(|patch| patch.contains(new.nearest(patch.min))) {
        let old = apart.swap_remove(index);
        new = Region::around([old.min, old.max, new.min, new.max]).unwrap_or(new);
    }
    apart.push(new);
    apart
}

/// Marks in rows that lack one square, then the latest moves, then rows that lack two, then the rest.
fn by_urgency(situation: &Situation, stop: &Stop) -> Vec<Cell> {
    const LATEST: usize = 4;
    let latest_first = || situation.marks.iter().rev().copied();
    if situation.marks.len() <= FEW_MARKS {
        return latest_first().map(|(cell, _)| cell).collect();
    }
    let running = |_: &(Cell, Mark)| !stop.is_set();
    let marks: HashMap<_, _> = latest_first().take_while(running).collect();
    let mut ranked = Vec::new();
    for (age, (cell, mark)) in latest_first().enumerate() {
        if age >= LATEST && stop.is_set() {
            break;
        }
        let rank = match lacking(situation, &marks, cell, mark) {
            0 | 1 if mark == situation.to_move => 4,
            0 | 1 => 3,
            _ if age < LATEST => 2,
            2 => 1,
            _ => 0,
        };
        ranked.push((cell, rank));
    }
    ranked.sort_by_key(|&(_, rank)| Reverse(rank));
    ranked.into_iter().map(|(cell, _)| cell).collect()
}

/// The fewest squares that some row through `cell` lacks.
fn lacking(situation: &Situation, marks: &HashMap<Cell, Mark>, cell: Cell, mark: Mark) -> u32 {
    let length = situation.rules.length as i32;
    let row = (1u32 << length) - 1;
    let lacks = Line::ALL.into_iter().flat_map(|line| {
        let (mut own, mut blocked) = (0u32, 0u32);
        for (bit, steps) in (1 - length..length).enumerate() {
            let other = cell.towards(line.directions().1, steps);
            match marks.get(&other) {
                Some(&found) if found == mark => own |= 1 << bit,
                None if situation.board.contains(other) => {}
                _ => blocked |= 1 << bit,
            }
        }
        (0..length)
            .filter(move |start| blocked >> start & row == 0)
            .map(move |start| (!own >> start & row).count_ones())
    });
    lacks.min().unwrap_or(u32::MAX)
}
