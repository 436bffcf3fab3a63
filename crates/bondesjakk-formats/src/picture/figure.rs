//! What a picture is made of.

pub(super) type Colour = [u8; 3];

pub(super) const STROKE_WIDTH: f32 = 2.5;
/// How far a text's baseline lies below its centre, as a part of its height.
pub(super) const BASELINE: f32 = 0.36;

pub(super) enum Figure {
    Block {
        corner: [f32; 2],
        size: [f32; 2],
        colour: Colour,
    },
    Disc {
        centre: [f32; 2],
        radius: f32,
        colour: Colour,
    },
    /// Straight strokes from each point to the next.
    Strokes {
        points: Vec<[f32; 2]>,
        colour: Colour,
    },
    Text {
        centre: [f32; 2],
        height: f32,
        text: String,
        colour: Colour,
    },
}

pub(super) struct Picture {
    pub(super) size: [f32; 2],
    pub(super) figures: Vec<Figure>,
}

impl Picture {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.figures.iter().filter_map(|figure| match figure {
            Figure::Text { text, .. } => Some(text.as_str()),
            Figure::Block { .. } | Figure::Disc { .. } | Figure::Strokes { .. } => None,
        })
    }
}
