//! Games that are entered from paper. They have a collection of their own, which grows and shrinks
//! a game at a time. The store never hears of them, so they count for no rating.

use bondesjakk_core::{Mark, cell_name};
use bondesjakk_engine::Stop;
use bondesjakk_formats::{Detail, Details};
use chrono::{Datelike, NaiveDate};
use club::{Move, Opening, Sheet, SheetError, SheetGame};
use rusqlite::{Connection, OptionalExtension, params};
use table::{Game, Player, Table};

use crate::collections::CollectionId;
use crate::describe::{entry_of_file, entry_of_table};
use crate::entry::GameResult;
use crate::error::Error;
use crate::import::{Imported, NewCollection};
use crate::library::Library;
use crate::search::EntryId;
use crate::{postings, twins};

/// A score sheet as it was typed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ScoreSheet {
    /// Who had X and O in the end, after any swap.
    pub names: [String; 2],
    pub event: String,
    pub round: String,
    /// Such as 2026-05-17, 17.5.2026, 2026-05 or 2026.
    pub date: String,
    pub play: Sheet,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ScoreSheetError {
    #[error(transparent)]
    Play(#[from] SheetError),
    #[error("the date cannot be read")]
    Date,
}

/// A sheet in which nothing is wrong.
#[derive(Debug, Clone)]
pub struct CheckedSheet {
    pub table: Table,
    pub result: GameResult,
    /// The marks and passes.
    pub moves: usize,
    /// Whether the opening's swaps and offers are all known, and so are moves in the record.
    pub has_choices: bool,
}

impl ScoreSheet {
    pub fn check(&self) -> Result<CheckedSheet, ScoreSheetError> {
        let SheetGame { game, has_choices, unrecorded_offers } = self.play.read()?;
        let size = self.play.setup.size();
        let offers: Vec<_> = unrecorded_offers.iter().map(|&cell| cell_name(cell, size)).collect();
        let opening = Some(self.play.opening).filter(|_| !has_choices);
        let details: Details = [
            (Detail::Event, self.event.trim().to_owned()),
            (Detail::Round, self.round.trim().to_owned()),
            (Detail::Date, standard_date(&self.date).ok_or(ScoreSheetError::Date)?),
            (Detail::OpeningRule, opening.map_or("", Opening::key).to_owned()),
            (Detail::Offers, offers.join(" ")),
        ]
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(detail, value)| (detail.key().into(), value))
        .collect();
        let players = [0, 1].map(|seat| {
            let side: Mark = game.position().side_of(seat);
            Player::new(seat as u8 + 1, self.names[side.index()].trim())
        });
        let result = GameResult::of(game.position().board().outcome());
        let turns = game.history().filter_map(Move::on_board).filter(|played| played.ends_turn());
        let moves = turns.count();
        let table = Table::new(Game::Five(game), players).with_details(details);
        Ok(CheckedSheet { table, result, moves, has_choices })
    }
}

/// As SGF has it, and as exact as it was given. None if it is no date.
fn standard_date(text: &str) -> Option<String> {
    let text = text.trim();
    if text.is_empty() {
        return Some(String::new());
    }
    // What is added to make a whole date, how that is read, and how it is written.
    let forms = [
        ("", "%Y-%m-%d", "%Y-%m-%d"),
        ("", "%d.%m.%Y", "%Y-%m-%d"),
        ("", "%Y.%m.%d", "%Y-%m-%d"),
        ("-1", "%Y-%m-%d", "%Y-%m"),
        ("-1-1", "%Y-%m-%d", "%Y"),
    ];
    forms.into_iter().find_map(|(rest, read, written)| {
        let date = NaiveDate::parse_from_str(&format!("{text}{rest}"), read).ok()?;
        (1000..=9999).contains(&date.year()).then(|| date.format(written).to_string())
    })
}

impl Library {
    /// A game that the library has already is counted once, as in an import.
    pub fn add_sheet(&mut self, sheet: CheckedSheet) -> Result<Imported, Error> {
        let entry = entry_of_table(sheet.table).map_err(|error| Error::Other(error.to_string()))?;
        let lock = self.lock_archive()?;
        self.sweep(&lock)?;
        twins::add_missing_keys(self, &Stop::new(), |_| {})?;
        self.write(|connection| {
            let id = match sheets(connection)? {
                Some(id) => id,
                None => {
                    connection.execute("INSERT INTO collections VALUES (NULL, '', 0, 1)", [])?;
                    CollectionId(connection.last_insert_rowid())
                }
            };
            let count = NewCollection::add_to(connection, id, entry.as_slice())?;
            recount(connection, id)?;
            Ok(count)
        })
    }

    /// A game that a collection has too stays there.
    pub fn delete_sheet(&mut self, game: EntryId) -> Result<(), Error> {
        let _lock = self.lock_archive()?;
        self.write(|connection| {
            let Some(id) = sheets(connection)? else { return Ok(()) };
            connection.execute(
                "DELETE FROM entries WHERE collection = ?1 AND coalesce(twin_of, id) = ?2",
                params![id.0, game.0],
            )?;
            renew_postings(connection, id)?;
            recount(connection, id)
        })
    }
}

fn sheets(connection: &Connection) -> Result<Option<CollectionId>, Error> {
    let query = "SELECT id FROM collections WHERE name = '' AND id != ?1 AND is_whole";
    let id = connection.query_row(query, [CollectionId::OWN.0], |row| row.get(0)).optional()?;
    Ok(id.map(CollectionId))
}

/// A collection with no games left goes.
fn recount(connection: &Connection, id: CollectionId) -> Result<(), Error> {
    connection.execute(
        "UPDATE collections SET games =
             (SELECT count(DISTINCT coalesce(twin_of, id)) FROM entries WHERE collection = ?1)
         WHERE id = ?1",
        [id.0],
    )?;
    connection.execute("DELETE FROM collections WHERE id = ?1 AND games = 0", [id.0])?;
    Ok(())
}

/// One game cannot be taken out of a part, so the rest get a new one.
fn renew_postings(connection: &Connection, id: CollectionId) -> Result<(), Error> {
    connection.execute("DELETE FROM parts WHERE collection = ?1", [id.0])?;
    let mut query = connection.prepare(
        "SELECT coalesce(twin_of, id), file FROM entries JOIN entry_files USING (id)
         WHERE collection = ?1",
    )?;
    let mut all = Vec::new();
    for row in query.query_map([id.0], |row| row.try_into())? {
        let (game, file): (u32, String) = row?;
        all.extend(entry_of_file(&file).ok_or(Error::Damaged)?.postings(game));
    }
    postings::write_part(connection, id, &mut all)
}
