//! Finding games, by position or not.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bondesjakk_core::{BoardSize, Cell, Move, Position};
use club::{Fingerprint, NamedOpening};
use rusqlite::{Connection, Statement};

use crate::collections::CollectionId;
use crate::entry::GameResult;
use crate::error::Error;
use crate::filter::Filter;
use crate::library::Library;
use crate::names::NameMatch;
use crate::player::{PlayerGames, Score, Sides, players_among};
use crate::postings;
use crate::twin_key::is_unknown;

/// Holds for the rows of `entries` that are the game `?1`, as far as their collections are whole.
const ENTRIES_OF_GAME: &str = "(entries.id = ?1 OR twin_of = ?1)
    AND +collection NOT IN (SELECT id FROM collections WHERE NOT is_whole)";

/// A game, by the id of its first entry. The game keeps it when that entry is deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct EntryId(pub u32);

/// How some games ended. The rest of them did not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// Moves that give the same position, turned or mirrored, count as the most played of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NextMove {
    pub cell: Cell,
    pub tally: Tally,
    /// As in [`Findings`].
    pub score: Option<Score>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings {
    /// The latest to be added first.
    pub games: Vec<EntryId>,
    pub tally: Tally,
    /// The player's own, if the filter has a player, or if its words found just one player's games.
    pub score: Option<Score>,
    /// The players in the library whose names fit that text. Empty if they are many.
    pub players: Vec<String>,
    /// The most played first.
    pub next: Vec<NextMove>,
}

/// A game in a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listed {
    pub id: EntryId,
    /// The first that has it.
    pub collection: CollectionId,
    /// X's, then O's; empty if unknown.
    pub names: [String; 2],
    pub event: String,
    pub year: Option<u16>,
    pub result: GameResult,
    pub opening: Option<NamedOpening>,
    pub moves: u32,
}

/// A whole game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    /// The different texts that its [`IndexedGame`](super::IndexedGame)s were given, oldest first.
    Imported(Vec<String>),
    /// The key of a game in the store.
    Own(i64),
}

impl Tally {
    fn count(&mut self, result: u8) {
        self.games += 1;
        match result {
            0 => self.x += 1,
            1 => self.o += 1,
            2 => self.draws += 1,
            _ => {}
        }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.x += other.x;
        self.o += other.o;
        self.draws += other.draws;
    }
}

impl NextMove {
    fn add(&mut self, other: Self) {
        self.tally.add(other.tally);
        if let Some((own, other)) = self.score.as_mut().zip(other.score) {
            own.add(other);
        }
    }
}

/// What is counted of some games.
#[derive(Clone, Copy, Default)]
struct Count {
    tally: Tally,
    score: Score,
}

impl Count {
    fn count(&mut self, result: u8, sides: Sides) {
        self.tally.count(result);
        self.score.count(result, sides);
    }
}

/// A game that was found: its id, the number of its result, and the row and column of its next mark.
type Hit = (u32, u8, Option<u16>);

/// Applies the filter's side, and counts. `hits` have the lowest id first. The next moves are in
/// the standard turn.
fn findings(
    connection: &Connection,
    filter: &Filter,
    mut hits: Vec<Hit>,
) -> Result<Findings, Error> {
    let mut findings = Findings::default();
    let mut player = None;
    if let Some(text) = filter.player_text() {
        let names = NameMatch::of_text(connection, text)?;
        findings.players = players_among(connection, &names)?.unwrap_or_default();
        let is_asked_for = !filter.player.trim().is_empty() || filter.side.is_some();
        if is_asked_for || findings.players.len() == 1 {
            let games = PlayerGames::read(connection, &names, filter.side, filter.collection)?;
            let took_part = |hit: &Hit| !games.sides_in(hit.0).is_empty();
            if filter.side.is_some() {
                hits.retain(took_part);
            }
            // The words may also have found an event.
            player = (is_asked_for || hits.iter().all(took_part)).then_some(games);
        }
    }

    let mut all = Count::default();
    let mut by_square = BTreeMap::<u16, Count>::new();
    for &(game, result, square) in hits.iter().rev() {
        let sides = player.as_ref().map(|games| games.sides_in(game)).unwrap_or_default();
        findings.games.push(EntryId(game));
        all.count(result, sides);
        if let Some(square) = square {
            by_square.entry(square).or_default().count(result, sides);
        }
    }
    let score = |count: Count| player.is_some().then_some(count.score);
    let next = by_square.into_iter().map(|(square, count)| NextMove {
        cell: Cell::new(i32::from(square & 0xff), i32::from(square >> 8)),
        tally: count.tally,
        score: score(count),
    });
    Ok(Findings { tally: all.tally, score: score(all), next: next.collect(), ..findings })
}

impl Library {
    /// The games whose main lines reach `position`, in any order, turn or mirror and under any rule.
    pub fn explore(&self, position: &Position, filter: &Filter) -> Result<Findings, Error> {
        let fingerprint = Fingerprint::of(position);
        let mut found = self.read(|connection| {
            let mut reached = Vec::new();
            let wanted = filter.has_text().then(|| filter.games(connection)).transpose()?;
            // The postings of our own games outlast a game that is changed or deleted.
            let own = Filter { collection: Some(CollectionId::OWN), ..Filter::default() }
                .games(connection)?;
            let misguessed = filter.misguessed(connection)?;
            let has = |entries: &[(u32, u8)], id| {
                entries.binary_search_by_key(&id, |entry| entry.0).is_ok()
            };
            postings::read(
                connection,
                fingerprint.key(),
                filter.collection,
                |collection, posting| {
                    if filter.admits(&posting)
                        && !misguessed.contains(&posting.game)
                        && (collection != CollectionId::OWN || has(&own, posting.game))
                        && wanted.as_ref().is_none_or(|wanted| has(wanted, posting.game))
                    {
                        // The columns and rows of a posting fit in a byte.
                        let next = posting.visit.next.map(|cell| (cell.y << 8 | cell.x) as u16);
                        reached.push((posting.game, posting.result, next));
                    }
                },
            )?;
            // Of twins, one that has a result comes first.
            reached.sort_by_key(|&(game, result, _)| (game, result));
            reached.dedup_by_key(|&mut (game, ..)| game);
            reached.retain(|&(_, result, _)| filter.admits_result(result));
            findings(connection, filter, reached)
        })?;
        found.next = merged(found.next, fingerprint, position.setup().size());
        Ok(found)
    }

    /// Whatever their positions. There are no next moves.
    pub fn find(&self, filter: &Filter) -> Result<Findings, Error> {
        self.read(|connection| {
            let games = filter.games(connection)?.into_iter();
            findings(connection, filter, games.map(|(id, result)| (id, result, None)).collect())
        })
    }

    /// Leaves out any that have been deleted since they were found.
    pub fn listed(&self, games: &[EntryId]) -> Result<Vec<Listed>, Error> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT collection, x.name, o.name, event.name, year, result, opening, moves FROM entries
                 JOIN names AS x ON x.id = x JOIN names AS o ON o.id = o
                 JOIN names AS event ON event.id = event WHERE {ENTRIES_OF_GAME} ORDER BY entries.id"
            ))?;
            let mut listed = Vec::new();
            for &id in games {
                let twins = query.query_map([id.0], |row| Listed::from_row(id, row))?;
                let twins: Vec<_> = twins.collect::<Result<_, _>>()?;
                listed.extend(twins.into_iter().reduce(Listed::completed_by));
            }
            Ok(listed)
        })
    }

    /// As [`listed`](Self::listed), for the games themselves.
    pub fn stored(&self, games: &[EntryId]) -> Result<Vec<Stored>, Error> {
        self.read(|connection| {
            let mut query = connection.prepare(&format!(
                "SELECT key, file FROM entries LEFT JOIN entry_files USING (id)
                 LEFT JOIN own_entries USING (id) WHERE {ENTRIES_OF_GAME} ORDER BY entries.id"
            ))?;
            games.iter().filter_map(|&id| stored(&mut query, id).transpose()).collect()
        })
    }
}

impl Listed {
    fn completed_by(mut self, twin: Self) -> Self {
        let texts = self.names.iter_mut().chain([&mut self.event]);
        for (own, other) in texts.zip(twin.names.into_iter().chain([twin.event])) {
            if is_unknown(own) && !is_unknown(&other) {
                *own = other;
            }
        }
        if self.result == GameResult::Unfinished {
            self.result = twin.result;
        }
        Self { year: self.year.or(twin.year), ..self }
    }

    fn from_row(id: EntryId, row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (collection, x, o, event, year, result, opening, moves): (
            _,
            _,
            _,
            _,
            u16,
            u8,
            Option<u8>,
            _,
        ) = row.try_into()?;
        Ok(Self {
            id,
            collection: CollectionId(collection),
            names: [x, o],
            event,
            year: (year > 0).then_some(year),
            result: GameResult::of_number(result),
            opening: opening.and_then(|number| NamedOpening::ALL.get(usize::from(number)).copied()),
            moves,
        })
    }
}

fn stored(query: &mut Statement, id: EntryId) -> Result<Option<Stored>, Error> {
    let mut files = Vec::new();
    for row in query.query_map([id.0], |row| row.try_into())? {
        match row? {
            (Some(key), _) => return Ok(Some(Stored::Own(key))),
            (None, Some(file)) if files.contains(&file) => {}
            (None, Some(file)) => files.push(file),
            (None, None) => return Err(Error::Damaged),
        }
    }
    Ok((!files.is_empty()).then_some(Stored::Imported(files)))
}

/// Turns the moves back from the standard turn, and joins those that come to the same.
fn merged(mut played: Vec<NextMove>, position: Fingerprint, size: BoardSize) -> Vec<NextMove> {
    let back = position.standard_turn().inverse();
    played.iter_mut().for_each(|next| next.cell = back.apply(next.cell, size));
    // Among equals the upper right one, as the books show them.
    let order = |next: &NextMove| Reverse((next.tally.games, next.cell.y, next.cell.x));
    played.sort_by_key(order);
    let mut by_position: BTreeMap<u64, NextMove> = BTreeMap::new();
    for next in played {
        let key = position.after(Move::Place(next.cell)).key();
        by_position.entry(key).and_modify(|twin| twin.add(next)).or_insert(next);
    }
    let mut merged: Vec<_> = by_position.into_values().collect();
    merged.sort_by_key(order);
    merged
}
