use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Game, Mark, Move, NodeId, Rule};

use super::layout::*;
use super::letters::LibraryLetters;
use super::marks::is_mark;
use crate::encoding::likeliest;
use crate::framing::{self, Frame, Relocation};
use crate::{Document, Excerpt, Loss, TextEncoding, WriteError};

/// The first that has labels.
const VERSION: [u8; 2] = [3, 4];

struct Node<'a> {
    /// None for one that only holds a label.
    id: Option<NodeId>,
    cell: Option<Cell>,
    label: Option<&'a str>,
    has_sibling: bool,
}

fn frame_of(game: &Game) -> Result<Frame, WriteError> {
    Frame::new(game, framing::used_cells(game), SIDE as u32)
}

pub fn relocation(game: &Game) -> Option<Relocation> {
    frame_of(game).ok()?.relocation(game, SIDE)
}

pub fn write(document: &Document) -> Result<(Vec<u8>, Vec<Loss>), WriteError> {
    let (Document { game, names, .. }, letters) = (document, LibraryLetters::of(document));
    let encoding = letters.encoding();
    let mut texts =
        TextWriter { encoding, lacking: letters.lacking(encoding).collect(), written: Vec::new() };
    let setup = framing::plain_start(game)?.setup();
    let frame = frame_of(game)?;
    let square = |cell| {
        let [column, row] = frame.place(cell).map(|index| index + frame.margin_on(SIDE));
        (16 * row + column + 1) as u8
    };
    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    let mut open =
        vec![Node { id: Some(NodeId::START), cell: None, label: None, has_sibling: false }];
    while let Some(node) = open.pop() {
        let children = node.id.map(|id| children(game, id)).unwrap_or_default();
        let comment = node.id.and_then(|id| game.record().comment(id));
        let is_marked = node.id.is_some_and(|id| framing::labels(game, id).any(is_mark(game, id)));
        let flags = [
            (node.has_sibling, HAS_SIBLING),
            (children.is_empty(), ENDS_LINE),
            (is_marked, MARKED),
            (comment.is_some(), COMMENT),
            (node.id.is_none(), NO_MOVE),
            (node.label.is_some(), EXTENDED),
        ];
        bytes.push(node.cell.map_or(NO_SQUARE, square));
        bytes.push(flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum());
        if node.label.is_some() {
            bytes.extend([0, LABEL]);
        }
        if let Some(comment) = comment {
            let text = comment.replacen('\n', &HEADLINE_END.to_string(), 1);
            texts.write(&mut bytes, &text.replace('\n', "\r\n"));
        }
        if let Some(label) = node.label {
            texts.write(&mut bytes, label);
        }
        open.extend(children.into_iter().rev());
    }
    texts.name_code_page(&mut bytes);

    let record = game.record();
    let has =
        |test: fn(Move) -> bool| record.positions().filter_map(|id| record.played(id)).any(test);
    let edits =
        record.positions().filter(|&id| record.played(id).is_some_and(Move::is_edit)).count();
    let mut losses = framing::those_lost([
        (names.iter().any(|name| !name.is_empty()), Loss::Names),
        (setup.rule() != Rule::Renju, Loss::Rule),
        (setup.size().side() != Some(SIDE as u32), Loss::Size),
        (has(|played| !played.ends_turn() && !played.is_edit()), Loss::Ending),
        (edits > record.positions().filter_map(|id| past_foul(game, id)).count(), Loss::Edits),
        (record.positions().any(|id| record.sign(id).is_some()), Loss::Signs),
        (record.positions().any(|id| has_notes_but_no_node(game, id)), Loss::Comments),
    ]);
    losses.extend(Excerpt::list(&texts.lacking).map(Loss::Letters));
    Ok((bytes, losses))
}

fn has_notes_but_no_node(game: &Game, id: NodeId) -> bool {
    let record = game.record();
    record.played(id).is_some_and(|played| !played.ends_turn()) && record.comment(id).is_some()
}

/// Where a line goes on after a foul, from the same mark set up beside it. A comment on the foul
/// itself would have no place then.
fn past_foul(game: &Game, id: NodeId) -> Option<NodeId> {
    let record = game.record();
    let Move::Foul(cell) = record.played(id)? else { return None };
    let is_same_mark = |&other: &NodeId| record.played(other) == Some(Move::Add(cell, Mark::X));
    let set_up = record.children(record.parent(id)?).find(is_same_mark)?;
    let [passed] = record.children(set_up).collect::<Vec<_>>()[..] else { return None };
    (record.played(passed) == Some(Move::Pass) && record.comment(id).is_none()).then_some(passed)
}

/// The moves from a position, each with the label on its square, and then the other labels.
fn children(game: &Game, id: NodeId) -> Vec<Node<'_>> {
    let record = game.record();
    let is_mark = is_mark(game, id);
    let mut labels: Vec<_> = framing::labels(game, id).filter(|&label| !is_mark(label)).collect();
    let mut nodes = Vec::new();
    for child in record.children(id) {
        if let Some(played) = record.played(child).filter(|played| played.ends_turn()) {
            let on_square = labels.iter().position(|&(cell, _)| Some(cell) == played.cell());
            let label = on_square.map(|index| labels.remove(index).1);
            let id = past_foul(game, child).or(Some(child));
            nodes.push(Node { id, cell: played.cell(), label, has_sibling: true });
        }
    }
    for (cell, text) in labels {
        nodes.push(Node { id: None, cell: Some(cell), label: Some(text), has_sibling: true });
    }
    if let Some(last) = nodes.last_mut() {
        last.has_sibling = false;
    }
    nodes
}

/// Writes the comments and the labels.
struct TextWriter {
    encoding: TextEncoding,
    lacking: BTreeSet<char>,
    /// All of them, as a reader will see them.
    written: Vec<u8>,
}

impl TextWriter {
    fn write(&mut self, bytes: &mut Vec<u8>, text: &str) {
        let text =
            text.replace('\0', "").replace(|letter| self.lacking.contains(&letter), "?") + "\0";
        let encoded = self.encoding.encoding().encode(&text).0;
        self.written.extend_from_slice(&encoded);
        bytes.extend_from_slice(&encoded);
        bytes.resize(bytes.len().next_multiple_of(2), 0);
    }

    /// Only where the texts do not show it, since other readers may insist on RenLib's own header.
    fn name_code_page(&self, header: &mut [u8]) {
        if !self.written.is_ascii() && likeliest(&self.written, None) != self.encoding.encoding() {
            let name = [CODE_PAGE_TAG, self.encoding.code_page().to_le_bytes()];
            header[CODE_PAGE_AT..HEADER_BYTES].copy_from_slice(name.as_flattened());
        }
    }
}
