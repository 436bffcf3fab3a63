use swamp_board::Colour;

use crate::{RaceRefusal, RaceRules};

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

/// How many dice a whole turn has.
pub const DICE: usize = 3;

/// A turn's dice. A step takes a die of its colour before a wild one, and that before a pair. A step
/// ashore takes any die and a pair any two. Which ones is left open, so that it never costs the
/// player a later step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    faces: [Die; DICE],
    rolled: u8,
    spent: [bool; DICE],
    /// How many more are spent, whatever they show.
    owed: u8,
    /// The one that became wild because the player is last.
    gift: Option<u8>,
}

impl Dice {
    pub(crate) const NONE: Self = Self::new([Die::Wild; DICE], 0);

    pub(crate) const fn new(faces: [Die; DICE], rolled: usize) -> Self {
        Self { faces, rolled: rolled as u8, spent: [false; DICE], owed: 0, gift: None }
    }

    /// With the first die that shows a colour made wild.
    pub(crate) fn with_gift(mut self) -> Self {
        if let Some(index) = self.faces().iter().position(|&die| die != Die::Wild) {
            self.faces[index] = Die::Wild;
            self.gift = Some(index as u8);
        }
        self
    }

    /// The faces that the player has to use.
    pub fn faces(&self) -> &[Die] {
        &self.faces[..self.rolled.into()]
    }

    /// The place among the [`faces`](Self::faces) of the die that became wild because the player is last.
    pub fn gift(self) -> Option<usize> {
        self.gift.map(usize::from)
    }

    /// How many are not used.
    pub fn left(self) -> usize {
        self.unspent().count() - usize::from(self.owed)
    }

    /// For each face, whether it is used. The choice that is left open falls on the dice that are
    /// least `useful`, and on wild ones last.
    pub(crate) fn used(self, useful: impl Fn(Die) -> bool) -> Vec<bool> {
        let mut spare: Vec<_> = self.unspent().collect();
        spare.sort_by_key(|&index| (useful(self.faces[index]), self.faces[index]));
        (0..self.faces().len())
            .map(|index| self.spent[index] || spare[..self.owed.into()].contains(&index))
            .collect()
    }

    /// Whether `later` has spent a die for showing this face, which these have not.
    pub(crate) fn has_spent(self, die: Die, later: Self) -> bool {
        self.unspent().any(|index| self.faces[index] == die && later.spent[index])
    }

    /// Whether `later` has spent a die whatever it shows, which these have not.
    pub(crate) fn has_spent_any(self, later: Self) -> bool {
        later.owed > self.owed
    }

    pub(crate) fn unspent_showing(self, die: Die) -> usize {
        self.unspent().filter(|&index| self.faces[index] == die).count()
    }

    pub(crate) fn wilds_left(self) -> usize {
        self.unspent_showing(Die::Wild)
    }

    /// The dice after a step onto `colour`, or ashore if there is none.
    pub(crate) fn after(
        mut self,
        colour: Option<Colour>,
        rules: RaceRules,
    ) -> Result<Self, RaceRefusal> {
        if self.left() == 0 {
            return Err(RaceRefusal::DiceUsed);
        }
        let Some(colour) = colour else {
            self.owed += 1;
            return Ok(self);
        };
        let showing = |die| self.unspent().find(|&index| self.faces[index] == die);
        match showing(Die::Colour(colour)).or_else(|| showing(Die::Wild)) {
            Some(index) => self.spent[index] = true,
            None if rules == RaceRules::Lively && self.left() >= 2 => self.owed += 2,
            None => return Err(RaceRefusal::NoDie(colour)),
        }
        Ok(self)
    }

    fn unspent(self) -> impl Iterator<Item = usize> {
        (0..self.rolled.into()).filter(move |&index| !self.spent[index])
    }
}
