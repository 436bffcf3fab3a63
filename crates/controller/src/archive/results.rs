//! What a window asks the library for, and what it gets.

use bondesjakk_core::Position;
use library::{Collection, EntryId, Error, Filter, Findings, Listed, Order, ScoreSheet, Sources};
use settings::Folders;
use table::Player;

pub const GAMES_A_PAGE: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LibrarySearch {
    pub filter: Filter,
    /// Whether games count that never reach the position that is shown.
    pub in_any_position: bool,
    /// None has the latest to be added first.
    pub order: Option<Order>,
    /// Counted from 0.
    pub page: usize,
}

/// A change to the collection of score sheets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SheetEdit {
    /// It is told as an import of one game, which is skipped if its check fails.
    Add(Box<ScoreSheet>),
    Delete(EntryId),
}

/// A search, with the position that it is about.
#[derive(Debug, Clone, PartialEq)]
pub struct Query {
    pub search: LibrarySearch,
    pub position: Option<Position>,
}

#[derive(Debug, Clone, Default)]
pub struct Results {
    pub findings: Findings,
    /// The page that is shown, which is the last if a later one was asked for.
    pub page: usize,
    /// The games on the page.
    pub games: Vec<ListedGame>,
    pub collections: Vec<Collection>,
}

#[derive(Debug, Clone)]
pub struct ListedGame {
    pub facts: Listed,
    /// X, then O.
    pub players: Vec<Player>,
}

impl Results {
    pub(super) fn read(
        folders: &Folders,
        Query { search, position }: &Query,
    ) -> Result<Self, Error> {
        let mut sources = Sources::of_app(&folders.for_store())?;
        sources.index_own_games()?;
        let library = &sources.library;
        let mut findings = match position {
            Some(position) => library.explore(position, &search.filter)?,
            None => library.find(&search.filter)?,
        };
        if let Some(order) = search.order {
            library.sort(&mut findings.games, order)?;
        }
        let page = search.page.min(findings.games.len().saturating_sub(1) / GAMES_A_PAGE);
        let on_page = findings.games.chunks(GAMES_A_PAGE).nth(page).unwrap_or_default();
        let with_players = |facts| Ok(ListedGame { players: sources.players_of(&facts)?, facts });
        let games =
            library.listed(on_page)?.into_iter().map(with_players).collect::<Result<_, Error>>()?;
        Ok(Self { page, games, collections: library.collections()?, findings })
    }
}
