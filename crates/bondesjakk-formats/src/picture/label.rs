//! Labels, and other texts that must fit a square.

use super::figure::{Colour, Figure, STROKE_WIDTH};
use crate::Shape;

/// As many as the board on screen shows.
const MOST_LETTERS: usize = 5;
const RADIUS: f32 = 10.0;

pub(super) fn fitting(centre: [f32; 2], text: String, largest: f32, colour: Colour) -> Figure {
    // In figures. Capitals are wider, and East Asian letters wider still.
    let width = |letter: char| match letter {
        '\u{1100}'.. => 1.7,
        _ if letter.is_uppercase() => 1.2,
        _ => 1.0,
    };
    let height = largest.min(54.0 / text.chars().map(width).sum::<f32>());
    Figure::Text { centre, height, text, colour }
}

/// `ground` is the colour that the label stands on.
pub(super) fn figures(centre: [f32; 2], text: &str, colour: Colour, ground: Colour) -> Vec<Figure> {
    let strokes = |points: &[[f32; 2]]| Figure::Strokes {
        points: points
            .iter()
            .map(|[x, y]| [centre[0] + RADIUS * x, centre[1] + RADIUS * y])
            .collect(),
        colour,
    };
    let disc = |radius, colour| Figure::Disc { centre, radius, colour };
    match Shape::from_text(text) {
        Some(Shape::Triangle) => {
            vec![strokes(&[[0.0, -1.1], [1.0, 0.65], [-1.0, 0.65], [0.0, -1.1]])]
        }
        Some(Shape::Square) => {
            vec![strokes(&[[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8], [-0.8, -0.8]])]
        }
        Some(Shape::Circle) => {
            vec![disc(RADIUS + 1.0, colour), disc(RADIUS + 1.0 - STROKE_WIDTH, ground)]
        }
        Some(Shape::Cross) => {
            vec![strokes(&[[-0.8, -0.8], [0.8, 0.8]]), strokes(&[[-0.8, 0.8], [0.8, -0.8]])]
        }
        None => {
            let letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
            vec![fitting(centre, letters.take(MOST_LETTERS).collect(), 18.0, colour)]
        }
    }
}
