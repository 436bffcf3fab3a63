//! Making, changing and deleting profiles.

use coach::farm::Animal;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row, params};

use crate::error::StoreError;
use crate::journal::{self, Step};
use crate::person::{
    Avatar, COLOURS, Face, MAX_NAME_CHARS, MAX_PEOPLE, MAX_PICTURE_BYTES, Person, PersonId,
    Picture, folded,
};
use crate::store::Store;

impl Store {
    /// In the order in which they were added.
    pub fn people(&self) -> Result<Vec<Person>, StoreError> {
        self.read(|connection| select(connection, MAX_PICTURE_BYTES))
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
            write_face(connection, id, &avatar.face)?;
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

/// Without their pictures, which the work on games has no use for.
pub fn all(connection: &Connection) -> Result<Vec<Person>, StoreError> {
    select(connection, 0)
}

/// SQLite knows the length of a picture without reading it.
fn select(connection: &Connection, most_picture_bytes: usize) -> Result<Vec<Person>, StoreError> {
    let mut query = connection.prepare(
        "SELECT id, name, colour, animal, CASE WHEN length(picture) BETWEEN 1 AND ?1 THEN picture END
         FROM people ORDER BY id",
    )?;
    let people = query.query_map([most_picture_bytes as i64], |row| {
        let avatar = Avatar { colour: row.get::<_, u8>(2)? % COLOURS, face: read_face(row)? };
        Ok(Person { id: PersonId(row.get(0)?), name: row.get(1)?, avatar })
    })?;
    Ok(people.collect::<Result<_, _>>()?)
}

/// What is neither an animal nor a picture gives the initial.
fn read_face(row: &Row) -> rusqlite::Result<Face> {
    let face = match (row.get_ref(3)?, row.get_ref(4)?) {
        (_, ValueRef::Blob(bytes)) => Picture::new(bytes).map(Face::Picture),
        (ValueRef::Integer(level), _) => Animal::ALL
            .into_iter()
            .find(|animal| i64::from(animal.level()) == level)
            .map(Face::Animal),
        _ => None,
    };
    Ok(face.unwrap_or(Face::Initial))
}

fn write_face(connection: &Connection, id: PersonId, face: &Face) -> Result<(), StoreError> {
    let (animal, picture) = match face {
        Face::Initial => (None, None),
        Face::Animal(animal) => (Some(animal.level()), None),
        Face::Picture(picture) => (None, Some(picture.bytes())),
    };
    connection.execute(
        "UPDATE people SET animal = ?2, picture = ?3 WHERE id = ?1",
        params![id.0, animal, picture],
    )?;
    Ok(())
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
    let id = PersonId(connection.last_insert_rowid());
    write_face(connection, id, &avatar.face)?;
    Ok(id)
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
