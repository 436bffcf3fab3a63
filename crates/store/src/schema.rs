//! The tables, as `docs/store.md` describes them.

use rusqlite::Connection;

use crate::error::StoreError;

/// "Bsjg", which tells our file from other databases.
const APPLICATION_ID: i32 = 0x4273_6a67;

/// Each takes the schema one version on. A released step never changes.
const STEPS: [&str; 4] = [FIRST, SECOND, THIRD, FOURTH];

const FIRST: &str = "
    CREATE TABLE home (
        generation INTEGER NOT NULL,
        guests_progress TEXT NOT NULL,
        network_key TEXT
    );
    INSERT INTO home VALUES (random(), '', NULL);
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
        number INTEGER UNIQUE,
        kind TEXT NOT NULL,
        writes INTEGER NOT NULL DEFAULT 0,
        edits INTEGER NOT NULL DEFAULT 0,
        changed INTEGER NOT NULL DEFAULT 0,
        snapshot_bytes INTEGER NOT NULL DEFAULT 0,
        journal_bytes INTEGER NOT NULL DEFAULT 0,
        keeper INTEGER REFERENCES people ON DELETE SET NULL,
        moves INTEGER NOT NULL DEFAULT 0,
        is_finished INTEGER NOT NULL DEFAULT 0,
        seat_to_act INTEGER,
        seat_of_x INTEGER NOT NULL DEFAULT 0,
        standing TEXT NOT NULL DEFAULT 'Rateable',
        is_listed INTEGER NOT NULL DEFAULT 0,
        is_set_up INTEGER NOT NULL DEFAULT 0,
        is_retry INTEGER NOT NULL DEFAULT 0,
        is_unsaved INTEGER NOT NULL DEFAULT 0,
        file TEXT,
        ended INTEGER,
        winner INTEGER,
        deleted INTEGER
    );
    CREATE TABLE snapshots (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        history TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE TABLE journal (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        write INTEGER NOT NULL,
        steps TEXT NOT NULL,
        PRIMARY KEY (game, write)
    ) WITHOUT ROWID;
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
    CREATE TABLE shared_tables (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
        record TEXT NOT NULL
    );
    CREATE TABLE friends (
        peer TEXT PRIMARY KEY,
        met INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE TABLE windows (
        slot INTEGER PRIMARY KEY,
        used INTEGER NOT NULL,
        game INTEGER REFERENCES games ON DELETE SET NULL,
        set_up INTEGER REFERENCES games ON DELETE SET NULL
    );
    CREATE TABLE migrated (source TEXT PRIMARY KEY) WITHOUT ROWID;
";

const SECOND: &str = "
    ALTER TABLE people ADD COLUMN animal INTEGER;
    ALTER TABLE people ADD COLUMN picture BLOB;
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        key INTEGER NOT NULL,
        findings TEXT NOT NULL,
        UNIQUE (game, key)
    );
    CREATE INDEX reviews_by_key ON reviews (key);
";

const THIRD: &str = "
    ALTER TABLE shared_tables ADD COLUMN is_move_on_its_way INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN was_shared INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN news TEXT;
    CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        shared_table INTEGER NOT NULL,
        name TEXT NOT NULL,
        number INTEGER NOT NULL,
        is_ours INTEGER NOT NULL,
        message TEXT NOT NULL
    );
    CREATE INDEX chat_by_game ON chat (game);
    CREATE INDEX chat_by_table ON chat (shared_table);
";

const FOURTH: &str = "
    CREATE TABLE previews (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        text TEXT NOT NULL
    );
    CREATE TABLE books (
        id INTEGER PRIMARY KEY,
        key INTEGER NOT NULL UNIQUE,
        title TEXT NOT NULL,
        problems INTEGER NOT NULL,
        judged INTEGER NOT NULL,
        added INTEGER NOT NULL,
        file_name TEXT NOT NULL,
        file BLOB NOT NULL
    );
";

/// The schema that is written, and the newest that is read.
pub const VERSION: u32 = STEPS.len() as u32;

/// The file's version, which is 0 while it is empty.
pub fn version(connection: &Connection) -> Result<u32, StoreError> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, version, tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, 1.., _) => Err(StoreError::TooNew(version)),
        _ => Err(StoreError::Damaged),
    }
}

/// To be called in a transaction that writes.
pub fn upgrade(connection: &Connection) -> Result<(), StoreError> {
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
