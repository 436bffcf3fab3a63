use swamp_board::Colour;

use crate::RaceRefusal;

/// The face that a die shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Die {
    /// A step onto this colour.
    Colour(Colour),
    /// A step onto any colour.
    Wild,
}

impl Die {
    /// All six.
    pub const FACES: [Self; 6] = {
        let [a, b, c, d, e] = Colour::ALL;
        [
            Self::Colour(a),
            Self::Colour(b),
            Self::Colour(c),
            Self::Colour(d),
            Self::Colour(e),
            Self::Wild,
        ]
    };

    /// The colour's letter, or `*`.
    pub fn letter(self) -> char {
        match self {
            Self::Colour(colour) => colour.letter(),
            Self::Wild => '*',
        }
    }

    /// Reads a [`letter`](Self::letter) in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::FACES.into_iter().find(|die| die.letter() == letter.to_ascii_lowercase())
    }
}

/// A turn's dice. A step takes a die of its colour before a wild one. A step ashore takes any, and
/// which one is left open, so that it never costs the player a later step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    faces: [Die; 3],
    rolled: u8,
    spent: [bool; 3],
    ashore: u8,
}

impl Dice {
    pub(crate) const NONE: Self = Self::new([Die::Wild; 3], 0);

    pub(crate) const fn new(faces: [Die; 3], rolled: usize) -> Self {
        Self { faces, rolled: rolled as u8, spent: [false; 3], ashore: 0 }
    }

    /// The faces that were rolled.
    pub fn faces(&self) -> &[Die] {
        &self.faces[..self.rolled.into()]
    }

    /// How many steps are left.
    pub fn left(self) -> usize {
        self.unspent().count() - usize::from(self.ashore)
    }

    /// For each face, whether it is used. Steps ashore are put down to the dice that are least
    /// `useful`, and to wild ones last.
    pub(crate) fn used(self, useful: impl Fn(Die) -> bool) -> Vec<bool> {
        let mut spare: Vec<_> = self.unspent().collect();
        spare.sort_by_key(|&index| (useful(self.faces[index]), self.faces[index]));
        (0..self.faces().len())
            .map(|index| self.spent[index] || spare[..self.ashore.into()].contains(&index))
            .collect()
    }

    pub(crate) fn wilds_left(self) -> usize {
        self.unspent().filter(|&index| self.faces[index] == Die::Wild).count()
    }

    /// The dice after a step onto `colour`, or ashore if there is none.
    pub(crate) fn after(mut self, colour: Option<Colour>) -> Result<Self, RaceRefusal> {
        if self.left() == 0 {
            return Err(RaceRefusal::DiceUsed);
        }
        match colour {
            Some(colour) => {
                let showing = |die| self.unspent().find(|&index| self.faces[index] == die);
                self.spent[showing(Die::Colour(colour))
                    .or_else(|| showing(Die::Wild))
                    .ok_or(RaceRefusal::NoDie(colour))?] = true;
            }
            None => self.ashore += 1,
        }
        Ok(self)
    }

    fn unspent(self) -> impl Iterator<Item = usize> {
        (0..self.rolled.into()).filter(move |&index| !self.spent[index])
    }
}
