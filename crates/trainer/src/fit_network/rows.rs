//! The patterns' rows while they are fitted. Each is a sum of parts that similar patterns share, so
//! that a rare pattern learns from its common relatives.

use std::collections::HashMap;

use bondesjakk_core::Mark;
use bondesjakk_engine::Rules;
use bondesjakk_engine::lab::network::{self, FEATURE_UNIT, PATTERNS, ROWS, Side, VIEW};
use bondesjakk_engine::lab::{Half, Tables};

use super::sides::SIDES;
use super::vector::{Lanes, View};
use crate::adam::Parameters;

pub struct Rows {
    /// By side and row.
    pub values: Vec<Vec<View>>,
    pub gradients: Vec<Vec<View>>,
    /// What the rows were at first. The parts are added to that.
    start: Vec<Vec<View>>,
    /// For each row, its parts; none if it has no mark.
    pub parts_of: Vec<Option<[usize; 3]>>,
    /// The parts as all sides have them, and what each side adds to those.
    common_parts: Parameters,
    side_parts: Vec<Parameters>,
    /// What is peculiar to each row.
    own: Parameters,
    /// In every row. It is never positive, so a square with no mark in sight has no features.
    bias: Parameters,
}

/// What of a half `mark` can use: as far as the first opposing mark.
fn usable(half: &Half, mark: Mark) -> Vec<bool> {
    half.iter()
        .take_while(|&&square| square != Some(mark.opponent()))
        .map(Option::is_some)
        .collect()
}

/// Each row's parts, for what X can use of it, what O can, and its shapes; and how many parts there are.
fn parts_of_rows() -> (Vec<Option<[usize; 3]>>, usize) {
    let (halves, rows) = (PATTERNS.halves(), network::rows_by_pattern(Rules::FREESTYLE));
    let mut numbers = HashMap::new();
    let mut parts_of = vec![None; ROWS];
    for (pattern, entry) in Tables::of(Rules::FREESTYLE).entries.iter().enumerate() {
        let both = PATTERNS.split(pattern).map(|half| &halves[half]);
        let has_mark = both.iter().copied().flatten().any(Option::is_some);
        let mut number = |key| {
            let next = numbers.len();
            *numbers.entry(key).or_insert(next)
        };
        let [x, o] = Mark::ALL.map(|mark| {
            let mut usable = both.map(|half| usable(half, mark));
            usable.sort();
            number((256 + mark.index(), usable))
        });
        let shapes = number((entry.shapes().into(), Default::default()));
        parts_of[usize::from(rows[pattern])] = has_mark.then_some([x, o, shapes]);
    }
    (parts_of, numbers.len())
}

#[inline(always)]
fn view(numbers: &[f32], index: usize) -> View {
    Lanes(numbers.as_chunks().0[index])
}

#[inline(always)]
fn add_to(numbers: &mut [f32], index: usize, more: View) {
    numbers.as_chunks_mut().0[index] = (view(numbers, index) + more).0;
}

impl Rows {
    /// `scatter` gives the common parts their first values.
    pub fn new(sides: &[Side], scatter: impl FnMut() -> f32) -> Self {
        let (parts_of, part_count) = parts_of_rows();
        let floats = |row: &[i16; VIEW]| Lanes(row.map(|whole| f32::from(whole) / FEATURE_UNIT));
        let zeros = |count: usize| Parameters::new(vec![0.0; count * VIEW]);
        let mut rows = Self {
            values: vec![vec![View::ZERO; ROWS]; SIDES],
            gradients: vec![vec![View::ZERO; ROWS]; SIDES],
            start: sides.iter().map(|side| side.rows.iter().map(floats).collect()).collect(),
            parts_of,
            common_parts: Parameters::new(
                std::iter::repeat_with(scatter).take(part_count * VIEW).collect(),
            ),
            side_parts: (0..SIDES).map(|_| zeros(part_count)).collect(),
            own: zeros(ROWS),
            bias: zeros(1),
        };
        rows.assemble();
        rows
    }

    #[inline(always)]
    fn assemble(&mut self) {
        for (row, parts) in self.parts_of.iter().enumerate() {
            let mut common = view(&self.bias.values, 0);
            if let Some(parts) = parts {
                common += view(&self.own.values, row);
                for &part in parts {
                    common += view(&self.common_parts.values, part);
                }
            }
            for side in 0..SIDES {
                let mut sum = common + self.start[side][row];
                for &part in parts.iter().flatten() {
                    sum += view(&self.side_parts[side].values, part);
                }
                self.values[side][row] = sum;
            }
        }
    }

    #[inline(always)]
    pub fn step(&mut self, pace: f32) {
        for (row, parts) in self.parts_of.iter().enumerate() {
            let mut common = View::ZERO;
            for side in 0..SIDES {
                let gradient = std::mem::replace(&mut self.gradients[side][row], View::ZERO);
                common += gradient;
                for &part in parts.iter().flatten() {
                    add_to(&mut self.side_parts[side].gradients, part, gradient);
                }
            }
            add_to(&mut self.bias.gradients, 0, common);
            add_to(&mut self.own.gradients, row, common);
            for &part in parts.iter().flatten() {
                add_to(&mut self.common_parts.gradients, part, common);
            }
        }
        self.common_parts.step(0.012 * pace, 0.005);
        for parts in &mut self.side_parts {
            parts.step(0.003 * pace, 0.05);
        }
        self.own.step(0.004 * pace, 0.25);
        self.bias.step(0.002 * pace, 0.0);
        self.bias.values.iter_mut().for_each(|bias| *bias = bias.min(0.0));
        self.assemble();
    }

    pub fn rounded(&self, side: usize) -> Vec<[i16; VIEW]> {
        let whole = |value: f32| (value * FEATURE_UNIT).round() as i16;
        self.values[side].iter().map(|row| row.0.map(whole)).collect()
    }
}
