//! Making, changing and deleting profiles.

use rusqlite::{Connection, params};

use crate::error::StoreError;
use crate::journal::{self, Step};
use crate::person::{Avatar, COLOURS, MAX_NAME_CHARS, MAX_PEOPLE, Person, PersonId, folded};
use crate::store::Store;

impl Store {
    /// In the order in which they were added.
    pub fn people(&self) -> Result<Vec<Person>, StoreError> {
        self.read(all)
    }

    /// The first person takes over the guest's progress, ratings and games.
    pub fn add_person(&mut self, name: &str, avatar: &Avatar) -> Result<PersonId, StoreError> {
        self.write(|connection| {
            let others = all(connection)?;
            check_name(name, &others)?;
            if others.len() >= MAX_PEOPLE {
                return Err(StoreError::TooManyPeople);
            }
            let is_first = others.is_empty();
            let id = insert(connection, None, name, avatar)?;
            if is_first {
                for change in [
                    "UPDATE people SET progress = (SELECT guests_progress FROM home) WHERE id = ?1",
                    "UPDATE ratings SET person = ?1 WHERE person IS NULL",
                    "UPDATE games SET keeper = ?1 WHERE keeper IS NULL",
                    "UPDATE seats SET role = 'person', number = ?1 WHERE role = 'guest'",
                ] {
                    connection.execute(change, [id.0])?;
                }
                connection.execute("UPDATE home SET guests_progress = ''", [])?;
            }
            claim_seats(connection, id, name)?;
            Ok(id)
        })
    }

    /// A new name shows in their games too.
    pub fn change_person(
        &mut self,
        id: PersonId,
        name: &str,
        avatar: &Avatar,
    ) -> Result<(), StoreError> {
        self.write(|connection| {
            let (own, others): (Vec<_>, Vec<_>) =
                all(connection)?.into_iter().partition(|person| person.id == id);
            check_name(name, &others)?;
            let Some(before) = own.first() else { return Ok(()) };
            connection.execute(
                "UPDATE people SET name = ?2, folded_name = ?3, colour = ?4 WHERE id = ?1",
                params![id.0, name.trim(), folded(name), avatar.colour],
            )?;
            if before.name != name.trim() {
                rename_in_games(connection, id, &before.name, name.trim())?;
            }
            claim_seats(connection, id, name)
        })
    }

    /// Their progress and ratings go. Their games stay, under their name, for the sake of the others.
    pub fn delete_person(&mut self, id: PersonId) -> Result<(), StoreError> {
        self.write(|connection| {
            connection.execute(
                "UPDATE seats SET role = 'named', number = 0,
                     name = (SELECT name FROM people WHERE id = ?1)
                 WHERE role = 'person' AND number = ?1",
                [id.0],
            )?;
            connection.execute("DELETE FROM people WHERE id = ?1", [id.0])?;
            Ok(())
        })
    }
}

pub fn all(connection: &Connection) -> Result<Vec<Person>, StoreError> {
    let mut query = connection.prepare("SELECT id, name, colour FROM people ORDER BY id")?;
    let people = query.query_map([], |row| {
        let colour = row.get::<_, u8>(2)? % COLOURS;
        Ok(Person { id: PersonId(row.get(0)?), name: row.get(1)?, avatar: Avatar::initial(colour) })
    })?;
    Ok(people.collect::<Result<_, _>>()?)
}

fn check_name(name: &str, others: &[Person]) -> Result<(), StoreError> {
    if !(1..=MAX_NAME_CHARS).contains(&name.trim().chars().count()) {
        return Err(StoreError::BadName);
    }
    if others.iter().any(|person| person.is_called(name)) {
        return Err(StoreError::NameTaken);
    }
    Ok(())
}

/// Gives a person the games that were played under their name before they had it as a profile.
fn claim_seats(connection: &Connection, id: PersonId, name: &str) -> Result<(), StoreError> {
    let mut query = connection.prepare("SELECT DISTINCT name FROM seats WHERE role = 'named'")?;
    let spellings: Vec<String> =
        query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for spelling in spellings.iter().filter(|spelling| folded(spelling) == folded(name)) {
        connection.execute(
            "UPDATE seats SET role = 'person', number = ?1, name = ''
             WHERE role = 'named' AND name = ?2",
            params![id.0, spelling],
        )?;
    }
    Ok(())
}

/// Without an `id` it gets the next.
pub fn insert(
    connection: &Connection,
    id: Option<PersonId>,
    name: &str,
    avatar: &Avatar,
) -> Result<PersonId, StoreError> {
    connection.execute(
        "INSERT INTO people (id, name, folded_name, colour, progress) VALUES (?1, ?2, ?3, ?4, '')",
        params![id.map(|id| id.0), name.trim(), folded(name), avatar.colour],
    )?;
    Ok(PersonId(connection.last_insert_rowid()))
}

fn rename_in_games(
    connection: &Connection,
    id: PersonId,
    from: &str,
    to: &str,
) -> Result<(), StoreError> {
    let mut query = connection
        .prepare("SELECT DISTINCT game FROM seats WHERE role = 'person' AND number = ?1")?;
    let games: Vec<i64> = query.query_map([id.0], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let step = Step::Rename { from: from.into(), to: to.into() };
    for game in games {
        journal::append(connection, game, &[&step])?;
        connection.execute("UPDATE games SET edits = edits + 1 WHERE id = ?1", [game])?;
    }
    Ok(())
}
