use crate::{Area, Areas, Colour, Face, Hex, Place, PlacedHex, Rotation, Start};

/// How many hexes have three, four and five areas.
pub(crate) const MIX: [usize; 3] = [12, 6, 1];

/// Hexes that are not twelve of three areas, six of four and one of five.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a board needs {MIX:?} hexes of 3, 4 and 5 areas, not {found:?}")]
pub struct WrongMix {
    /// How many have three, four and five areas.
    pub found: [usize; 3],
}

/// Nineteen laid hexes, and which of their areas touch. It prints as a text drawing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    hexes: [PlacedHex; 19],
    areas: [(Place, Colour); Area::COUNT],
    touching: [Areas; Area::COUNT],
    edge: Areas,
}

impl Board {
    /// Lays the hexes in number order.
    pub fn new(hexes: &[(Hex, Rotation)]) -> Result<Self, WrongMix> {
        let found = [3, 4, 5]
            .map(|areas| hexes.iter().filter(|(hex, _)| hex.colours().len() == areas).count());
        if found == MIX { Ok(Self::of_right_mix(hexes)) } else { Err(WrongMix { found }) }
    }

    pub(crate) fn of_right_mix(hexes: &[(Hex, Rotation)]) -> Self {
        let mut areas = [(Place::ALL[0], Colour::Red); Area::COUNT];
        let mut next_area = 0;
        let hexes = Place::ALL.map(|place| {
            let ((hex, rotation), first_area) = (hexes[place.index()], next_area as u8);
            for &colour in hex.colours() {
                areas[next_area] = (place, colour);
                next_area += 1;
            }
            PlacedHex { place, hex, rotation, first_area }
        });
        let mut board = Self {
            hexes,
            areas,
            touching: [Areas::default(); Area::COUNT],
            edge: Areas::default(),
        };
        hexes.iter().for_each(|hex| board.connect(hex));
        board
    }

    fn connect(&mut self, hex: &PlacedHex) {
        for &(a, b) in hex.hex.inner_borders() {
            let [a, b] = [a, b].map(|index| Area(hex.first_area + index as u8));
            self.touching[a.index()].insert(b);
            self.touching[b.index()].insert(a);
        }
        for face in Face::ALL {
            let [first, second] = hex.areas_along(face);
            if let Some((place, facing)) = hex.place.neighbour(face) {
                // Clockwise on one side of a face is anticlockwise on the other.
                let [by_second, by_first] = self.hex(place).areas_along(facing);
                self.touching[first.index()].insert(by_first);
                self.touching[second.index()].insert(by_second);
            } else {
                self.edge.insert(first);
                self.edge.insert(second);
            }
        }
    }

    /// In number order.
    pub fn hexes(&self) -> &[PlacedHex; 19] {
        &self.hexes
    }

    /// The hex in a place.
    pub fn hex(&self, place: Place) -> &PlacedHex {
        &self.hexes[place.index()]
    }

    /// The place of an area's hex.
    pub fn place(&self, area: Area) -> Place {
        self.areas[area.index()].0
    }

    /// An area's colour.
    #[inline]
    pub fn colour(&self, area: Area) -> Colour {
        self.areas[area.index()].1
    }

    /// The areas that share a stretch of border with this one; a shared point is not enough.
    #[inline]
    pub fn touching(&self, area: Area) -> Areas {
        self.touching[area.index()]
    }

    /// The areas that border on the board's edge.
    pub fn edge_areas(&self) -> Areas {
        self.edge
    }

    /// The areas of a start's hexes that border on the board's edge.
    pub fn shore(&self, start: Start) -> Areas {
        start.places().into_iter().flat_map(|place| self.hex(place).areas()).collect::<Areas>()
            & self.edge
    }

    /// The hex's name and the colour's letter, such as `c3r`.
    pub fn area_name(&self, area: Area) -> String {
        format!("{}{}", self.place(area).name(), self.colour(area).letter())
    }

    /// Reads `c3r` or `03r`, in either case.
    pub fn area_named(&self, name: &str) -> Option<Area> {
        let mut letters = name.chars();
        let colour = Colour::from_letter(letters.next_back()?)?;
        self.hex(letters.as_str().parse().ok()?).area(colour)
    }
}
