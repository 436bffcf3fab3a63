//! A refusal names the limit that was passed. Those of zip archives are tested in `save-file`.

use std::ops::ControlFlow;

use bondesjakk_formats::{Cause, Import, Limit, ReadError, Tally};

fn read(format: Import, bytes: impl AsRef<[u8]>, tally: &mut Tally) -> Result<(), ReadError> {
    format.read_within(bytes.as_ref(), tally, |_, _| ControlFlow::Continue(()))
}

/// `file` makes one that has so many of what the limit counts.
#[track_caller]
fn assert_refused<T: AsRef<[u8]>>(limit: Limit, format: Import, file: impl Fn(usize) -> T) {
    assert_eq!(read(format, file(2), &mut Tally::default()), Ok(()));
    let refusal = read(format, file(limit.most() + 2), &mut Tally::default());
    assert_eq!(refusal.map_err(|error| error.cause), Err(Cause::TooLarge(limit)));
}

/// As the last file of an archive, where the earlier ones have nearly reached the limit.
#[track_caller]
fn assert_has_room_for(count: usize, limit: Limit, format: Import, file: impl AsRef<[u8]>) {
    for (room, expected) in [(count, Ok(())), (count - 1, Err(Cause::TooLarge(limit)))] {
        let mut tally = Tally::default();
        tally.count(limit, limit.most() - room).unwrap();
        assert_eq!(read(format, &file, &mut tally).map_err(|error| error.cause), expected);
    }
}

#[test]
fn bytes() {
    assert_refused(Limit::Bytes, Import::Pos, |count| vec![0; count]);
}

#[test]
fn moves_of_a_line() {
    assert_refused(Limit::LineMoves, Import::Psq, |count| {
        format!("Piskvorky 15x15\n{}", "1,1\n".repeat(count))
    });
}

#[test]
fn games() {
    assert_refused(Limit::Games, Import::Sgf, |count| "(;)".repeat(count));
}

#[test]
fn variations() {
    assert_has_room_for(3, Limit::Variations, Import::Sgf, "(;(;)(;))");
}

#[test]
fn values_of_a_node() {
    assert_refused(Limit::NodeValues, Import::Sgf, |count| format!("(;C{})", "[]".repeat(count)));
}

#[test]
fn listed_squares() {
    assert_refused(Limit::ListedSquares, Import::Sgf, |count| {
        "(;SZ[52]AE[aa:ZZ])".repeat(count.div_ceil(52 * 52))
    });
}

#[test]
fn renlib_texts() {
    // The centre, then nodes with a comment and no move, and the last move.
    let file = [b"\x78\0", &b"\0\x0aa\0".repeat(3)[..], b"\x79\x40"].concat();
    assert_has_room_for(3, Limit::Texts, Import::Lib, file);
}

#[test]
fn xml_depth() {
    assert_refused(Limit::XmlDepth, Import::Rif, |count| {
        format!("{}<game><move>h8</move></game>{}", "<a>".repeat(count), "</a>".repeat(count))
    });
}

#[test]
fn xml_rows() {
    assert_refused(Limit::XmlRows, Import::Rif, |count| {
        let rules: Vec<_> = (0..count).map(|id| format!("<rule id='{id}'/>")).collect();
        format!("<a>{}<game><move>h8</move></game></a>", rules.concat())
    });
}

/// Guards against: millions of lines were cut into games for half a minute before the refusal.
#[test]
fn lines_of_a_move_text() {
    assert_refused(Limit::Lines, Import::Moves, |count| "h8".to_owned() + &"\n".repeat(count));
}

#[test]
fn lines_without_moves() {
    assert_refused(Limit::ProseLines, Import::Moves, |count| {
        "no moves here\n".repeat(count) + "h8"
    });
}

#[test]
fn moves_of_all_the_games() {
    assert_has_room_for(4, Limit::TotalMoves, Import::Sgf, "(;B[hh];W[ig])".repeat(2));
}
