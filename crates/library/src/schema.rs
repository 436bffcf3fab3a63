//! The tables, as `docs/file-format.md` describes them.

use rusqlite::Connection;

use crate::error::Error;

/// "Bsjk", which tells our file from other databases.
const APPLICATION_ID: i32 = 0x4273_6a6b;

/// Each takes the schema one version on. A released step never changes.
const STEPS: [&str; 1] = ["
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        folded_name TEXT NOT NULL UNIQUE,
        colour INTEGER NOT NULL,
        progress TEXT NOT NULL
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        key INTEGER NOT NULL UNIQUE,
        keeper INTEGER REFERENCES people ON DELETE SET NULL,
        finished INTEGER NOT NULL,
        kind TEXT NOT NULL,
        winner INTEGER,
        file TEXT NOT NULL
    );
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        role TEXT NOT NULL,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE TABLE ratings (
        id INTEGER PRIMARY KEY,
        game_key INTEGER NOT NULL UNIQUE,
        person INTEGER REFERENCES people ON DELETE CASCADE,
        points INTEGER NOT NULL
    );
"];

/// The schema that is written, and the newest that is read.
pub const VERSION: u32 = STEPS.len() as u32;

/// The file's version, which is 0 while it is empty.
pub fn version(connection: &Connection) -> Result<u32, Error> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, version, tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, 1.., _) => Err(Error::TooNew(version)),
        _ => Err(Error::Damaged),
    }
}

/// To be called in a transaction that writes.
pub fn upgrade(connection: &Connection) -> Result<(), Error> {
    let found = version(connection)?;
    if found < VERSION {
        for step in &STEPS[found as usize..] {
            connection.execute_batch(step)?;
        }
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(())
}
