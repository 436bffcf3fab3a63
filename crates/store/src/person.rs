use std::fmt;
use std::sync::Arc;

use coach::farm::Animal;

pub const MAX_NAME_CHARS: usize = 30;
pub const MAX_PEOPLE: usize = 50;
/// How many colours there are to choose from.
pub const COLOURS: u8 = 8;
/// The most that a stored picture takes.
pub const MAX_PICTURE_BYTES: usize = 100_000;

/// Never given to anybody else, even after the person is deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(pub i64);

/// A profile.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub avatar: Avatar,
}

/// A profile's small round picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Avatar {
    /// Below [`COLOURS`].
    pub colour: u8,
    pub face: Face,
}

/// What an avatar shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Face {
    /// The first letter of the name.
    Initial,
    Animal(Animal),
    Picture(Picture),
}

/// A small square JPEG file. The store does not look inside it, so it may be damaged.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    checksum: u32,
    bytes: Arc<[u8]>,
}

impl Avatar {
    /// The first letter of the name, on a colour.
    pub fn initial(colour: u8) -> Self {
        Self { colour, face: Face::Initial }
    }
}

impl Picture {
    /// None past [`MAX_PICTURE_BYTES`].
    pub fn new(bytes: &[u8]) -> Option<Self> {
        (bytes.len() <= MAX_PICTURE_BYTES)
            .then(|| Self { checksum: crc32fast::hash(bytes), bytes: bytes.into() })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Tells one picture from another without reading them.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Picture({} bytes)", self.bytes.len())
    }
}

impl Person {
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }
}

/// Whether the two would stand for the same profile.
pub fn is_same_name(first: &str, second: &str) -> bool {
    folded(first) == folded(second)
}

/// Names that differ only in case and spacing are one name.
pub(crate) fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
