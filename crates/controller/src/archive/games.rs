//! Between tables and what the library stores: SGF where that loses nothing, and else our own format.

use std::path::Path;

use bondesjakk_core::Position;
use bondesjakk_formats::{Draft, Export, Loss};
use club::Fingerprint;
use library::archive::{Entry, EntryId, Listed, Stored};
use library::{Error, KeptGame, Library, Person};
use save_file::{Contents, LoadError};
use table::{Game, GameKind, Player, Table};

use crate::household::ShelvedGame;

/// So many are read in one transaction.
const READ_AT_ONCE: usize = 1000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Exported {
    pub sgf: Vec<u8>,
    pub games: u32,
    /// Those that SGF cannot hold at all.
    pub left_out: u32,
    pub losses: Vec<Loss>,
}

pub fn entry_of_draft(draft: &Draft) -> Result<(Option<Entry>, Vec<Loss>), LoadError> {
    let (document, losses) = draft.replay()?;
    let game = &document.game;
    let has_marks = game
        .record()
        .positions()
        .any(|id| game.record().played(id).is_some_and(|played| played.cell().is_some()));
    if !has_marks && game.position().board().is_empty() {
        return Ok((None, Vec::new()));
    }
    let entry = match Export::Sgf.write(&document) {
        Ok((sgf, lost)) if lost.is_empty() => Some(Entry::new(
            game,
            &document.names,
            &document.details,
            String::from_utf8_lossy(&sgf).into(),
        )),
        _ => entry_of_table(save_file::replay(draft)?.0)?,
    };
    Ok((entry, losses))
}

/// None if it is not a game of five-in-a-row with marks in it.
pub fn entry_of_table(mut table: Table) -> Result<Option<Entry>, LoadError> {
    table.show_end_of_main_line();
    let Some(game) = table.game().marks().filter(|_| table.game().has_moves()) else {
        return Ok(None);
    };
    let names = bondesjakk_core::Mark::ALL.map(|side| table.player_of(side).name.clone());
    let file = save_file::encode(&table).map_err(|_| LoadError::TooLarge)?;
    Ok(Some(Entry::new(&game, &names, table.details(), file)))
}

/// Brings the collection of our own games up to date. A search does not do so by itself.
pub fn index_own_games(library: &mut Library) -> Result<(), Error> {
    let people = library.people()?;
    let indexed = library.index_own_games(GameKind::Five.key(), |game| {
        entry_of_table(own_table(game, &people).ok()?).ok()?
    });
    match indexed {
        // What is there can still be searched.
        Err(Error::ReadOnly | Error::DiskFull) => Ok(()),
        other => other,
    }
}

/// With the day on which it ended, unless it has a date.
fn own_table(game: &KeptGame, people: &[Person]) -> Result<Table, LoadError> {
    let mut table = ShelvedGame::new(game, people).table?;
    let ended = chrono::DateTime::from_timestamp_secs(game.finished).unwrap_or_default();
    let day = ended.with_timezone(&chrono::Local).date_naive().to_string();
    let date = bondesjakk_formats::Detail::Date.key();
    std::sync::Arc::make_mut(&mut table.details).entry(date.into()).or_insert(day);
    Ok(table)
}

/// X and O. Of a game that was played here, they say which computer took part.
pub fn players_of(library: &Library, game: &Listed) -> Result<Vec<Player>, Error> {
    if game.collection == library::archive::CollectionId::OWN
        && let Some(Stored::Own(kept)) = library.stored(&[game.id])?.first()
        && let Ok(table) = ShelvedGame::new(kept, &library.people()?).table
    {
        return Ok(table.players_by_side());
    }
    Ok(game.names.iter().zip(1..).map(|(name, number)| Player::new(number, name)).collect())
}

fn table_of(stored: &Stored, people: &[Person]) -> Result<Table, LoadError> {
    match stored {
        Stored::Own(game) => own_table(game, people),
        Stored::Imported(file) => match save_file::read_any(file.as_bytes(), Path::new(""))? {
            Contents::Own(table) => Ok(*table),
            Contents::Foreign(games) => {
                Ok(save_file::replay(games.first().ok_or(LoadError::Empty)?)?.0)
            }
        },
    }
}

/// The game where it reaches `position`, turned to match it. Without one, at its end. None if it is gone.
pub fn table_at(
    library: &Library,
    id: EntryId,
    position: Option<&Position>,
) -> Result<Option<Table>, Error> {
    let Some(stored) = library.stored(&[id])?.pop() else { return Ok(None) };
    let mut table = table_of(&stored, &library.people()?).map_err(|_| Error::Damaged)?;
    table.show_end_of_main_line();
    if let (Some(position), Game::Five(game)) = (position, table.game_mut()) {
        let (wanted, end) = (Fingerprint::of(position), game.ply());
        let turn = (0..=end).find_map(|step| {
            game.go_to(step);
            Fingerprint::of(game.position().board()).turn_into(&wanted)
        });
        if let Some(turn) = turn.filter(|&turn| turn != club::Turn::NONE) {
            table.turn(turn);
        }
    }
    Ok(Some(table))
}

/// These games as one SGF file, in the order in which they were added.
pub fn export(library: &Library, games: &[EntryId]) -> Result<Exported, Error> {
    let (people, mut exported) = (library.people()?, Exported::default());
    let mut games = games.to_vec();
    games.sort_by_key(|id| id.0);
    for some in games.chunks(READ_AT_ONCE) {
        for stored in library.stored(some)? {
            let sgf = match stored {
                Stored::Imported(file) if file.starts_with("(;") => {
                    Ok((file.into_bytes(), Vec::new()))
                }
                other => save_file::export(
                    &table_of(&other, &people).map_err(|_| Error::Damaged)?,
                    Export::Sgf,
                ),
            };
            let Ok((sgf, mut losses)) = sgf else {
                exported.left_out += 1;
                continue;
            };
            exported.sgf.extend(sgf);
            exported.games += 1;
            losses.retain(|loss| !exported.losses.contains(loss));
            exported.losses.extend(losses);
        }
    }
    Ok(exported)
}
