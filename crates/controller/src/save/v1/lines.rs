//! A record's tree as a flat list of lines, and back.

use std::collections::VecDeque;
use std::iter::once;

use game_record::{Game, NodeId, Position, Record};

use super::schema::{Line, Place};
use super::{Flaw, LoadError};

const ROW_WIDTH: usize = 60;

/// The main line first, and every variation after the line that it leaves.
pub fn write<P: Position>(
    game: &Game<P>,
    spell: impl Fn(P::Move) -> String,
) -> (Vec<Line>, Option<Place>) {
    let record = game.record();
    let mut lines = Vec::new();
    let mut current = None;
    let mut waiting = VecDeque::from([(Place::default(), NodeId::START)]);
    while let Some((from, first)) = waiting.pop_front() {
        let mut line = Line { from, ..Line::default() };
        let mut here = Place { line: lines.len(), after: from.after };
        for id in once(first).chain(record.continuation(first)) {
            if let Some(played) = record.played(id) {
                here.after += 1;
                push_word(&mut line.moves, spell(played));
            }
            if let Some(comment) = record.comment(id) {
                line.comments.push((here.after, comment.to_owned()));
            }
            let ends_main_line = here.line == 0 && record.children(id).next().is_none();
            if id == game.current() && !ends_main_line {
                current = Some(here);
            }
            waiting.extend(record.children(id).skip(1).map(|variation| (here, variation)));
        }
        lines.push(line);
    }
    (lines, current)
}

pub fn rows(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut rows = Vec::new();
    words.for_each(|word| push_word(&mut rows, word));
    rows
}

fn push_word(rows: &mut Vec<String>, word: String) {
    match rows.last_mut() {
        Some(row) if row.len() < ROW_WIDTH => {
            row.push(' ');
            row.push_str(&word);
        }
        _ => rows.push(word),
    }
}

/// The record, not yet checked against the rules, and the position to show.
pub fn read<M: Copy>(
    lines: Vec<Line>,
    current: Option<Place>,
    read_move: impl Fn(&str) -> Option<M>,
) -> Result<(Record<M>, NodeId), LoadError> {
    let mut record = Record::default();
    let mut index = Index::default();
    for (number, line) in lines.into_iter().enumerate() {
        let mut node = index.find(line.from)?;
        index.lines.push((line.from.after, index.nodes.len()));
        index.nodes.push(node);
        let words = line.moves.iter().flat_map(|row| row.split_whitespace());
        for (word, ply) in words.zip(line.from.after + 1..) {
            let unreadable =
                || LoadError::Unreadable { number: ply, text: word.chars().take(24).collect() };
            let played = read_move(word.trim_end_matches(',')).ok_or_else(unreadable)?;
            node = record.append(node, played).map_err(|_| LoadError::TooManyMoves)?;
            index.nodes.push(node);
        }
        for (after, comment) in line.comments {
            record.set_comment(index.find(Place { line: number, after })?, comment);
        }
    }
    let current = match current {
        Some(place) => index.find(place)?,
        None => record.continuation(NodeId::START).last().unwrap_or(NodeId::START),
    };
    Ok((record, current))
}

/// Finds the node at a [`Place`] among the lines read so far.
#[derive(Default)]
struct Index {
    /// For each line: the moves before it, and where it begins in `nodes`.
    lines: Vec<(usize, usize)>,
    /// For each line: the node that it leaves from, then its own.
    nodes: Vec<NodeId>,
}

impl Index {
    fn find(&self, place: Place) -> Result<NodeId, LoadError> {
        if place == Place::default() {
            return Ok(NodeId::START);
        }
        let node = self.lines.get(place.line).and_then(|&(before, begin)| {
            let end = self.lines.get(place.line + 1).map_or(self.nodes.len(), |next| next.1);
            self.nodes[begin..end].get(place.after.checked_sub(before)?)
        });
        node.copied().ok_or(LoadError::Flaw(Flaw::Reference))
    }
}
