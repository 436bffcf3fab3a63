//! A record's tree as words, and back. Neither way recurses.

use std::hash::Hash;

use game_record::{Game, Label, MAX_LINE_MOVES, NodeId, Position, Record, Sign};

use super::packed;
use super::schema::Packed;
use crate::error::{Flaw, LoadError, SaveError};
use crate::fields::rows;
use crate::source::Source;

const OPEN: char = '[';
const CLOSE: char = ']';
const BAD_REFERENCE: LoadError = LoadError::Flaw(Flaw::Reference);

/// The fields of the file that hold the tree.
#[derive(Default)]
pub struct Tree {
    pub moves: Vec<String>,
    pub comments: Vec<(usize, String)>,
    pub labels: Vec<(usize, String, String)>,
    pub signs: Vec<(usize, String)>,
    pub current: Option<usize>,
    pub packed: Option<Packed>,
}

enum Work {
    /// A move that continues its line, and is followed by its alternatives.
    Next(NodeId),
    Variation(NodeId),
    Close,
}

pub fn write<P: Position<Move: Eq + Hash>>(
    game: &Game<P>,
    spell: impl Fn(P::Move) -> String,
    source: Source,
) -> Result<Tree, SaveError> {
    if !source.prefers_packed(game.record().len()) && packed::fits_in_words(game.record()) {
        return Ok(write_words(game, spell));
    }
    Ok(Tree {
        packed: Some(packed::write(game, spell, source.most_unpacked_bytes())?),
        ..Tree::default()
    })
}

fn write_words<P: Position>(game: &Game<P>, spell: impl Fn(P::Move) -> String) -> Tree {
    let record = game.record();
    let main_line_end = record.continuation(NodeId::START).last().unwrap_or(NodeId::START);
    let mut tree = Tree::default();
    let mut words: Vec<String> = Vec::with_capacity(record.len());
    let mut open = vec![Work::Next(NodeId::START)];
    while let Some(work) = open.pop() {
        let (id, word) = match work {
            Work::Next(id) => (id, record.played(id).map(&spell)),
            Work::Variation(id) => {
                (id, record.played(id).map(|played| format!("{OPEN}{}", spell(played))))
            }
            Work::Close => {
                if let Some(word) = words.last_mut() {
                    word.push(CLOSE);
                }
                continue;
            }
        };
        words.extend(word);
        tree.write_notes(record, id, words.len());
        if id == game.current() && id != main_line_end {
            tree.current = Some(words.len());
        }
        open.extend(record.children(id).next().map(Work::Next));
        if let (Work::Next(_), Some(parent)) = (work, record.parent(id)) {
            let alternatives: Vec<_> = record.children(parent).skip(1).collect();
            for &alternative in alternatives.iter().rev() {
                open.extend([Work::Close, Work::Variation(alternative)]);
            }
        }
    }
    tree.moves = rows(words);
    tree
}

impl Tree {
    fn write_notes<M: Copy>(&mut self, record: &Record<M>, id: NodeId, number: usize) {
        if let Some(comment) = record.comment(id) {
            self.comments.push((number, comment.to_owned()));
        }
        for Label { place, text } in record.labels(id) {
            self.labels.push((number, place, text));
        }
        self.signs.extend(record.sign(id).map(|sign| (number, sign.text().to_owned())));
    }

    fn has_words(&self) -> bool {
        self.moves.iter().any(|row| !row.trim().is_empty())
            || !(self.comments.is_empty() && self.labels.is_empty() && self.signs.is_empty())
    }

    /// The record, not yet checked against the rules, and the position to show.
    pub fn read<M: Copy>(
        mut self,
        read_move: impl Fn(&str) -> Option<M>,
        is_place: impl Fn(&str) -> bool,
        source: Source,
    ) -> Result<(Record<M>, NodeId), LoadError> {
        if let Some(tree) = self.packed.take() {
            if self.has_words() {
                return Err(BAD_REFERENCE);
            }
            return packed::read(tree, read_move, is_place, source.most_unpacked_bytes());
        }
        if !self.labels.iter().all(|(_, place, _)| is_place(place)) {
            return Err(BAD_REFERENCE);
        }
        let (mut record, nodes) = read_moves(&self.moves, read_move)?;
        let node = |number: usize| nodes.get(number).copied().ok_or(BAD_REFERENCE);
        for (number, comment) in self.comments {
            record.set_comment(node(number)?, comment);
        }
        self.labels.sort_by_key(|&(number, ..)| number);
        for group in self.labels.chunk_by(|a, b| a.0 == b.0) {
            let labels =
                group.iter().map(|(_, place, text)| Label::new(place.clone(), text.clone()));
            record.set_labels(node(group[0].0)?, labels.collect());
        }
        for (number, text) in self.signs {
            record.set_sign(node(number)?, Some(Sign::from_text(&text).ok_or(BAD_REFERENCE)?));
        }
        let current = match self.current {
            Some(number) => node(number)?,
            None => record.continuation(NodeId::START).last().unwrap_or(NodeId::START),
        };
        Ok((record, current))
    }
}

/// Where the reader stands in the tree.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    depth: usize,
    /// Whether the line has had a move, for a variation to replace.
    has_moved: bool,
}

/// Also gives the position after each word, with the start first.
fn read_moves<M: Copy>(
    rows: &[String],
    read_move: impl Fn(&str) -> Option<M>,
) -> Result<(Record<M>, Vec<NodeId>), LoadError> {
    let mut record = Record::default();
    let mut nodes = vec![NodeId::START];
    let mut cursor = Cursor { node: NodeId::START, depth: 0, has_moved: false };
    let mut forks = Vec::new();
    let is_break = |c: char| c.is_whitespace() || c == OPEN || c == CLOSE;
    for piece in rows.iter().flat_map(|row| row.split_inclusive(is_break)) {
        let word = piece.trim_end_matches(is_break).trim_end_matches(',');
        if !word.is_empty() {
            let depth = cursor.depth + 1;
            if record.len() >= MAX_LINE_MOVES {
                return Err(LoadError::TooManyMoves);
            }
            let unreadable =
                || LoadError::Unreadable { number: depth, text: word.chars().take(24).collect() };
            let played = read_move(word).ok_or_else(unreadable)?;
            let node = record.append(cursor.node, played).map_err(|_| LoadError::TooManyMoves)?;
            nodes.push(node);
            cursor = Cursor { node, depth, has_moved: true };
        }
        if piece.ends_with([OPEN, CLOSE]) && !cursor.has_moved {
            return Err(BAD_REFERENCE);
        }
        if piece.ends_with(OPEN) {
            forks.push(cursor);
            let node = record.parent(cursor.node).ok_or(BAD_REFERENCE)?;
            cursor = Cursor { node, depth: cursor.depth - 1, has_moved: false };
        } else if piece.ends_with(CLOSE) {
            cursor = forks.pop().ok_or(BAD_REFERENCE)?;
        }
    }
    if forks.is_empty() { Ok((record, nodes)) } else { Err(BAD_REFERENCE) }
}
