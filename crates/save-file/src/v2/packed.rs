//! A tree that is too large to be written as words: its positions in binary, compressed.

use std::hash::Hash;
use std::io::{Read, Write};

use data_encoding::BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use foldhash::HashMap;
use game_record::{Game, MAX_LINE_MOVES, NodeId, Position, Record, Sign};
use serde::{Deserialize, Serialize};

use super::schema::Packed;
use crate::error::{Flaw, LoadError, SaveError};
use crate::fields::rows;

/// What the words leave of a file that earlier releases can open.
const ROOM_FOR_TEXTS: usize = 24 << 20;
const BYTES_A_ROW: usize = 72;
/// The compressor is fed this much at a time.
const CHUNK_BYTES: usize = 1 << 16;
const DAMAGED: LoadError = LoadError::Flaw(Flaw::PackedTree);

/// The fields are written to disk, in this order.
#[derive(Serialize, Deserialize)]
struct PackedPosition<'a> {
    /// How many moves before the position before it in the list this one's parent lies.
    back: usize,
    /// The place of its move among the words. The start has 0.
    word: usize,
    #[serde(borrow)]
    notes: Option<Notes<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Notes<'a> {
    comment: &'a str,
    sign: &'a str,
    labels: Vec<(&'a str, &'a str)>,
}

/// Whether the versions with words can hold the record.
pub fn fits_in_words<M: Copy>(record: &Record<M>) -> bool {
    let labels = || record.positions().flat_map(|id| record.label_texts(id)).count();
    record.len() <= MAX_LINE_MOVES
        && record.text_bytes() <= ROOM_FOR_TEXTS
        && labels() <= MAX_LINE_MOVES
}

/// It is refused if it would unpack to more than `most_bytes`.
pub fn write<P: Position<Move: Eq + Hash>>(
    game: &Game<P>,
    spell: impl Fn(P::Move) -> String,
    most_bytes: usize,
) -> Result<Packed, SaveError> {
    let record = game.record();
    let (mut words, mut places) = (Vec::new(), HashMap::default());
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
    let (mut chunk, mut current, mut next_depth) = (Vec::new(), 0, 0);
    for (number, (id, depth)) in record.positions_from(NodeId::START).enumerate() {
        let word = record.played(id).map_or(0, |played| {
            *places.entry(played).or_insert_with(|| {
                words.push(spell(played));
                words.len()
            })
        });
        let position = PackedPosition { back: next_depth - depth, word, notes: notes(record, id) };
        chunk = postcard::to_extend(&position, chunk)
            .map_err(|error| SaveError::Other(error.to_string()))?;
        if chunk.len() > CHUNK_BYTES {
            packer.write_all(&chunk)?;
            chunk.clear();
        }
        next_depth = depth + 1;
        if id == game.current() {
            current = number;
        }
    }
    if packer.total_in() as usize + chunk.len() > most_bytes {
        return Err(SaveError::TooLarge);
    }
    packer.write_all(&chunk)?;
    let positions = packer.finish()?.chunks(BYTES_A_ROW).map(|row| BASE64.encode(row)).collect();
    Ok(Packed { words: rows(words), current, positions })
}

fn notes<M: Copy>(record: &Record<M>, id: NodeId) -> Option<Notes<'_>> {
    let notes = Notes {
        comment: record.comment(id).unwrap_or_default(),
        sign: record.sign(id).map_or("", Sign::text),
        labels: record.label_texts(id).collect(),
    };
    let is_empty = notes.comment.is_empty() && notes.sign.is_empty() && notes.labels.is_empty();
    (!is_empty).then_some(notes)
}

/// The record, not yet checked against the rules, and the position to show.
pub fn read<M: Copy>(
    Packed { words, current, positions }: Packed,
    read_move: impl Fn(&str) -> Option<M>,
    is_place: impl Fn(&str) -> bool,
    most_bytes: usize,
) -> Result<(Record<M>, NodeId), LoadError> {
    let words = words.iter().flat_map(|row| row.split_whitespace());
    let moves: Vec<M> = words.map(read_move).collect::<Option<_>>().ok_or(DAMAGED)?;
    let bytes = unpack(positions, most_bytes)?;
    let (mut record, mut line, mut shown) = (Record::default(), Vec::new(), None);
    let mut rest = &bytes[..];
    while !rest.is_empty() {
        let position: PackedPosition;
        (position, rest) = postcard::take_from_bytes(rest).map_err(|_| DAMAGED)?;
        let id = if line.is_empty() {
            NodeId::START
        } else {
            line.truncate(line.len().saturating_sub(position.back));
            let played = position.word.checked_sub(1).and_then(|place| moves.get(place));
            let (&parent, &played) = line.last().zip(played).ok_or(DAMAGED)?;
            record.append(parent, played).map_err(|_| LoadError::TooManyMoves)?
        };
        if line.len() > MAX_LINE_MOVES {
            return Err(LoadError::TooManyMoves);
        }
        line.push(id);
        if let Some(notes) = position.notes {
            add_notes(&mut record, id, notes, &is_place).ok_or(DAMAGED)?;
        }
        if record.len() == current {
            shown = Some(id);
        }
    }
    Ok((record, shown.ok_or(DAMAGED)?))
}

fn unpack(rows: Vec<String>, most_bytes: usize) -> Result<Vec<u8>, LoadError> {
    let mut text = rows.concat();
    drop(rows);
    text.retain(|letter| letter != ' ');
    let packed = BASE64.decode(text.as_bytes()).map_err(|_| DAMAGED)?;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take((most_bytes as u64).saturating_add(1));
    unpacker.read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
    if bytes.len() > most_bytes { Err(LoadError::UnpacksTooLarge) } else { Ok(bytes) }
}

fn add_notes<M: Copy>(
    record: &mut Record<M>,
    id: NodeId,
    notes: Notes,
    is_place: impl Fn(&str) -> bool,
) -> Option<()> {
    record.add_comment(id, notes.comment);
    if !notes.sign.is_empty() {
        record.set_sign(id, Some(Sign::from_text(notes.sign)?));
    }
    for (place, text) in notes.labels {
        is_place(place).then(|| record.add_label(id, place, text))?;
    }
    Some(())
}
