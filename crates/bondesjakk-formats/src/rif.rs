//! RenjuNet's XML: tables of rules, players and tournaments, and games that point into them.

use std::collections::HashMap;

use bondesjakk_core::{Mark, Move, Rule, parse_cells};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use crate::draft::{ROOT, Shelf};
use crate::{Cause, Draft, MAX_GAMES, Place, ReadError};

const MAX_DEPTH: usize = 100;
const MAX_ATTRIBUTES: usize = 64;
/// Longer names are cut, since each is copied into every game that points at it.
const MAX_NAME_CHARS: usize = 100;

type Attributes = HashMap<String, String>;

#[derive(Default)]
struct Database {
    /// By element and id.
    names: HashMap<(String, String), String>,
    shelf: Shelf,
    /// For each game, the ids of X, O, the tournament and the rule.
    references: Vec<[String; 4]>,
    game: Option<Draft>,
}

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let (mut reader, mut database) = (Reader::from_str(text), Database::default());
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut depth, mut content) = (0, String::new());
    loop {
        let offset = reader.buffer_position() as usize;
        let place = || Place::in_text(text, offset);
        let lossy = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match reader.read_event() {
            Ok(Event::Start(_)) if depth >= MAX_DEPTH || database.names.len() > MAX_GAMES => {
                return Err(Cause::TooLarge.at(place()));
            }
            Ok(Event::Start(element)) => {
                depth += 1;
                content.clear();
                database.open(lossy(element.name().as_ref()).to_lowercase(), &element);
            }
            Ok(Event::End(element)) => {
                depth -= 1;
                database
                    .close(&lossy(element.name().as_ref()).to_lowercase(), &content)
                    .map_err(|error| error.cause.at(place()))?;
                content.clear();
            }
            Ok(Event::Text(part)) => content += &lossy(&part),
            Ok(Event::CData(part)) => content += &lossy(&part),
            Ok(Event::GeneralRef(name)) => content += &unescaped(format!("&{};", lossy(&name))),
            Ok(Event::Eof) if depth == 0 => return Ok(database.finish()),
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => {
                return Err(Cause::Truncated.at(place()));
            }
            Ok(_) => {}
            Err(_) => {
                return Err(Cause::unexpected(text.get(offset..).unwrap_or_default()).at(place()));
            }
        }
    }
}

/// A stray ampersand stays as it is.
fn unescaped(text: String) -> String {
    escape::unescape(&text).map_or_else(|_| text.clone(), Into::into)
}

fn attributes(element: &BytesStart) -> Attributes {
    let pairs = element.attributes().take(MAX_ATTRIBUTES).flatten();
    pairs
        .map(|pair| {
            (
                String::from_utf8_lossy(pair.key.as_ref()).to_lowercase(),
                unescaped(String::from_utf8_lossy(&pair.value).into()),
            )
        })
        .collect()
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a str>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

impl Database {
    fn open(&mut self, name: String, element: &BytesStart) {
        let attributes = attributes(element);
        let get = |key: &str| attributes.get(key).map_or("", |value| value.trim());
        if name == "game" {
            let (result, ending) = match get("bresult") {
                "1" => ("1–0", Some(Move::Resign(Mark::O))),
                "0" => ("0–1", Some(Move::Resign(Mark::X))),
                "0.5" => ("½–½", None),
                _ => ("", None),
            };
            self.references.truncate(self.shelf.games.len());
            self.references
                .push(["black", "white", "tournament", "rule"].map(|key| get(key).into()));
            self.game = Some(Draft {
                details: result.into(),
                ending,
                names_rule: true,
                ..Draft::default()
            });
        } else if ["player", "tournament", "rule"].contains(&name.as_str()) {
            let full = joined([get("name"), get("surname"), get("year")], " ");
            self.names
                .insert((name, get("id").into()), full.chars().take(MAX_NAME_CHARS).collect());
        }
    }

    fn close(&mut self, name: &str, content: &str) -> Result<(), ReadError> {
        match (name, &mut self.game) {
            ("move", Some(game)) => {
                let cells = parse_cells(content, game.size)
                    .map_err(|error| Cause::Unexpected(error.text).at(Place::Whole))?;
                cells.into_iter().try_for_each(|cell| game.push(cell))?;
            }
            ("info", Some(game)) => game.remark(ROOT, content.trim()),
            ("game", game) => game.take().into_iter().try_for_each(|game| self.shelf.add(game))?,
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self) -> Vec<Draft> {
        for (game, [black, white, tournament, rule]) in
            self.shelf.games.iter_mut().zip(self.references)
        {
            let name =
                |table: &str, id| self.names.get(&(table.into(), id)).cloned().unwrap_or_default();
            game.names = [name("player", black), name("player", white)];
            game.details = joined([name("tournament", tournament).as_str(), &game.details], ", ");
            game.rule = if name("rule", rule).to_lowercase().contains("gomoku") {
                Rule::Exact
            } else {
                Rule::Renju
            };
        }
        self.shelf.games
    }
}
