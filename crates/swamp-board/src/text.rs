//! Text drawings. An area is filled with its colour's letter, and hexes have gaps between them.

use std::fmt;

use crate::geometry::{self, HALF_HEIGHT, HALF_SIZE, Point};
use crate::{Area, Board, Hex, Place, Rotation};

/// The size of a character: a hex is 16 wide and 8 high.
const CHARACTER: Point = [1.0 / 8.0, HALF_HEIGHT / 4.0];
/// How far from a hex's outline its letters begin.
const GAP: f32 = 0.1;

struct Canvas {
    half_size: Point,
    rows: Vec<Vec<char>>,
}

impl Canvas {
    fn new(half_size: Point, paint: impl Fn(Point) -> Option<char>) -> Self {
        let along = |axis: usize| {
            (0..=(2.0 * half_size[axis] / CHARACTER[axis]).round() as usize)
                .map(move |at| at as f32 * CHARACTER[axis] - half_size[axis])
        };
        // The nudge keeps characters off the borders, where rounding would pick the side.
        let rows = along(1)
            .map(|y| along(0).map(|x| paint([x + 0.002, y + 0.001]).unwrap_or(' ')).collect())
            .collect();
        Self { half_size, rows }
    }

    fn write(&mut self, middle: Point, text: &str) {
        let [column, row] = [0, 1]
            .map(|axis| ((middle[axis] + self.half_size[axis]) / CHARACTER[axis]).round() as usize);
        let squares = self
            .rows
            .get_mut(row)
            .into_iter()
            .flatten()
            .skip(column.saturating_sub(text.chars().count() / 2));
        squares.zip(text.chars()).for_each(|(square, letter)| *square = letter);
    }

    fn finish(&self) -> String {
        let lines: Vec<_> = self
            .rows
            .iter()
            .map(|row| row.iter().collect::<String>().trim_end().to_owned())
            .collect();
        lines.join("\n").trim_matches('\n').to_owned()
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outline = geometry::outline(Place::ALL[2]);
        let canvas = Canvas::new([1.0, HALF_HEIGHT], |point| {
            let covers = |&(index, _): &(usize, _)| {
                geometry::depth(&geometry::part(self, Rotation::default(), index), point) >= 0.0
            };
            let (_, colour) = self.colours().iter().enumerate().find(covers)?;
            (geometry::depth(&outline, point) > GAP).then(|| colour.letter())
        });
        f.write_str(&canvas.finish())
    }
}

impl Board {
    /// The text drawing, with each hex's name at its top and a short label in some areas.
    pub fn drawn_with(&self, labels: impl IntoIterator<Item = (Area, String)>) -> String {
        let mut canvas = Canvas::new(HALF_SIZE, |point| {
            let area = geometry::area_at(self, point)?;
            (geometry::depth(&geometry::outline(self.place(area)), point) > GAP)
                .then(|| self.colour(area).letter())
        });
        for place in Place::ALL {
            let [x, y] = geometry::centre(place);
            canvas.write([x, y - HALF_HEIGHT], &format!("{place} {}", place.name().to_uppercase()));
        }
        for (area, label) in labels {
            canvas.write(geometry::middle(self, area), &label);
        }
        canvas.finish()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.drawn_with([]))
    }
}
