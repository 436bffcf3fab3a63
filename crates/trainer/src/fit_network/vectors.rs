//! The patterns' vectors while they are fitted. Each is a sum of parts that similar patterns
//! share, so that a rare pattern learns from its common relatives.

use std::collections::HashMap;

use bondesjakk_core::Mark;
use bondesjakk_engine::Rules;
use bondesjakk_engine::lab::network::{self, FEATURES, PATTERNS, ROWS, Side, UNIT, VIEW};
use bondesjakk_engine::lab::{Half, Tables};

use crate::adam::Parameters;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [f32; FEATURES]);

pub struct Vectors {
    /// By the side to move, and by pattern with the colours changed so that it is X.
    pub values: Vec<Vector>,
    pub gradients: Vec<Vector>,
    /// For each vector, the row of the mover's view and of the other's.
    rows: Vec<[usize; 2]>,
    /// What each row was at first. The parts are added to it.
    start: Vec<[f32; VIEW]>,
    swapped: Vec<usize>,
    /// For each row, its shared parts; none if it has no mark.
    parts_of: Vec<Option<[usize; 3]>>,
    shared: Parameters,
    /// What is peculiar to each row.
    own: Parameters,
    /// In every vector. It is never positive, so a square with no mark in sight has no features.
    bias: Parameters,
}

/// What of a half `mark` can use: as far as the first opposing mark.
fn usable(half: &Half, mark: Mark) -> Vec<bool> {
    half.iter()
        .take_while(|&&square| square != Some(mark.opponent()))
        .map(Option::is_some)
        .collect()
}

impl Vectors {
    /// `scatter` gives the shared parts their first values.
    pub fn new(sides: &[Side], scatter: impl FnMut() -> f32) -> Self {
        let (halves, rows) = (PATTERNS.halves(), network::rows());
        let mut numbers = HashMap::new();
        let mut parts_of = vec![None; sides.len() * ROWS];
        for (pattern, entry) in Tables::of(Rules::FREESTYLE).entries.iter().enumerate() {
            let both = PATTERNS.split(pattern).map(|half| &halves[half]);
            let has_mark = both.iter().copied().flatten().any(Option::is_some);
            for side in 0..sides.len() {
                let mut number = |key| {
                    let next = numbers.len();
                    *numbers.entry((side, key)).or_insert(next)
                };
                let [x, o] = Mark::ALL.map(|mark| {
                    let mut usable = both.map(|half| usable(half, mark));
                    usable.sort();
                    number((256 + mark.index(), usable))
                });
                let shapes = number((entry.shapes().into(), Default::default()));
                parts_of[side * ROWS + rows[pattern][0]] = has_mark.then_some([x, o, shapes]);
            }
        }
        let rows_for = |mover: usize| {
            let other = (mover + 1) % sides.len();
            rows.iter().map(move |[own, others]| [mover * ROWS + own, other * ROWS + others])
        };
        let start = sides.iter().flat_map(|side| &side.rows);
        let blank = vec![Vector([0.0; FEATURES]); sides.len() * PATTERNS.count()];
        let mut vectors = Self {
            values: blank.clone(),
            gradients: blank,
            rows: (0..sides.len()).flat_map(rows_for).collect(),
            start: start.map(|row| row.map(|whole| f32::from(whole) / UNIT)).collect(),
            swapped: network::swapped(),
            shared: Parameters::new(
                std::iter::repeat_with(scatter).take(numbers.len() * VIEW).collect(),
            ),
            own: Parameters::new(vec![0.0; parts_of.len() * VIEW]),
            bias: Parameters::new(vec![0.0; VIEW]),
            parts_of,
        };
        vectors.assemble();
        vectors
    }

    /// The number of a pattern's vector when `mover` is to move.
    pub fn seen_by(&self, mover: Mark, pattern: usize) -> u16 {
        let last_side = self.values.len() - PATTERNS.count();
        (if mover == Mark::X { pattern } else { last_side + self.swapped[pattern] }) as u16
    }

    pub fn has_mark(&self, pattern: u16) -> bool {
        self.parts_of[self.rows[usize::from(pattern)][0]].is_some()
    }

    fn row(&self, row: usize) -> [f32; VIEW] {
        let mut sum = self.start[row];
        add(&mut sum, &self.bias.values.as_chunks().0[0]);
        if let Some(parts) = self.parts_of[row] {
            add(&mut sum, &self.own.values.as_chunks().0[row]);
            parts.iter().for_each(|&part| add(&mut sum, &self.shared.values.as_chunks().0[part]));
        }
        sum
    }

    fn assemble(&mut self) {
        let table: Vec<_> = (0..self.start.len()).map(|row| self.row(row)).collect();
        for (vector, rows) in self.values.iter_mut().zip(&self.rows) {
            vector.0.copy_from_slice(rows.map(|row| table[row]).as_flattened());
        }
    }

    pub fn step(&mut self, pace: f32) {
        let by_row = self.own.gradients.as_chunks_mut::<VIEW>().0;
        for (gradient, rows) in self.gradients.iter_mut().zip(&self.rows) {
            rows.iter()
                .zip(gradient.0.as_chunks().0)
                .for_each(|(&row, view)| add(&mut by_row[row], view));
            gradient.0.fill(0.0);
        }
        for (gradient, parts) in by_row.iter().zip(&self.parts_of) {
            add(&mut self.bias.gradients.as_chunks_mut().0[0], gradient);
            parts.iter().flatten().for_each(|&part| {
                add(&mut self.shared.gradients.as_chunks_mut().0[part], gradient)
            });
        }
        self.shared.step(0.01 * pace, 0.005);
        self.own.step(0.004 * pace, 0.25);
        self.bias.step(0.002 * pace, 0.0);
        self.bias.values.iter_mut().for_each(|bias| *bias = bias.min(0.0));
        self.assemble();
    }

    pub fn rounded(&self, side: usize) -> Vec<[i16; VIEW]> {
        let whole = |value: f32| (value * UNIT).round() as i16;
        (0..ROWS).map(|row| self.row(side * ROWS + row).map(whole)).collect()
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N]) {
    add_scaled(sum, more, 1.0);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], more: &[f32; N], scale: f32) {
    let more = *more;
    for at in 0..N {
        sum[at] += scale * more[at];
    }
}
