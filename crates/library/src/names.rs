//! Which names of players and events fit a text.

use rusqlite::{Connection, params_from_iter};

use crate::error::Error;
use crate::search_text::{search_key, search_words};

/// The most words that count in one text. Each word is a pass over all names.
const MAX_WORDS: usize = 12;

/// Some rows of `names`.
pub(crate) struct NameMatch {
    /// With commas between them.
    ids: String,
    /// With many of the names, reading every entry in order is quicker than the index.
    are_many: bool,
}

impl NameMatch {
    /// The names that hold all the words, or for a text in quotes those that are just these words.
    pub fn of_text(connection: &Connection, text: &str) -> Result<Self, Error> {
        let Some(whole) = quoted(text) else { return Self::holding(connection, &words_of(text)) };
        let holding = Self::holding(connection, &words_of(whole))?;
        let mut query = connection
            .prepare(&format!("SELECT id, name FROM names WHERE id IN ({})", holding.ids))?;
        let (wanted, mut ids) = (sorted_words(whole), Vec::new());
        for row in query.query_map([], |row| row.try_into())? {
            let (id, name): (i64, String) = row?;
            if sorted_words(&name) == wanted {
                ids.push(id.to_string());
            }
        }
        Ok(Self { ids: ids.join(","), are_many: false })
    }

    /// `words` must not be empty.
    pub fn holding(connection: &Connection, words: &[String]) -> Result<Self, Error> {
        let holds_all = vec!["instr(folded, ?)"; words.len()].join(" AND ");
        let query = format!(
            "SELECT group_concat(id), count(*), (SELECT max(id) FROM names) FROM names WHERE {holds_all}"
        );
        let (ids, count, all): (Option<String>, i64, Option<i64>) =
            connection.query_row(&query, params_from_iter(words), |row| row.try_into())?;
        Ok(Self { ids: ids.unwrap_or_default(), are_many: count * 25 > all.unwrap_or(0) })
    }

    /// In SQL: whether a column has one of the names.
    pub fn test(&self, column: &str) -> String {
        let plus = if self.are_many { "+" } else { "" };
        format!("{plus}{column} IN ({})", self.ids)
    }

    /// That test for each column. None if no name fits.
    pub fn tests(&self, columns: &[&str]) -> Vec<String> {
        columns.iter().filter(|_| !self.ids.is_empty()).map(|column| self.test(column)).collect()
    }
}

/// The text that finds this name and no longer one.
pub fn whole_name(name: &str) -> String {
    format!("\"{name}\"")
}

/// What stands between the quotes, if the whole text is in quotes of any kind.
pub(crate) fn quoted(text: &str) -> Option<&str> {
    const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];
    let inside = text.trim().strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    Some(inside).filter(|inside| !inside.trim().is_empty())
}

pub(crate) fn words_of(text: &str) -> Vec<String> {
    search_words(text).into_iter().take(MAX_WORDS).collect()
}

/// The same for "Nordmann, Kari" and Kari Nordmann.
pub(crate) fn sorted_words(name: &str) -> Vec<String> {
    let mut words = search_words(&search_key(name));
    words.sort_unstable();
    words
}

/// Reads what `group_concat` gives.
pub(crate) fn numbers_in(list: Option<&str>) -> impl Iterator<Item = u64> {
    list.into_iter().flat_map(|list| list.split(',')).filter_map(|number| number.parse().ok())
}
