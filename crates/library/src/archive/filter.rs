//! Which games are wanted. Users' text is only ever bound as a value.

use std::ops::RangeInclusive;

use bondesjakk_core::Rule;
use club::NamedOpening;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::collections::CollectionId;
use super::entry::{GameResult, rule_number};
use super::postings::Posting;
use crate::error::Error;
use crate::person::folded;

/// Of one text. Each word is a pass over all names.
const MAX_WORDS: usize = 12;

/// A game must meet every condition that is given. Texts match by their words, in any case and order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Each word is in a player's name, the event or the opening's name, or is the year.
    pub words: String,
    /// All its words are in one of the two names.
    pub player: String,
    pub event: String,
    pub opening: String,
    pub collection: Option<CollectionId>,
    pub rule: Option<Rule>,
    pub years: Option<RangeInclusive<u16>>,
    pub result: Option<GameResult>,
}

impl Filter {
    pub(super) fn has_text(&self) -> bool {
        [&self.words, &self.player, &self.event, &self.opening]
            .iter()
            .any(|text| !text.trim().is_empty())
    }

    /// As far as a posting can tell.
    pub(super) fn admits(&self, posting: &Posting) -> bool {
        self.rule.is_none_or(|rule| rule_number(rule) == posting.rule)
            && self.result.is_none_or(|result| result.number() == posting.result)
            && self
                .years
                .as_ref()
                .is_none_or(|years| posting.year > 0 && years.contains(&posting.year))
    }

    /// The ids of the entries, lowest first, with the numbers of their results.
    pub(super) fn entries(&self, connection: &Connection) -> Result<Vec<(u32, u8)>, Error> {
        let conditions = self.conditions();
        let mut query = connection.prepare(&format!(
            "SELECT id, result FROM entries WHERE {}",
            conditions.sql.join(" AND ")
        ))?;
        let rows = query.query_map(params_from_iter(conditions.values), |row| row.try_into())?;
        let mut entries: Vec<(u32, u8)> = rows.collect::<Result<_, _>>()?;
        entries.sort_unstable();
        Ok(entries)
    }

    fn conditions(&self) -> Conditions {
        let mut all = Conditions::default();
        // The plus keeps SQLite from choosing this index over that of a name.
        all.sql.push("+collection IN (SELECT id FROM collections WHERE is_whole)".into());
        all.compare("collection =", self.collection.map(|id| id.0));
        all.compare("rule =", self.rule.map(rule_number));
        all.compare("result =", self.result.map(GameResult::number));
        all.compare("year >=", self.years.as_ref().map(|years| *years.start().max(&1)));
        all.compare("year <=", self.years.as_ref().map(|years| *years.end()));
        if let Some(names) = all.names_with(&words_of(&self.player)) {
            all.sql.push(format!("(x IN {names} OR o IN {names})"));
        }
        if let Some(names) = all.names_with(&words_of(&self.event)) {
            all.sql.push(format!("event IN {names}"));
        }
        for word in words_of(&self.opening) {
            all.sql.push(format!("opening IN ({})", openings_called(&word).join(", ")));
        }
        for word in words_of(&self.words) {
            all.anywhere(word);
        }
        all
    }
}

#[derive(Default)]
struct Conditions {
    sql: Vec<String>,
    values: Vec<Value>,
}

impl Conditions {
    fn bind(&mut self, value: impl Into<Value>) -> String {
        self.values.push(value.into());
        format!("?{}", self.values.len())
    }

    fn compare(&mut self, test: &str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            let value = self.bind(value);
            self.sql.push(format!("{test} {value}"));
        }
    }

    /// A query for the names that hold all the words; none if there are no words.
    fn names_with(&mut self, words: &[String]) -> Option<String> {
        let tests: Vec<_> = words
            .iter()
            .map(|word| format!("instr(folded, {})", self.bind(word.clone())))
            .collect();
        (!tests.is_empty()).then(|| format!("(SELECT id FROM names WHERE {})", tests.join(" AND ")))
    }

    fn anywhere(&mut self, word: String) {
        let mut tests = Vec::new();
        let openings = openings_called(&word);
        if !openings.is_empty() {
            tests.push(format!("opening IN ({})", openings.join(", ")));
        }
        if let Ok(year @ 1000..) = word.parse::<u16>() {
            tests.push(format!("year = {year}"));
        }
        if let Some(names) = self.names_with(&[word]) {
            tests.extend(["x", "o", "event"].map(|column| format!("{column} IN {names}")));
        }
        self.sql.push(format!("({})", tests.join(" OR ")));
    }
}

/// A comma parts words too, as in "Nakamura, Shigeru".
fn words_of(text: &str) -> Vec<String> {
    let text = folded(text);
    let words: Vec<_> = text
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .take(MAX_WORDS)
        .map(String::from)
        .collect();
    if words.is_empty() && !text.is_empty() { vec![text] } else { words }
}

/// The numbers of those whose names begin so, with or without their long vowels.
fn openings_called(word: &str) -> Vec<String> {
    let is_called = |opening: &NamedOpening| {
        [opening.name(), opening.ascii_name()].iter().any(|name| folded(name).starts_with(word))
    };
    let numbered = NamedOpening::ALL.iter().zip(0..);
    numbered
        .filter(|(opening, _)| is_called(opening))
        .map(|(_, number): (_, u8)| number.to_string())
        .collect()
}
