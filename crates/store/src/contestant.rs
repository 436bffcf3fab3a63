//! Who sits in a seat. It belongs to the profile whose name it has, and the only person at a table
//! needs no name to be the chosen profile.

use rusqlite::{Connection, params};
use table::{Change, Control, Player, Table, only_person};

use crate::error::StoreError;
use crate::people;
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
    pub fn among(&self, people: &[Person]) -> Self {
        match self {
            Self::Named(name) => match people.iter().find(|person| person.is_called(name)) {
                Some(person) => Self::Person(person.id),
                None => self.clone(),
            },
            Self::Person(id) if people.iter().all(|person| person.id != *id) => Self::Guest,
            _ => self.clone(),
        }
    }

    /// Under a name that no profile has, a result is the guest's.
    pub fn profile_among(&self, people: &[Person]) -> Option<PersonId> {
        if let Self::Person(id) = self.among(people) { Some(id) } else { None }
    }

    fn store(&self, connection: &Connection, game: i64, seat: usize) -> Result<(), StoreError> {
        let (role, number, name) = match self {
            Self::Person(id) => ("person", id.0, ""),
            Self::Guest => ("guest", 0, ""),
            Self::Named(name) => ("named", 0, name.as_str()),
            Self::Unnamed(number) => ("unnamed", i64::from(*number), ""),
            Self::Computer(level) => ("computer", i64::from(*level), ""),
            Self::Program(name) => ("program", 0, name.as_str()),
        };
        connection.execute(
            "REPLACE INTO seats (game, seat, role, number, name) VALUES (?1, ?2, ?3, ?4, ?5)",
            params![game, seat as i64, role, number, name],
        )?;
        Ok(())
    }

    /// Under the name that they have now.
    pub fn player(&self, number: u8, people: &[Person]) -> Player {
        let with_control = |control| Player { control, ..Player::new(number, "") };
        match self {
            Self::Person(id) => {
                let person = people.iter().find(|person| person.id == *id);
                Player::new(number, person.map_or("", |person| &person.name))
            }
            Self::Guest => Player::new(number, ""),
            Self::Named(name) => Player::new(number, name),
            Self::Unnamed(number) => Player::new(*number, ""),
            Self::Computer(level) => with_control(Control::Computer(*level)),
            Self::Program(name) => with_control(Control::Program(name.into())),
        }
    }

    /// A game's contestants, by seat.
    pub fn of_game(connection: &Connection, game: i64) -> Result<Vec<Self>, StoreError> {
        let mut query = connection
            .prepare("SELECT role, number, name FROM seats WHERE game = ?1 ORDER BY seat")?;
        let rows = query.query_map([game], |row| row.try_into())?;
        rows.map(|row| Self::from_row(row?)).collect()
    }

    pub fn from_row((role, number, name): (String, i64, String)) -> Result<Self, StoreError> {
        let small = || u8::try_from(number).map_err(|_| StoreError::Damaged);
        match role.as_str() {
            "person" => Ok(Self::Person(PersonId(number))),
            "guest" => Ok(Self::Guest),
            "named" => Ok(Self::Named(name)),
            "unnamed" => Ok(Self::Unnamed(small()?)),
            "computer" => Ok(Self::Computer(small()?)),
            "program" => Ok(Self::Program(name)),
            _ => Err(StoreError::Damaged),
        }
    }
}

/// By seat.
pub fn of_table(table: &Table, chosen: Option<PersonId>) -> Vec<Contestant> {
    let is_alone = only_person(table.players()).is_some();
    let contestant = |player: &Player| match &player.control {
        Control::Computer(level) => Contestant::Computer(*level),
        Control::Program(path) => {
            Contestant::Program(path.file_name().unwrap_or_default().to_string_lossy().into())
        }
        Control::Person if !player.name.trim().is_empty() => {
            Contestant::Named(player.name.trim().into())
        }
        Control::Person if is_alone => chosen.map_or(Contestant::Guest, Contestant::Person),
        Control::Person => Contestant::Unnamed(player.number),
    };
    table.players().iter().map(contestant).collect()
}

pub fn write(
    connection: &Connection,
    game: i64,
    seat: usize,
    contestant: &Contestant,
) -> Result<(), StoreError> {
    contestant.among(&people::all(connection)?).store(connection, game, seat)
}

/// Leaves the rows alone if they are right, so that a move writes none.
pub fn write_all(
    connection: &Connection,
    game: i64,
    contestants: &[Contestant],
) -> Result<(), StoreError> {
    let (people, stored) = (people::all(connection)?, Contestant::of_game(connection, game)?);
    for (seat, contestant) in contestants.iter().enumerate() {
        let contestant = contestant.among(&people);
        if stored.get(seat) != Some(&contestant) {
            contestant.store(connection, game, seat)?;
        }
    }
    Ok(())
}

/// Gives a profile's name to the seat that it had without one.
pub fn name_empty_seats(
    connection: &Connection,
    game: i64,
    table: &mut Table,
) -> Result<(), StoreError> {
    let people = people::all(connection)?;
    for (seat, contestant) in Contestant::of_game(connection, game)?.iter().enumerate() {
        let name = contestant.player(0, &people).name;
        let is_called = |player: &Player| player.name == name;
        let is_empty = table
            .players()
            .get(seat)
            .is_some_and(|player| player.is_person() && player.name.is_empty());
        if is_empty && !table.players().iter().any(is_called) {
            let _ = table.apply(&Change::Named { seat, name });
        }
    }
    Ok(())
}

/// Seats those who played the game, whoever has taken their seats since.
pub fn reseat(table: &mut Table, contestants: &[Contestant], people: &[Person]) {
    let mut players = table.players().to_vec();
    for (seated, contestant) in players.iter_mut().zip(contestants) {
        let played = contestant.player(seated.number, people);
        if played.is_person() || !played.control.is_like(&seated.control) {
            seated.name = played.name;
            seated.control = played.control.fitted_to(table.kind());
        }
    }
    let _ = table.apply(&Change::Seated(players));
}
