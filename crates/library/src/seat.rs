//! Who sat in a seat, and how that is stored.

use rusqlite::{Connection, params};

use crate::error::Error;
use crate::person::{Person, PersonId};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Contestant {
    Person(PersonId),
    /// The only person at the table, with neither a name nor a profile.
    Guest,
    /// Somebody with no profile.
    Named(String),
    /// One of several people, by their number.
    Unnamed(u8),
    /// Our own, by its level.
    Computer(u8),
    /// Another engine, by the name of its file.
    Program(String),
}

impl Contestant {
    /// A profile's name stands for the profile, and a profile that is gone for nobody.
    pub(crate) fn among(&self, people: &[Person]) -> Self {
        match self {
            Self::Named(name) => match people.iter().find(|person| person.is_called(name)) {
                Some(person) => Self::Person(person.id),
                None => self.clone(),
            },
            Self::Person(id) if people.iter().all(|person| person.id != *id) => Self::Guest,
            _ => self.clone(),
        }
    }

    pub(crate) fn store(&self, connection: &Connection, game: i64, seat: u8) -> Result<(), Error> {
        let (role, number, name) = match self {
            Self::Person(id) => ("person", id.0, ""),
            Self::Guest => ("guest", 0, ""),
            Self::Named(name) => ("named", 0, name.as_str()),
            Self::Unnamed(number) => ("unnamed", i64::from(*number), ""),
            Self::Computer(level) => ("computer", i64::from(*level), ""),
            Self::Program(name) => ("program", 0, name.as_str()),
        };
        connection.execute(
            "INSERT INTO seats (game, seat, role, number, name) VALUES (?1, ?2, ?3, ?4, ?5)",
            params![game, seat, role, number, name],
        )?;
        Ok(())
    }

    /// Those of a game, by seat.
    pub(crate) fn of_game(connection: &Connection, game: i64) -> Result<Vec<Self>, Error> {
        let mut query = connection
            .prepare("SELECT role, number, name FROM seats WHERE game = ?1 ORDER BY seat")?;
        let rows = query.query_map([game], |row| row.try_into())?;
        rows.map(|row| Self::from_row(row?)).collect()
    }

    pub(crate) fn from_row((role, number, name): (String, i64, String)) -> Result<Self, Error> {
        let small = || u8::try_from(number).map_err(|_| Error::Damaged);
        match role.as_str() {
            "person" => Ok(Self::Person(PersonId(number))),
            "guest" => Ok(Self::Guest),
            "named" => Ok(Self::Named(name)),
            "unnamed" => Ok(Self::Unnamed(small()?)),
            "computer" => Ok(Self::Computer(small()?)),
            "program" => Ok(Self::Program(name)),
            _ => Err(Error::Damaged),
        }
    }
}
