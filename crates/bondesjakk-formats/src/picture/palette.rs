//! The few colours of a GIF: the inks, and the shades where two of them meet.

use std::collections::HashMap;

use super::figure::Colour;
use super::raster::mix;
use super::style::Inks;

/// From one ink to another, both included. With five inks the palette fits in seven bits.
const SHADES: u8 = 12;

pub struct Palette {
    colours: Vec<Colour>,
    nearest: HashMap<Colour, u8>,
    /// Most pixels are like the one before.
    latest: Option<(Colour, u8)>,
}

impl Palette {
    pub fn new(inks: &Inks) -> Self {
        let mut inks =
            [&[inks.ground, inks.line][..], &inks.stones, inks.last_move.as_slice()].concat();
        let mut colours = Vec::new();
        while let Some(ink) = inks.pop() {
            for other in &inks {
                let covers = (0..SHADES).map(|step| f32::from(step) / f32::from(SHADES - 1));
                colours.extend(covers.map(|cover| [0, 1, 2].map(|i| mix(ink[i], other[i], cover))));
            }
        }
        colours.sort_unstable();
        colours.dedup();
        Self { colours, nearest: HashMap::new(), latest: None }
    }

    /// The index that leaves a pixel as it was. No colour has it.
    pub fn transparent(&self) -> u8 {
        self.colours.len() as u8
    }

    pub fn bytes(&self) -> Vec<u8> {
        [self.colours.as_flattened(), &[0; 3]].concat()
    }

    pub fn index_of(&mut self, colour: Colour) -> u8 {
        if let Some((_, index)) = self.latest.filter(|&(latest, _)| latest == colour) {
            return index;
        }
        let distance = |other: &Colour| -> u32 {
            (0..3).map(|i| u32::from(other[i].abs_diff(colour[i])).pow(2)).sum()
        };
        let index = *self.nearest.entry(colour).or_insert_with(|| {
            let indexed = self.colours.iter().zip(0..);
            indexed.min_by_key(|(other, _)| distance(other)).map_or(0, |(_, index)| index)
        });
        self.latest = Some((colour, index));
        index
    }
}
