use bondesjakk_core::Cell;

use crate::symmetry::{TURNS, offset};

/// One of renju's 26 ways to place the first three marks, in any turn or mirror.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NamedOpening {
    name: &'static str,
    ascii: &'static str,
    /// Both from the centre.
    second: (i8, i8),
    third: (i8, i8),
}

const fn direct(name: &'static str, ascii: &'static str, third: (i8, i8)) -> NamedOpening {
    NamedOpening { name, ascii, second: (0, 1), third }
}

const fn indirect(name: &'static str, ascii: &'static str, third: (i8, i8)) -> NamedOpening {
    NamedOpening { name, ascii, second: (1, 1), third }
}

impl NamedOpening {
    /// The 13 direct openings and then the 13 indirect, each in the order of their numbers.
    pub const ALL: [Self; 26] = [
        direct("Kansei", "Kansei", (0, 2)),
        direct("Keigetsu", "Keigetsu", (1, 2)),
        direct("Sosei", "Sosei", (2, 2)),
        direct("Kagetsu", "Kagetsu", (1, 1)),
        direct("Zangetsu", "Zangetsu", (2, 1)),
        direct("Ugetsu", "Ugetsu", (1, 0)),
        direct("Kinsei", "Kinsei", (2, 0)),
        direct("Shōgetsu", "Shogetsu", (0, -1)),
        direct("Kyūgetsu", "Kyugetsu", (1, -1)),
        direct("Shingetsu", "Shingetsu", (2, -1)),
        direct("Zuisei", "Zuisei", (0, -2)),
        direct("Sangetsu", "Sangetsu", (1, -2)),
        direct("Yūsei", "Yusei", (2, -2)),
        indirect("Chōsei", "Chosei", (2, 2)),
        indirect("Kyōgetsu", "Kyogetsu", (2, 1)),
        indirect("Kōsei", "Kosei", (2, 0)),
        indirect("Suigetsu", "Suigetsu", (2, -1)),
        indirect("Ryūsei", "Ryusei", (2, -2)),
        indirect("Ungetsu", "Ungetsu", (1, 0)),
        indirect("Hogetsu", "Hogetsu", (1, -1)),
        indirect("Rangetsu", "Rangetsu", (1, -2)),
        indirect("Gingetsu", "Gingetsu", (0, -1)),
        indirect("Myōjō", "Myojo", (0, -2)),
        indirect("Shagetsu", "Shagetsu", (-1, -1)),
        indirect("Meigetsu", "Meigetsu", (-1, -2)),
        indirect("Suisei", "Suisei", (-2, -2)),
    ];

    /// The opening that these three marks make, if the first is on `centre`.
    pub fn of([first, second, third]: [Cell; 3], centre: Cell) -> Option<Self> {
        if first != centre {
            return None;
        }
        let played = [second, third].map(|cell| offset(cell, centre));
        Self::ALL.into_iter().find(|opening| {
            let shape = [opening.second, opening.third].map(|(x, y)| (x.into(), y.into()));
            TURNS.into_iter().any(|turn| shape.map(turn) == played)
        })
    }

    /// Its marks as the books show them.
    pub fn cells(self, centre: Cell) -> [Cell; 3] {
        [(0, 0), self.second, self.third]
            .map(|(x, y)| Cell::new(centre.x + i32::from(x), centre.y + i32::from(y)))
    }

    /// With its long vowels, as in Shōgetsu.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// For scripts, as in Shogetsu.
    pub fn ascii_name(self) -> &'static str {
        self.ascii
    }
}
