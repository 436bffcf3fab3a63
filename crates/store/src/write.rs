//! Storing what a window has done. A move, its clocks, the result, the rating and the seats on the
//! network go in one transaction.

use coach::Rating;
use game_record::NodeId;
use rusqlite::{Connection, OptionalExtension, params};
use table::{Change, Table};

use crate::entry::{self, Facts, GameRow, Revision, Standing};
use crate::error::StoreError;
use crate::game_key::GameKey;
use crate::journal::{self, Step};
use crate::open_entry::{OpenEntry, PendingWrite};
use crate::person::PersonId;
use crate::snapshot::EncodedGame;
use crate::store::{Store, now};
use crate::windows::{self, Layer, WindowSlot};
use crate::{chat, contestant, preview, shared_table, snapshot};

/// A journal is folded into the snapshot when it outgrows both that and this.
const SHORT_JOURNAL_BYTES: i64 = 64 << 10;
/// A game that is closed with more rows than this gets a new snapshot.
const FEW_ROWS: i64 = 50;
/// It may have one more row for every so many moves of its tree, which take as long to read.
const MOVES_A_ROW: usize = 100;
/// No stored game has this count of edits.
const NO_EDITS: i64 = -1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Written {
    /// The new rating, if the write ended a rated game.
    pub rating: Option<Rating>,
}

/// How a write relates to what is stored.
enum Plan {
    /// Nobody else has changed the game's contents.
    Append(GameRow),
    /// The game has no row yet.
    Create,
    /// The user's file was stored before, and is opened again.
    Reopen(GameRow),
    /// Another window has got there first.
    Merge(GameRow, Box<Table>),
}

/// Where the entry stands once the transaction is committed.
struct Committed {
    key: GameKey,
    revision: Revision,
    writes: Option<i64>,
    rating: Option<Rating>,
}

impl Store {
    /// Stores all that is pending. After an error it is still pending. `shown_in` is the window that
    /// has the game open, if one still has.
    pub fn write_entry(
        &mut self,
        entry: &mut OpenEntry,
        shown_in: Option<(&WindowSlot, Layer)>,
    ) -> Result<Written, StoreError> {
        let Some(pending) = &entry.pending else { return Ok(Written::default()) };
        let is_whole_write = entry.revision.is_none() || pending.needs_snapshot;
        let encoded = is_whole_write.then(|| EncodedGame::of(&entry.table)).transpose()?;
        let committed =
            self.write(|connection| write(connection, entry, pending, encoded.as_ref(), shown_in))?;
        entry.key = committed.key;
        entry.revision = Some(committed.revision);
        entry.writes = committed.writes;
        entry.note_written();
        Ok(Written { rating: committed.rating })
    }

    /// Folds a long journal into the snapshot, so that the game is quick to open again.
    pub fn close_entry(&mut self, entry: &OpenEntry) -> Result<(), StoreError> {
        if entry.pending.is_some() || entry.writes.is_none() {
            return Ok(());
        }
        self.write(|connection| {
            let row = GameRow::find(connection, entry.key)?;
            let is_ours = |row: &GameRow| {
                Some(row.revision) == entry.revision && Some(row.writes) == entry.writes
            };
            let Some(row) = row.filter(is_ours) else { return Ok(()) };
            let count = "SELECT count(*) FROM journal WHERE game = ?1";
            let rows: i64 = connection.query_row(count, [row.id], |row| row.get(0))?;
            if rows > FEW_ROWS + (entry.table.game().tree_len() / MOVES_A_ROW) as i64 {
                snapshot::write(connection, row.id, &entry.table)?;
            }
            Ok(())
        })
    }
}

fn write(
    connection: &Connection,
    entry: &OpenEntry,
    pending: &PendingWrite,
    encoded: Option<&EncodedGame>,
    shown_in: Option<(&WindowSlot, Layer)>,
) -> Result<Committed, StoreError> {
    let (key, plan) = plan(connection, entry)?;
    let is_edit = pending.is_work()
        || pending.shared.is_some()
        || entry.facts.file != entry.base_facts.file
        || entry.facts.is_set_up != entry.base_facts.is_set_up;
    let (row, table, facts) = match &plan {
        Plan::Append(row) => (row, &entry.table, entry.facts.clone()),
        Plan::Create => {
            (&create(connection, key, entry.table.kind().key())?, &entry.table, entry.facts.clone())
        }
        Plan::Reopen(row) => (row, &entry.table, entry.facts.clone()),
        Plan::Merge(row, merged) => (row, &**merged, merged_facts(entry, &row.facts)),
    };
    let is_append = matches!(plan, Plan::Append(_));
    let is_journal_long = row.journal_bytes > row.snapshot_bytes.max(SHORT_JOURNAL_BYTES);
    if is_append && !pending.needs_snapshot && !is_journal_long {
        append_steps(connection, row, entry, pending)?;
    } else {
        match encoded.filter(|_| !matches!(plan, Plan::Merge(..))) {
            Some(encoded) => encoded.write(connection, row.id)?,
            None => snapshot::write(connection, row.id, table)?,
        }
        connection.execute("UPDATE games SET writes = writes + 1 WHERE id = ?1", [row.id])?;
    }

    // Help in any window counts.
    let was_rateable = row.facts.standing == Standing::Rateable;
    let standing =
        if facts.standing == Standing::Rateable { row.facts.standing } else { facts.standing };
    describe(connection, row.id, table, &Facts { standing, ..facts })?;
    if is_edit || !is_append {
        note_edit(connection, row.id, now())?;
        write_seats(connection, row, table, pending, entry.keeper)?;
    } else if pending.changes.iter().any(|change| matches!(change, Change::Clocks(_))) {
        // A game has one pair of clocks, so another window must hear that they run here.
        connection.execute("UPDATE games SET edits = edits + 1 WHERE id = ?1", [row.id])?;
    }
    let rating = match pending.result.as_ref().filter(|_| !row.has_result) {
        Some(result) => result.write(connection, row.id, key, was_rateable)?,
        None => None,
    };
    for result in &pending.ladder_results {
        result.write(connection, !was_rateable)?;
    }
    if let Some(shared) = &pending.shared {
        shared_table::write(connection, row.id, shared.as_deref())?;
    }
    for (table, line) in &pending.said {
        chat::add(connection, row.id, *table, line)?;
    }
    give_number(connection, row.id)?;
    if let Some((window, layer)) = shown_in {
        windows::show(connection, window.number, layer, Some(row.id))?;
    }

    let written = GameRow::find(connection, key)?.ok_or(StoreError::NoSuchGame)?;
    Ok(match plan {
        // The store now has more than the window, until the window takes it over.
        Plan::Merge(..) => Committed {
            key,
            revision: Revision { edits: NO_EDITS, ..written.revision },
            writes: None,
            rating,
        },
        _ => Committed { key, revision: written.revision, writes: Some(written.writes), rating },
    })
}

fn plan(connection: &Connection, entry: &OpenEntry) -> Result<(GameKey, Plan), StoreError> {
    let Some(row) = GameRow::find(connection, entry.key)? else {
        return Ok(match unchanged_copy_of_file(connection, entry)? {
            Some((key, row)) => (key, Plan::Reopen(row)),
            None => (entry.key, Plan::Create),
        });
    };
    if entry.revision == Some(row.revision) {
        return Ok((entry.key, Plan::Append(row)));
    }
    // A restored store may lack moves that the base has, and must not be taken to have deleted them.
    let is_same_store = entry.revision.is_some_and(|known| known.is_of_same_store(row.revision));
    let base = is_same_store.then_some(&entry.base);
    let merged = match entry::load(connection, entry.key) {
        Ok(theirs) => Table::merge(base, &entry.table, &theirs.table),
        Err(StoreError::BadGame(_)) => None,
        Err(error) => return Err(error),
    };
    Ok(match merged {
        Some(merged) => (entry.key, Plan::Merge(row, merged.into())),
        // Both stay, as two games.
        None => (GameKey::random(), Plan::Create),
    })
}

/// The entry that holds just what the user's file does, if the game has only now been read from that.
fn unchanged_copy_of_file(
    connection: &Connection,
    entry: &OpenEntry,
) -> Result<Option<(GameKey, GameRow)>, StoreError> {
    let Some(file) = entry.base_facts.file.as_ref().filter(|_| entry.revision.is_none()) else {
        return Ok(None);
    };
    let query = "SELECT key FROM games WHERE file = ?1 AND NOT is_unsaved AND deleted IS NULL
                 AND id NOT IN (SELECT game FROM shared_tables) ORDER BY changed DESC";
    let key = connection.query_row(query, [ron::to_string(file)?], |row| row.get(0)).optional()?;
    let Some(key) = key.map(GameKey) else { return Ok(None) };
    Ok(GameRow::find(connection, key)?.map(|row| (key, row)))
}

fn merged_facts(entry: &OpenEntry, theirs: &Facts) -> Facts {
    let ours = &entry.facts;
    let file = if ours.file == entry.base_facts.file {
        theirs.file.as_ref().or(ours.file.as_ref())
    } else {
        ours.file.as_ref()
    };
    Facts {
        file: file.cloned(),
        is_unsaved: true,
        is_listed: ours.is_listed || theirs.is_listed,
        ..ours.clone()
    }
}

fn append_steps(
    connection: &Connection,
    row: &GameRow,
    entry: &OpenEntry,
    pending: &PendingWrite,
) -> Result<(), StoreError> {
    let base = entry.base.game();
    let knows_position = entry.writes == Some(row.writes);
    let jump =
        (!knows_position).then(|| Step::Jump(base.route(NodeId::START, base.current()).into()));
    let steps: Vec<_> = jump.iter().chain(&pending.steps).collect();
    if steps.is_empty() { Ok(()) } else { journal::append(connection, row.id, &steps) }
}

/// A result stays with those who played the game, whoever takes their seats afterwards.
fn write_seats(
    connection: &Connection,
    row: &GameRow,
    table: &Table,
    pending: &PendingWrite,
    keeper: Option<PersonId>,
) -> Result<(), StoreError> {
    let contestants = contestant::of_table(table, keeper);
    if !row.has_result {
        set_keeper(connection, row.id, keeper)?;
        return contestant::write_all(connection, row.id, &contestants);
    }
    for change in &pending.changes {
        if let Change::Named { seat, .. } = *change {
            contestant::write(connection, row.id, seat, &contestants[seat])?;
        }
    }
    Ok(())
}

pub fn create(connection: &Connection, key: GameKey, kind: &str) -> Result<GameRow, StoreError> {
    connection.execute("INSERT INTO games (key, kind) VALUES (?1, ?2)", params![key.0, kind])?;
    GameRow::find(connection, key)?.ok_or(StoreError::NoSuchGame)
}

/// Writes what a list needs, so that it does not have to read the game.
pub fn describe(
    connection: &Connection,
    game: i64,
    table: &Table,
    facts: &Facts,
) -> Result<(), StoreError> {
    let main_line = table.main_line();
    connection.execute(
        "UPDATE games SET moves = ?2, is_finished = ?3, seat_to_act = ?4, seat_of_x = ?5, standing = ?6,
             file = ?7, is_unsaved = ?8, is_listed = ?9, is_set_up = ?10, is_retry = ?11,
             was_shared = ?12, news = ?13
         WHERE id = ?1",
        params![
            game,
            main_line.moves as i64,
            table.is_finished() && !facts.is_set_up,
            table.seat_to_act_at(facts.position_to_resume(table)).map(|seat| seat as i64),
            main_line.seat_of_x as i64,
            ron::to_string(&facts.standing)?,
            facts.file.as_ref().map(ron::to_string).transpose()?,
            facts.is_unsaved,
            facts.is_listed,
            facts.is_set_up,
            facts.is_retry,
            facts.was_shared,
            facts.news.as_ref().map(ron::to_string).transpose()?,
        ],
    )?;
    preview::write(connection, game, table, facts)
}

/// Work on a game that another window has deleted brings it back.
pub fn note_edit(connection: &Connection, game: i64, time: i64) -> Result<(), StoreError> {
    let update = "UPDATE games SET edits = edits + 1, changed = max(changed, ?2), deleted = NULL WHERE id = ?1";
    connection.execute(update, [game, time])?;
    Ok(())
}

pub fn set_keeper(
    connection: &Connection,
    game: i64,
    keeper: Option<PersonId>,
) -> Result<(), StoreError> {
    let update = "UPDATE games SET keeper = (SELECT id FROM people WHERE id = ?2) WHERE id = ?1";
    connection.execute(update, params![game, keeper.map(|person| person.0)])?;
    Ok(())
}

/// A game gets the next number when it first comes on the list.
pub fn give_number(connection: &Connection, game: i64) -> Result<(), StoreError> {
    connection.execute(
        "UPDATE games SET number = (SELECT coalesce(max(number), 0) + 1 FROM games)
         WHERE id = ?1 AND number IS NULL AND (is_listed OR id IN (SELECT game FROM shared_tables))",
        [game],
    )?;
    Ok(())
}
