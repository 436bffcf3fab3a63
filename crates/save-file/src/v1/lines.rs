//! From a flat list of lines to a tree.

use game_record::{MAX_LINE_MOVES, NodeId, Record};

use super::schema::{Line, Place};
use crate::error::{Flaw, LoadError};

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
            if record.len() >= MAX_LINE_MOVES {
                return Err(LoadError::TooManyMoves);
            }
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
