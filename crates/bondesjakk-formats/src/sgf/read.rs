use std::collections::BTreeMap;

use bondesjakk_core::{BoardSize, Cell, MAX_MOVES, Mark, Move, Region, Rule, cell_name};

use super::tokens::{Token, Tokens};
use super::{LENGTH, LETTERS};
use crate::draft::{Node, ROOT, Shelf};
use crate::{Cause, Draft, Loss, Place, ReadError};

/// Set-up squares in a whole file. A rectangle names thousands in a few letters.
const MAX_SET_UP: usize = 2_000_000;

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let (mut tokens, mut shelf, mut set_up_left) =
        (Tokens::new(text), Shelf::default(), MAX_SET_UP);
    while tokens.find_game() {
        let mut reader = Reader { set_up_left, ..Reader::default() };
        reader.game(&mut tokens, text)?;
        set_up_left = reader.set_up_left;
        reader.draft.set_up = reader.set_up.into_iter().collect();
        shelf.add(reader.draft)?;
    }
    Ok(shelf.games)
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    here: u32,
    set_up: BTreeMap<Cell, Mark>,
    set_up_left: usize,
}

impl Reader {
    fn game(&mut self, tokens: &mut Tokens, text: &str) -> Result<(), ReadError> {
        let (mut forks, mut node) = (Vec::new(), Vec::new());
        loop {
            let token = tokens.next()?;
            if forks.len() > MAX_MOVES || node.len() > MAX_MOVES {
                return Err(tokens.error(Cause::TooLarge));
            } else if let Token::Value(name, value) = token {
                node.push((name, value, tokens.offset()));
                continue;
            }
            // The size gives squares their meaning, and the move is what the rest describes.
            node.sort_by_key(|(name, ..)| (name != "SZ", name != "B" && name != "W"));
            for (name, value, offset) in node.drain(..) {
                self.property(&name, &value)
                    .map_err(|cause| cause.at(Place::in_text(text, offset)))?;
            }
            match token {
                Token::Open => forks.push(self.here),
                Token::Close => self.here = forks.pop().unwrap_or(ROOT),
                _ => {}
            }
            if forks.is_empty() {
                return Ok(());
            }
        }
    }

    fn property(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let (word, at_start) = (value.trim(), self.draft.nodes.is_empty());
        let mark = if name.ends_with('B') { Mark::X } else { Mark::O };
        match name {
            "SZ" if at_start => self.size(word)?,
            "B" | "W" if self.is_pass(word) => self.add(None, Some(mark))?,
            "B" | "W" => self.add(Some(self.cell(word)?), Some(mark))?,
            "AB" | "AW" | "AE" if at_start => self.arrange(word, (name != "AE").then_some(mark))?,
            "AB" | "AW" | "AE" => self.add(None, None)?,
            "PL" if at_start => {
                self.draft.first =
                    Some(if word.eq_ignore_ascii_case("w") { Mark::O } else { Mark::X })
            }
            "PB" | "PW" => self.draft.names[mark.index()] = word.replace(char::is_control, " "),
            "C" | "N" | "GC" => self.draft.remark(self.here, value),
            "LB" => {
                let label = value
                    .split_once(':')
                    .and_then(|(square, text)| Some((self.cell(square).ok()?, text)));
                label.into_iter().for_each(|(cell, text)| {
                    self.draft
                        .remark(self.here, &format!("{}: {text}", cell_name(cell, self.draft.size)))
                });
            }
            "RU" => rule(word)
                .into_iter()
                .for_each(|rule| (self.draft.rule, self.draft.names_rule) = (rule, true)),
            "RE" => {
                self.draft.ending = ending(word);
                self.detail(word);
            }
            "GN" | "EV" | "RO" | "DT" | "PC" | "CP" | "SO" | "AN" | "US" => {
                // We have no fields for these, so the first comment keeps them.
                self.draft.remark(ROOT, word);
                self.detail(if matches!(name, "GN" | "EV" | "DT") { word } else { "" });
            }
            LENGTH => self.draft.length = Some(word.parse().map_err(|_| Cause::unexpected(word))?),
            _ => {}
        }
        Ok(())
    }

    fn detail(&mut self, text: &str) {
        let details = &mut self.draft.details;
        details.extend((!details.is_empty() && !text.is_empty()).then_some(", "));
        details.push_str(text);
    }

    fn is_pass(&self, square: &str) -> bool {
        square.is_empty() || (square.eq_ignore_ascii_case("tt") && self.side() <= 19)
    }

    fn side(&self) -> i32 {
        self.draft.size.region().max.x + 1
    }

    fn size(&mut self, value: &str) -> Result<(), Cause> {
        let (width, height) = value.split_once(':').unwrap_or((value, value));
        let [Ok(width), Ok(height)] = [width, height].map(|side| side.trim().parse::<u32>()) else {
            return Err(Cause::unexpected(value));
        };
        self.draft.size = BoardSize::square(width.max(height))
            .ok()
            .filter(|_| width.max(height) as usize <= LETTERS.len())
            .ok_or(Cause::Size)?;
        self.draft.losses = (width != height).then_some(Loss::Size).into_iter().collect();
        Ok(())
    }

    fn cell(&self, value: &str) -> Result<Cell, Cause> {
        // Capitals mean something of their own only on a board that needs them.
        let letters =
            if self.side() <= 26 { value.trim().to_ascii_lowercase() } else { value.trim().into() };
        let index = |letter: &u8| {
            LETTERS
                .iter()
                .position(|known| known == letter)
                .map(|index| index as i32)
                .filter(|&index| index < self.side())
        };
        let cell = letters
            .as_bytes()
            .as_array()
            .and_then(|[x, y]| Some(Cell::new(index(x)?, self.side() - 1 - index(y)?)));
        cell.ok_or_else(|| Cause::unexpected(value))
    }

    fn add(&mut self, cell: Option<Cell>, mark: Option<Mark>) -> Result<(), Cause> {
        self.here =
            self.draft.add(Node { parent: self.here, cell, mark }).map_err(|error| error.cause)?;
        Ok(())
    }

    fn arrange(&mut self, value: &str, mark: Option<Mark>) -> Result<(), Cause> {
        let corners: Vec<_> = value
            .splitn(2, ':')
            .filter(|_| !value.is_empty())
            .map(|corner| self.cell(corner))
            .collect::<Result<_, _>>()?;
        for cell in Region::around(corners).into_iter().flat_map(Region::cells) {
            self.set_up_left = self.set_up_left.checked_sub(1).ok_or(Cause::TooLarge)?;
            match mark {
                Some(mark) => self.set_up.insert(cell, mark),
                None => self.set_up.remove(&cell),
            };
        }
        Ok(())
    }
}

fn rule(name: &str) -> Option<Rule> {
    let name = name.to_lowercase();
    let also = [("standard", Rule::Exact), ("rif", Rule::Renju)];
    Rule::ALL
        .map(|rule| (rule.key(), rule))
        .into_iter()
        .chain(also)
        .find(|(key, _)| name.contains(key))
        .map(|(_, rule)| rule)
}

fn ending(result: &str) -> Option<Move> {
    match result.to_ascii_uppercase().as_bytes() {
        b"0" | b"DRAW" => Some(Move::Draw),
        [winner @ (b'B' | b'W'), b'+', how @ ..] => {
            let loser = if *winner == b'B' { Mark::O } else { Mark::X };
            Some(if how.starts_with(b"T") { Move::Timeout(loser) } else { Move::Resign(loser) })
        }
        _ => None,
    }
}
