//! Cutting patches out of a large board, round the marks that matter most.

use bondesjakk_core::{Cell, Region};

use super::extent::{MAX_SQUARES, height, width};
use super::urgency::by_urgency;
use crate::{Situation, Stop};

const WHOLE_UP_TO: u64 = 32 * 32;
/// The room round a mark.
const MARGIN: i32 = 10;
/// After this many marks have found no room, the arena is taken to be full.
const MAX_MISSES: usize = 64;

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
