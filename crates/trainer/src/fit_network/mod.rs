//! Fits the networks of all three rules at once. The output is a folder with a file for each.

mod head;
mod layers;
mod pass;
mod rows;
mod sides;
mod square;
#[cfg(test)]
mod tests;
mod vector;

use std::path::{Path, PathBuf};

use bondesjakk_engine::lab::network::{self, ROWS, Side, VIEW};
use bondesjakk_engine::lab::{Board, Square};
use layers::FittedLayers;
use multiversion::multiversion;
use pass::{Pass, Scratch};
use rand::RngExt;
use rows::Rows;
use sides::{FILES, SIDES};
use square::SquareFacts;

use crate::examples::Example;
use crate::fitting::{self, Model};
use crate::games;
use crate::losses::Losses;
use crate::outcome::Outcome;
use crate::variant::Variant;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    fitting: fitting::Options,
    /// A folder of weights to improve on, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// Scales every learning rate
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
}

struct Fit {
    rows: Rows,
    layers: FittedLayers,
    swapped: Vec<u16>,
    scratch: Scratch,
    rate: f32,
}

pub fn run(options: &Options) -> Outcome {
    let start = options.from.as_deref().map(read_sides).transpose()?;
    let mut fit = Fit::new(start, options.fitting.seed, options.rate);
    fitting::fit(&mut fit, &options.fitting)?;
    std::fs::create_dir_all(&options.fitting.output)?;
    for (variant, sides) in FILES {
        std::fs::write(file_in(&options.fitting.output, variant), fit.bytes_of(sides))?;
    }
    Ok(())
}

fn file_in(folder: &Path, variant: Variant) -> PathBuf {
    folder.join(variant.name()).with_extension("bin")
}

fn read_sides(folder: &Path) -> Outcome<Vec<Side>> {
    let mut all = Vec::new();
    for (variant, sides) in FILES {
        let path = file_in(folder, variant);
        let bytes = std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let read = Side::read_all(&bytes).filter(|read| read.len() == sides.len());
        all.extend(read.ok_or_else(|| format!("{}: not this rule's network", path.display()))?);
    }
    Ok(all)
}

impl Fit {
    fn new(start: Option<Vec<Side>>, seed: u64, rate: f32) -> Self {
        let mut rng = games::generator(!seed, 0);
        let scatter = if start.is_some() { 0.0 } else { 1.0 };
        let start = start.unwrap_or_else(|| {
            vec![Side { rows: vec![[-4; VIEW]; ROWS], layers: layers::random(&mut rng) }; SIDES]
        });
        Self {
            rows: Rows::new(&start, || scatter * rng.random_range(-0.08..0.1)),
            layers: FittedLayers::new(&start),
            swapped: network::swapped_rows(),
            scratch: Scratch::default(),
            rate,
        }
    }

    fn bytes_of(&mut self, sides: std::ops::Range<usize>) -> Vec<u8> {
        let side = |side| Side { rows: self.rows.rounded(side), layers: self.layers.floats(side) };
        sides.map(side).flat_map(Side::into_bytes).collect()
    }

    #[inline(always)]
    fn pass<'a>(&'a mut self, example: &'a Example<SquareFacts>) -> Pass<'a> {
        let Self { rows, layers, swapped, scratch, .. } = self;
        Pass { rows, layers, swapped, scratch, example }
    }
}

impl Model for Fit {
    type Square = SquareFacts;
    const MAX_SIDE: usize = square::MAX_SIDE;

    fn describe(&self, board: &Board, squares: &[Square]) -> Box<[SquareFacts]> {
        let rows = network::rows_by_pattern(board.rules());
        let sees_a_mark = |&&square: &&Square| {
            let has_mark =
                |pattern| self.rows.parts_of[usize::from(rows[pattern as usize])].is_some();
            board.patterns(square).into_iter().any(has_mark)
        };
        let facts = |&square: &Square| SquareFacts::new(board, square, rows, &self.swapped);
        squares.iter().filter(sees_a_mark).map(facts).collect()
    }

    fn study(&mut self, example: &Example<SquareFacts>, learn: bool) -> Losses {
        study(self, example, learn)
    }

    fn step(&mut self, pace: f32) {
        step(self, self.rate * pace);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2", "aarch64+neon"))]
fn study(fit: &mut Fit, example: &Example<SquareFacts>, learn: bool) -> Losses {
    fit.pass(example).study(learn)
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2", "aarch64+neon"))]
fn step(fit: &mut Fit, pace: f32) {
    fit.rows.step(pace);
    fit.layers.step(pace);
}
