//! What a window shows of the store, read in one go.

use std::collections::BTreeMap;

use store::{
    AgreedTable, Friend, GameFilter, GameSummary, Person, PersonId, Progress, Rivalry, Store,
    StoreError, Whose,
};
use table::{Change, Table};

pub const GAMES_A_PAGE: u32 = 10;
const MOST_SHARED_GAMES: u32 = 100;

#[derive(Default)]
pub struct Snapshot {
    pub people: Vec<Person>,
    /// None is the guest.
    pub progress: BTreeMap<Option<PersonId>, Progress>,
    pub has_games: bool,
    pub page: Option<GamePage>,
    pub friends: Vec<Friend>,
    pub shared_games: Vec<GameSummary>,
    pub agreed_tables: Vec<AgreedTable>,
}

/// Which page of games is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listing {
    pub whose: Whose,
    pub filter: GameFilter,
    /// Counted from 0.
    pub page: u32,
}

/// A page of somebody's games. Unless it lists those under way, it has their scores and ratings too.
#[derive(Debug, Clone)]
pub struct GamePage {
    /// Its page is the last one if a later one was asked for.
    pub listing: Listing,
    /// The number of games on all pages.
    pub count: u32,
    /// How many of the same person's games are deleted and can be brought back.
    pub deleted_count: u32,
    pub games: Vec<OwnGame>,
    pub scores: Vec<Rivalry>,
    /// After each of the latest rated games, oldest first. Empty for everybody.
    pub ratings: Vec<i32>,
}

/// A game on a page.
#[derive(Debug, Clone)]
pub struct OwnGame {
    pub summary: GameSummary,
    /// The game, at the position that it opens in. Of a large tree it has only that line.
    pub table: Result<Table, StoreError>,
    /// Whether it waits for the one whose games these are. Only a list of games under way says so.
    pub is_own_turn: bool,
}

impl Snapshot {
    /// The games of `known` are not read again unless they have changed.
    pub fn read(
        store: &Store,
        listing: Option<Listing>,
        known: &[OwnGame],
        lists_friends: bool,
    ) -> Result<Self, StoreError> {
        let mut snapshot = Self {
            people: store.people()?,
            progress: store.all_progress()?,
            has_games: store.has_games()?,
            agreed_tables: store.agreed_tables()?,
            page: listing.map(|listing| GamePage::read(store, listing, known)).transpose()?,
            ..Self::default()
        };
        if lists_friends {
            snapshot.friends = store.friends()?;
            snapshot.shared_games =
                store.games(Whose::Everybody, GameFilter::Shared, 0, MOST_SHARED_GAMES)?;
        }
        Ok(snapshot)
    }
}

impl GamePage {
    fn read(store: &Store, listing: Listing, known: &[OwnGame]) -> Result<Self, StoreError> {
        let Listing { whose, filter, .. } = listing;
        let count = store.count_games(whose, filter)?;
        let page = listing.page.min(count.saturating_sub(1) / GAMES_A_PAGE);
        let skipped = page * GAMES_A_PAGE;
        if filter == GameFilter::UnderWay {
            let games = store.games_to_carry_on(whose)?.into_iter();
            let games = games.skip(skipped as usize).take(GAMES_A_PAGE as usize);
            let read = |(summary, is_own_turn)| {
                Ok(OwnGame { is_own_turn, ..OwnGame::read(store, summary, known)? })
            };
            return Ok(Self {
                listing: Listing { page, ..listing },
                count,
                deleted_count: 0,
                games: games.map(read).collect::<Result<_, StoreError>>()?,
                scores: Vec::new(),
                ratings: Vec::new(),
            });
        }
        let summaries = store.games(whose, filter, skipped, GAMES_A_PAGE)?;
        Ok(Self {
            listing: Listing { page, ..listing },
            count,
            deleted_count: store.count_games(whose, GameFilter::Deleted)?,
            games: summaries
                .into_iter()
                .map(|summary| OwnGame::read(store, summary, known))
                .collect::<Result<_, _>>()?,
            scores: store.rivalries(whose)?,
            ratings: match whose {
                Whose::Person(id) => store.ratings(Some(id))?,
                Whose::Guest => store.ratings(None)?,
                Whose::Everybody => Vec::new(),
            },
        })
    }
}

impl OwnGame {
    fn read(store: &Store, summary: GameSummary, known: &[Self]) -> Result<Self, StoreError> {
        if let Some(game) = known.iter().find(|game| game.summary == summary) {
            return Ok(Self { is_own_turn: false, ..game.clone() });
        }
        if let Some(line) = store.preview(summary.key)? {
            return Ok(Self { summary, table: Ok(line), is_own_turn: false });
        }
        let table = match summary.is_under_way() {
            true => store.entry(summary.key).map(|mut entry| {
                let position = entry.facts.position_to_resume(&entry.table);
                let _ = entry.table.apply(&Change::WentToNode(position));
                let unsent =
                    entry.shared.map(|shared| shared.undelivered.moves).unwrap_or_default();
                entry.table.after_words(&unsent).unwrap_or(entry.table)
            }),
            false => store.as_played(summary.key).map(|(table, _)| table),
        };
        match table {
            Err(error) if error.is_fault() => Err(error),
            table => Ok(Self { summary, table, is_own_turn: false }),
        }
    }
}
