//! What a window asks the library for, and what it gets.

use std::path::Path;

use bondesjakk_core::Position;
use library::archive::{Collection, Filter, Findings, Listed};
use library::{Error, Library};
use table::Player;

use super::games::{index_own_games, players_of};

pub const GAMES_A_PAGE: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Search {
    pub filter: Filter,
    /// Whether games count that never reach the position that is shown.
    pub in_any_position: bool,
    /// Counted from 0.
    pub page: usize,
}

/// A search, with the position that it is about.
#[derive(Debug, Clone, PartialEq)]
pub struct Query {
    pub search: Search,
    pub position: Option<Position>,
}

#[derive(Debug, Clone, Default)]
pub struct Results {
    pub findings: Findings,
    /// It is the last one if a later one was asked for.
    pub page: usize,
    /// Those of the page.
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
    /// A library that is not there is empty, and is not created.
    pub(super) fn read(path: &Path, Query { search, position }: &Query) -> Result<Self, Error> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let mut library = Library::open(path)?;
        index_own_games(&mut library)?;
        let findings = match position {
            Some(position) => library.explore(position, &search.filter)?,
            None => library.find(&search.filter)?,
        };
        let page = search.page.min(findings.games.len().saturating_sub(1) / GAMES_A_PAGE);
        let on_page = findings.games.chunks(GAMES_A_PAGE).nth(page).unwrap_or_default();
        let with_players = |facts| Ok(ListedGame { players: players_of(&library, &facts)?, facts });
        let games =
            library.listed(on_page)?.into_iter().map(with_players).collect::<Result<_, Error>>()?;
        Ok(Self { page, games, collections: library.collections()?, findings })
    }
}
