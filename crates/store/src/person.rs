pub const MAX_NAME_CHARS: usize = 30;
pub const MAX_PEOPLE: usize = 50;
/// How many colours there are to choose from.
pub const COLOURS: u8 = 8;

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
}

impl Avatar {
    /// The first letter of the name, on a colour.
    pub fn initial(colour: u8) -> Self {
        Self { colour }
    }
}

impl Person {
    pub fn is_called(&self, name: &str) -> bool {
        folded(&self.name) == folded(name)
    }
}

/// Names that differ only in case and spacing are one name.
pub(crate) fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
