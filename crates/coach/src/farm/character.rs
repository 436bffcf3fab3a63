use super::animal::Animal;

/// Whom a level of the computer plays as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Character {
    Animal(Animal),
    /// The full engine. It grows stronger with the machine and with each release, so it has no rating.
    Farmer,
}

impl Character {
    /// From the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        Animal::ALL.into_iter().map(Self::Animal).chain([Self::Farmer])
    }

    /// A level that does not exist gives the nearest that does.
    pub fn at_level(level: u8) -> Self {
        if level >= Self::Farmer.level() { Self::Farmer } else { Animal::at_level(level).into() }
    }

    /// From 1.
    pub fn level(self) -> u8 {
        match self {
            Self::Animal(animal) => animal.level(),
            Self::Farmer => Animal::ALL.len() as u8 + 1,
        }
    }

    pub fn animal(self) -> Option<Animal> {
        match self {
            Self::Animal(animal) => Some(animal),
            Self::Farmer => None,
        }
    }
}

impl From<Animal> for Character {
    fn from(animal: Animal) -> Self {
        Self::Animal(animal)
    }
}
