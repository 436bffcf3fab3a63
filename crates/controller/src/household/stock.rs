//! What a window shows of the library, read in one go.

use std::collections::BTreeMap;

use library::{Contestant, Error, GameKey, KeptGame, Library, Person, PersonId, Rivalry, Whose};
use save_file::LoadError;
use table::{GameKind, Player, Table};

use super::ledger::read_progress;
use super::seats;
use crate::progress::Progress;

pub const GAMES_A_PAGE: u32 = 10;

#[derive(Default)]
pub struct Stock {
    pub people: Vec<Person>,
    pub progress: BTreeMap<PersonId, Progress>,
    pub shelf: Option<Shelf>,
}

#[derive(Debug, Clone, Copy)]
pub struct Listing {
    pub whose: Whose,
    pub page: u32,
}

/// A page of somebody's finished games, with their scores and ratings.
#[derive(Debug, Clone)]
pub struct Shelf {
    pub whose: Whose,
    /// Counted from 0. It is the last one if a later one was asked for.
    pub page: u32,
    /// Of the games on all pages.
    pub count: u32,
    /// The latest first.
    pub games: Vec<ShelvedGame>,
    pub scores: Vec<Score>,
    /// After each of the latest rated games, oldest first. Empty for everybody.
    pub ratings: Vec<i32>,
}

#[derive(Debug, Clone)]
pub struct ShelvedGame {
    pub key: GameKey,
    /// In seconds since 1970.
    pub finished: i64,
    /// At the end of its main line.
    pub table: Result<Table, LoadError>,
}

/// The head-to-head score of all games of one kind between the same players.
#[derive(Debug, Clone)]
pub struct Score {
    pub kind: GameKind,
    /// Each with their wins. None is the guest.
    pub players: Vec<(Option<Player>, u32)>,
    pub draws: u32,
}

impl Stock {
    /// Without a library there is nobody, and the shelf is bare.
    pub fn read(library: Option<&Library>, listing: Option<Listing>) -> Result<Self, Error> {
        let mut stock = Self { shelf: listing.map(Shelf::bare), ..Self::default() };
        let Some(library) = library else { return Ok(stock) };
        stock.people = library.people()?;
        for person in &stock.people {
            let text = library.progress(person.id)?.unwrap_or_default();
            stock.progress.insert(person.id, read_progress(&text)?);
        }
        if let Some(listing) = listing {
            stock.shelf = Some(Shelf::read(library, listing, &stock.people)?);
        }
        Ok(stock)
    }
}

impl Shelf {
    fn bare(Listing { whose, .. }: Listing) -> Self {
        Self {
            whose,
            page: 0,
            count: 0,
            games: Vec::new(),
            scores: Vec::new(),
            ratings: Vec::new(),
        }
    }

    fn read(library: &Library, listing: Listing, people: &[Person]) -> Result<Self, Error> {
        let whose = listing.whose;
        let count = library.count_games(whose)?;
        let page = listing.page.min(count.saturating_sub(1) / GAMES_A_PAGE);
        let games = library.games(whose, page * GAMES_A_PAGE, GAMES_A_PAGE)?;
        let rivalries = library.rivalries(whose)?;
        Ok(Self {
            whose,
            page,
            count,
            games: games.iter().map(|game| ShelvedGame::new(game, people)).collect(),
            scores: rivalries.iter().filter_map(|rivalry| Score::new(rivalry, people)).collect(),
            ratings: match whose {
                Whose::Person(id) => library.ratings(Some(id))?,
                Whose::Guest => library.ratings(None)?,
                Whose::Everybody => Vec::new(),
            },
        })
    }
}

impl ShelvedGame {
    pub(crate) fn new(game: &KeptGame, people: &[Person]) -> Self {
        let mut table = save_file::decode(game.file.as_bytes());
        if let Ok(table) = &mut table {
            seats::reseat(table, &game.seats, people);
            table.show_end_of_main_line();
        }
        Self { key: game.key, finished: game.finished, table }
    }
}

impl Score {
    fn new(rivalry: &Rivalry, people: &[Person]) -> Option<Self> {
        let player = |((contestant, wins), number): (&(Contestant, u32), u8)| match contestant {
            Contestant::Guest => (None, *wins),
            other => (Some(seats::player(other, number, people)), *wins),
        };
        Some(Self {
            kind: GameKind::from_key(&rivalry.kind)?,
            players: rivalry.wins.iter().zip(1..=u8::MAX).map(player).collect(),
            draws: rivalry.draws,
        })
    }
}
