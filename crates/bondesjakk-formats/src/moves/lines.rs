//! Which lines hold moves, and which are a title, a size or a remark.

use bondesjakk_core::{BoardSize, MAX_LINE_MOVES, Mark, Move, parse_cells};

use super::prose::{has_pair, has_squares_in_a_row, is_prose};
use super::words::{self, Word};
use crate::draft::Step;
use crate::{Cause, Detail, Draft, Limit, Place, ReadError};

#[derive(Default)]
pub struct Script {
    pub words: Vec<Word>,
    /// If the text says, or has squares that only the unbounded board has.
    pub size: Option<BoardSize>,
    pub titles: Vec<String>,
    remarks: Vec<String>,
    /// Whether there is a word other than an ordinal.
    has_begun: bool,
}

/// `size` is one that is stated before the text.
pub fn read(text: &str, size: Option<BoardSize>) -> Result<Script, ReadError> {
    let mut script = Script { size, ..Script::default() };
    script.add_lines(text).map_err(|cause| cause.at(Place::Move(script.moves() + 1)))?;
    if script.moves() == 0
        && let Some(word) = script.titles.first()
    {
        return Err(if word.split_whitespace().any(is_link) {
            Cause::LinkWithoutMoves.at(Place::Whole)
        } else {
            Cause::unexpected(word).at(Place::Move(1))
        });
    }
    Ok(script)
}

/// What can be read of a text, with a pass for each slip. Slips are named when their game is read.
pub fn read_past_slips(text: &str, size: Option<BoardSize>) -> Script {
    let mut script = Script { size, ..Script::default() };
    if script.add_lines(text).is_err() {
        script.words.clear();
        script.has_begun = false;
        let text: String = text.chars().map(narrow).collect();
        let lines = text.lines().filter(|line| !has_no_moves(line));
        for word in lines.flat_map(str::split_whitespace).take(MAX_LINE_MOVES) {
            if script.read_moves(word).is_err() {
                script.words.push(Word::Pass);
                script.has_begun = true;
            }
        }
    }
    script
}

/// Whether a line is meant as moves, even if it has a slip.
pub fn is_meant_as_moves(line: &str) -> bool {
    has_squares_in_a_row(line) || read(line, None).is_ok_and(|script| script.moves() > 0)
}

/// Whether a line is a title, a remark or a size.
pub fn has_no_moves(line: &str) -> bool {
    let line: String = line.trim().chars().map(narrow).collect();
    match line.split_whitespace().find(|word| is_link(word)) {
        Some(link) => squares_of_link(link).is_none(),
        None => size_named(&line).is_some() || is_prose(&line),
    }
}

/// East Asian keyboards have their own forms of the letters, digits and signs.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '、' | '。' | '\u{feff}' | '\u{200b}' => ' ',
        other => other,
    }
}

impl Script {
    fn moves(&self) -> usize {
        self.words.iter().filter(|word| matches!(word, Word::Square(_) | Word::Pass)).count()
    }

    fn add_lines(&mut self, text: &str) -> Result<(), Cause> {
        let text: String = text.chars().map(narrow).collect();
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        lines.try_for_each(|line| self.line(line))
    }

    fn line(&mut self, line: &str) -> Result<(), Cause> {
        Limit::ProseLines.check(self.titles.len() + self.remarks.len())?;
        if !self.has_begun {
            return self.first_line(line);
        }
        let before = self.words.len();
        match (self.read_moves(line), self.remarks.first()) {
            (Err(_), _) if is_prose(line) => {
                self.words.truncate(before);
                self.remarks.push(line.into());
                Ok(())
            }
            // What stood between two moves may have been one.
            (Ok(()), Some(remark)) => {
                self.words.truncate(before);
                Err(Cause::unexpected(remark))
            }
            (read, _) => read,
        }
    }

    /// One that no move has come before.
    fn first_line(&mut self, line: &str) -> Result<(), Cause> {
        if let Some(link) = line.split_whitespace().find(|word| is_link(word)) {
            match squares_of_link(link) {
                Some(squares) => return self.read_moves(&squares),
                None => self.titles.push(line.into()),
            }
        } else if let Some(size) = size_named(line) {
            self.size = Some(size);
        } else if is_prose(line) {
            self.titles.push(line.into());
        } else if let Some((title, moves)) =
            line.split_once(':').filter(|(title, _)| is_prose(title))
        {
            self.titles.push(title.into());
            return self.read_moves(moves);
        } else {
            return self.read_moves(line);
        }
        Ok(())
    }

    fn read_moves(&mut self, line: &str) -> Result<(), Cause> {
        let line = &line.replace('_', " ");
        if !self.has_begun && has_pair(line) {
            self.size = Some(BoardSize::UNBOUNDED);
        }
        let before = self.words.len();
        let read = if self.size == Some(BoardSize::UNBOUNDED) {
            words::read_pairs(line, &mut self.words)
        } else {
            words::read_lettered(line, &mut self.words)
        };
        self.has_begun |= self.words[before..].iter().any(|word| !matches!(word, Word::Ordinal(_)));
        read
    }

    pub fn fill(mut self, draft: &mut Draft) -> Result<(), ReadError> {
        // One between every two squares is a dash.
        let passes = self.words.iter().filter(|&&word| word == Word::Pass).count();
        if passes > 1 && 2 * passes + 1 == self.moves() {
            self.words.retain(|&word| word != Word::Pass);
        }
        let mut side = None;
        for word in self.words {
            let made = draft.nodes.len();
            let unexpected = |text| Err(Cause::Unexpected(text).at(Place::Move(made + 1)));
            match word {
                Word::Square(cell) if draft.ending.is_some() => {
                    return unexpected(bondesjakk_core::cell_name(cell, draft.size));
                }
                Word::Square(cell) => draft.push(Step::Mark(cell, side.take()))?,
                Word::Pass => draft.push(Step::Pass(side.take()))?,
                Word::Side(named) => side = Some(named),
                Word::Sign(sign) => draft.sign(made as u32, sign),
                Word::Ordinal(_) => {}
                Word::Number(number) if number == made + 1 || number == made / 2 + 1 => {}
                Word::Number(number) => return unexpected(number.to_string()),
                Word::Ending(ending) => draft.ending = Some(ending),
                Word::Resigns => {
                    draft.ending = Some(Move::Resign(side.unwrap_or(Mark::ALL[made % 2])))
                }
            }
        }
        self.titles.iter().for_each(|title| draft.detail(Detail::Title, title));
        self.remarks.iter().for_each(|remark| draft.remark(draft.latest(), remark));
        Ok(())
    }
}

/// As in `20x20`.
pub fn size_named(line: &str) -> Option<BoardSize> {
    let (width, height) = line.split_once(['x', 'X', '×'])?;
    BoardSize::square(width.trim().parse().ok().filter(|_| width.trim() == height.trim())?).ok()
}

fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

/// The longest part of the address that is nothing but squares of a small board.
fn squares_of_link(link: &str) -> Option<String> {
    let spaced =
        link.to_lowercase().replace("%20", " ").replace("%2c", " ").replace(['+', '_', '-'], " ");
    let small = BoardSize::square(26).ok()?;
    let count = |part: &str| {
        let cells = parse_cells(part, small).ok()?;
        (!cells.is_empty() && cells.iter().all(|&cell| small.contains(cell))).then_some(cells.len())
    };
    let parts = spaced.split(['/', '#', '?', '&', '=']);
    parts.filter_map(|part| Some((count(part)?, part))).max().map(|(_, part)| part.into())
}
