//! The part of a board that the engine thinks about. A small board is taken whole. From a large
//! one, patches round the play are cut out and stacked, with walls between them.

mod extent;
mod patches;
mod urgency;

use bondesjakk_core::{Cell, Line, Region};
pub use extent::MAX_SQUARES;
use extent::width;
pub use patches::middle;

use crate::{Situation, Stop};

/// A square of the arena, counted row by row.
pub type Square = usize;

/// Nearer than this to a cut, a square's lines are not seen in full.
const RIM: i32 = 6;

#[derive(Debug, Clone)]
pub struct Arena {
    board: Region,
    /// Each with its first square.
    patches: Vec<(Region, Square)>,
    stride: usize,
    /// None in the filling beside a narrow patch.
    places: Vec<Option<(Cell, u16)>>,
}

impl Arena {
    pub fn new(situation: &Situation, stop: &Stop) -> Self {
        let regions = patches::choose(situation, stop);
        let stride = regions.iter().copied().map(width).max().unwrap_or(1);
        let (mut patches, mut places) = (Vec::new(), Vec::new());
        for (patch, number) in regions.into_iter().zip(0..) {
            patches.push((patch, places.len()));
            for y in patch.min.y..=patch.max.y {
                let end = places.len() + stride;
                places.extend((patch.min.x..=patch.max.x).map(|x| Some((Cell::new(x, y), number))));
                places.resize(end, None);
            }
        }
        Self { board: situation.board, patches, stride, places }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The squares in a row.
    pub fn width(&self) -> usize {
        self.stride
    }

    /// Lays the squares out again with `stride` places to a row, and `margin` empty rows round each
    /// patch. Gives each square's place, and how many places there are.
    pub fn spread_out(&self, stride: usize, margin: usize) -> (Vec<u32>, usize) {
        let place = |square: Square| {
            let patch = self.places[square].map_or(0, |(_, number)| usize::from(number));
            let row = square / self.stride + (patch + 1) * margin;
            (row * stride + margin + square % self.stride) as u32
        };
        let rows = self.len() / self.stride + (self.patches.len() + 1) * margin;
        ((0..self.len()).map(place).collect(), rows * stride + margin)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.len()).filter(|&square| self.places[square].is_some())
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        let (patch, first) = self.patches.iter().find(|(patch, _)| patch.contains(cell))?;
        Some(
            first + (cell.y - patch.min.y) as usize * self.stride + (cell.x - patch.min.x) as usize,
        )
    }

    /// `square` must be one of [`squares`](Self::squares).
    pub fn cell(&self, square: Square) -> Cell {
        self.places[square].map_or(self.board.min, |(cell, _)| cell)
    }

    /// The difference between a square and the next one forward on a line.
    pub fn step(&self, line: Line) -> isize {
        let (dx, dy) = line.directions().1.step();
        dx as isize + dy as isize * self.stride as isize
    }

    /// The number of squares behind and ahead on a line, before a wall and within `reach`.
    pub fn room(&self, square: Square, line: Line, reach: usize) -> [usize; 2] {
        let Some((cell, number)) = self.places[square] else { return [0; 2] };
        let patch = self.patches[usize::from(number)].0;
        let along = |step: i32, at: i32, min: i32, max: i32| match step {
            0 => reach,
            1 => reach.min(max.abs_diff(at) as usize),
            _ => reach.min(at.abs_diff(min) as usize),
        };
        <[_; 2]>::from(line.directions()).map(|direction| {
            let (dx, dy) = direction.step();
            along(dx, cell.x, patch.min.x, patch.max.x).min(along(
                dy,
                cell.y,
                patch.min.y,
                patch.max.y,
            ))
        })
    }

    /// Whether any of the board is left out.
    pub fn is_cut(&self) -> bool {
        self.patches.iter().any(|&(patch, _)| patch != self.board)
    }

    /// Whether the square is so near a cut that the real board may differ along its lines.
    pub fn is_on_rim(&self, square: Square) -> bool {
        let Some((cell, number)) = self.places[square] else { return true };
        let seen = Region { min: cell, max: cell }.grown(RIM).kept_within(self.board);
        seen.kept_within(self.patches[usize::from(number)].0) != seen
    }

    /// Differs between arenas in which a square means different things.
    pub fn fingerprint(&self) -> u64 {
        let corners = self
            .patches
            .iter()
            .flat_map(|(patch, _)| [patch.min.x, patch.min.y, patch.max.x, patch.max.y]);
        corners.fold(0, |hash, number| crate::scramble::scramble(hash ^ u64::from(number as u32)))
    }
}
