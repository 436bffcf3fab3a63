//! Which games are wanted. Users' text is only ever bound as a value.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use bondesjakk_core::{Mark, Rule};
use club::NamedOpening;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use crate::collections::{CollectionId, IS_WHOLE};
use crate::entry::{GameResult, rule_number};
use crate::error::Error;
use crate::names::{NameMatch, numbers_in, quoted, words_of};
use crate::postings::Posting;
use crate::search_text::search_key;

/// A game must meet every condition that is given. Texts match by their words, in any order,
/// whatever their case and accents. A text in quotes is a whole name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each word is in a player's name, the event or the opening's name, or is the year.
    pub words: String,
    /// All its words are in one of the two names.
    pub player: String,
    /// The side that the player had at the end of the game. Without a `player`, the `words` name one.
    pub side: Option<Mark>,
    pub event: String,
    pub opening: String,
    pub collection: Option<CollectionId>,
    pub rule: Option<Rule>,
    pub years: Option<RangeInclusive<u16>>,
    pub result: Option<GameResult>,
}

impl Filter {
    pub(crate) fn has_text(&self) -> bool {
        [&self.words, &self.player, &self.event, &self.opening]
            .iter()
            .any(|text| !text.trim().is_empty())
    }

    /// The text that may name a player.
    pub(crate) fn player_text(&self) -> Option<&str> {
        [&self.player, &self.words]
            .into_iter()
            .map(|text| text.trim())
            .find(|text| !text.is_empty())
    }

    /// Whether an entry has the rule and the year that are wanted.
    pub(crate) fn admits(&self, posting: &Posting) -> bool {
        self.rule.is_none_or(|rule| rule_number(rule) == posting.rule)
            && self
                .years
                .as_ref()
                .is_none_or(|years| posting.year > 0 && years.contains(&posting.year))
    }

    /// To be asked of a game, not of an entry: one twin may lack the result that another has.
    pub(crate) fn admits_result(&self, number: u8) -> bool {
        self.result.is_none_or(|result| result.number() == number)
    }

    /// The ids of the games, lowest first, with the numbers of their results.
    pub(crate) fn games(&self, connection: &Connection) -> Result<Vec<(u32, u8)>, Error> {
        let conditions = self.conditions(connection)?;
        // One row for all, since handing over each takes longer than finding it.
        let query = format!(
            "SELECT group_concat(coalesce(twin_of, id) * 4 + result) FROM entries WHERE {}",
            conditions.sql.join(" AND ")
        );
        let list: Option<String> =
            connection.query_row(&query, params_from_iter(conditions.values), |row| row.get(0))?;
        let numbers = numbers_in(list.as_deref());
        let mut games: Vec<_> =
            numbers.map(|number| ((number / 4) as u32, (number % 4) as u8)).collect();
        // The number of a missing result is the highest.
        games.sort_unstable();
        games.dedup_by_key(|&mut (id, _)| id);
        let misguessed = self.misguessed(connection)?;
        games.retain(|&(id, result)| self.admits_result(result) && !misguessed.contains(&id));
        Ok(games)
    }

    /// The games where one twin may be guessed to have the wanted rule, though another states a different
    /// one. Within one collection, its own entries decide.
    pub(crate) fn misguessed(&self, connection: &Connection) -> Result<BTreeSet<u32>, Error> {
        let Some(rule) = self.rule.filter(|_| self.collection.is_none()) else {
            return Ok(BTreeSet::new());
        };
        let mut query = connection.prepare(
            "SELECT twin.twin_of FROM entries AS twin
             CROSS JOIN entries ON entries.id = twin.twin_of OR entries.twin_of = twin.twin_of
             WHERE twin.twin_of IS NOT NULL AND NOT entries.is_rule_guessed AND entries.rule != ?1
             AND +entries.collection NOT IN (SELECT id FROM collections WHERE NOT is_whole)",
        )?;
        let games = query.query_map([rule_number(rule)], |row| row.get(0))?;
        Ok(games.collect::<Result<_, _>>()?)
    }

    fn conditions(&self, connection: &Connection) -> Result<Conditions, Error> {
        let mut all = Conditions::default();
        all.sql.push(IS_WHOLE.into());
        all.compare("collection =", self.collection.map(|id| id.0));
        all.compare("rule =", self.rule.map(rule_number));
        let stated_result = self.result.filter(|&result| result != GameResult::Unfinished);
        all.compare("result =", stated_result.map(GameResult::number));
        all.compare("year >=", self.years.as_ref().map(|years| *years.start().max(&1)));
        all.compare("year <=", self.years.as_ref().map(|years| *years.end()));
        for (text, columns) in [(&self.player, &["x", "o"][..]), (&self.event, &["event"])] {
            if !text.trim().is_empty() {
                all.any_of(NameMatch::of_text(connection, text)?.tests(columns));
            }
        }
        for word in words_of(&self.opening) {
            all.any_of(Vec::from_iter(opening_test(&word)));
        }
        if quoted(&self.words).is_some() {
            all.any_of(NameMatch::of_text(connection, &self.words)?.tests(&["x", "o", "event"]));
            return Ok(all);
        }
        for word in words_of(&self.words) {
            let year = word.parse::<u16>().ok().filter(|&year| year >= 1000);
            let mut tests = Vec::from_iter(opening_test(&word));
            tests.extend(year.map(|year| format!("year = {year}")));
            tests.extend(NameMatch::holding(connection, &[word])?.tests(&["x", "o", "event"]));
            all.any_of(tests);
        }
        Ok(all)
    }
}

#[derive(Default)]
struct Conditions {
    sql: Vec<String>,
    values: Vec<Value>,
}

impl Conditions {
    fn compare(&mut self, test: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.values.push(value.into());
            self.sql.push(format!("{test} ?{}", self.values.len()));
        }
    }

    fn any_of(&mut self, tests: Vec<String>) {
        self.sql.push(if tests.is_empty() {
            "false".into()
        } else {
            format!("({})", tests.join(" OR "))
        });
    }
}

/// For those whose names begin so, with or without their long vowels. None if there are none.
fn opening_test(word: &str) -> Option<String> {
    let is_called = |opening: &NamedOpening| search_key(opening.name()).starts_with(word);
    let numbered = NamedOpening::ALL.iter().zip(0u8..);
    let numbers: Vec<_> = numbered
        .filter(|(opening, _)| is_called(opening))
        .map(|(_, number)| number.to_string())
        .collect();
    (!numbers.is_empty()).then(|| format!("opening IN ({})", numbers.join(", ")))
}
