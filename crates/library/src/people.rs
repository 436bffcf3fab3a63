//! Making, changing and deleting profiles.

use rusqlite::{Connection, params};

use crate::error::Error;
use crate::library::Library;
use crate::person::{COLOURS, MAX_NAME_CHARS, MAX_PEOPLE, Person, PersonId, folded};

impl Library {
    /// In the order in which they were added.
    pub fn people(&self) -> Result<Vec<Person>, Error> {
        self.read(all)
    }

    /// The first person takes over the guest's progress, ratings and games. Also says if that happened.
    pub fn add_person(
        &mut self,
        name: &str,
        colour: u8,
        guests_progress: &str,
    ) -> Result<(PersonId, bool), Error> {
        self.write(|connection| {
            let others = all(connection)?;
            check_name(name, &others)?;
            if others.len() >= MAX_PEOPLE {
                return Err(Error::TooManyPeople);
            }
            let is_first = others.is_empty();
            connection.execute(
                "INSERT INTO people (name, folded_name, colour, progress) VALUES (?1, ?2, ?3, ?4)",
                params![
                    name.trim(),
                    folded(name),
                    colour,
                    if is_first { guests_progress } else { "" }
                ],
            )?;
            let id = PersonId(connection.last_insert_rowid());
            if is_first {
                for change in [
                    "UPDATE ratings SET person = ?1 WHERE person IS NULL",
                    "UPDATE games SET keeper = ?1 WHERE keeper IS NULL",
                    "UPDATE seats SET role = 'person', number = ?1 WHERE role = 'guest'",
                ] {
                    connection.execute(change, [id.0])?;
                }
            }
            claim_seats(connection, id, name)?;
            Ok((id, is_first))
        })
    }

    pub fn change_person(&mut self, id: PersonId, name: &str, colour: u8) -> Result<(), Error> {
        self.write(|connection| {
            let mut others = all(connection)?;
            others.retain(|person| person.id != id);
            check_name(name, &others)?;
            let changed = connection.execute(
                "UPDATE people SET name = ?2, folded_name = ?3, colour = ?4 WHERE id = ?1",
                params![id.0, name.trim(), folded(name), colour],
            )?;
            if changed > 0 {
                claim_seats(connection, id, name)?;
            }
            Ok(())
        })
    }

    /// Their progress and ratings go. Their games stay, under their name, for the sake of the others.
    pub fn delete_person(&mut self, id: PersonId) -> Result<(), Error> {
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

pub fn all(connection: &Connection) -> Result<Vec<Person>, Error> {
    let mut query = connection.prepare("SELECT id, name, colour FROM people ORDER BY id")?;
    let people = query.query_map([], |row| {
        let colour = row.get::<_, u8>(2)? % COLOURS;
        Ok(Person { id: PersonId(row.get(0)?), name: row.get(1)?, colour })
    })?;
    Ok(people.collect::<Result<_, _>>()?)
}

fn check_name(name: &str, others: &[Person]) -> Result<(), Error> {
    if !(1..=MAX_NAME_CHARS).contains(&name.trim().chars().count()) {
        return Err(Error::BadName);
    }
    if others.iter().any(|person| person.is_called(name)) {
        return Err(Error::NameTaken);
    }
    Ok(())
}

/// Gives a person the games that were played under their name before they had it as a profile.
fn claim_seats(connection: &Connection, id: PersonId, name: &str) -> Result<(), Error> {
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
