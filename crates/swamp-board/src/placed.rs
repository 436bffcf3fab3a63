use crate::{Area, Areas, Colour, Face, Hex, Place, Rotation};

/// A hex as it lies on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlacedHex {
    pub(crate) place: Place,
    pub(crate) hex: Hex,
    pub(crate) rotation: Rotation,
    pub(crate) first_area: u8,
}

impl PlacedHex {
    /// Where it lies.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The tile itself.
    pub fn hex(&self) -> &Hex {
        &self.hex
    }

    /// How it is turned.
    pub fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// Whether any face is the board's edge.
    pub fn is_on_rim(&self) -> bool {
        self.place.is_on_rim()
    }

    /// In the order of the hex's colours.
    pub fn areas(&self) -> impl Iterator<Item = Area> + use<> {
        (self.first_area..).take(self.hex.colours().len()).map(Area)
    }

    /// The area of a colour, if the hex has one.
    pub fn area(&self, colour: Colour) -> Option<Area> {
        self.areas()
            .zip(self.hex.colours())
            .find(|(_, found)| **found == colour)
            .map(|(area, _)| area)
    }

    /// The areas along a face's two halves, clockwise. They are often the same.
    pub fn areas_along(&self, face: Face) -> [Area; 2] {
        let unturned = 2 * ((face.index() + 6 - usize::from(self.rotation.sixths())) % 6);
        let before =
            |half| self.hex.half_faces().iter().take_while(|halves| halves.end <= half).count();
        [unturned, unturned + 1].map(|half| Area(self.first_area + before(half) as u8))
    }

    /// The faces that are the board's edge.
    pub fn edge_faces(&self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(|&face| self.place.neighbour(face).is_none())
    }

    /// The areas that border on the board's edge.
    pub fn edge_areas(&self) -> Areas {
        self.edge_faces().flat_map(|face| self.areas_along(face)).collect()
    }
}
