//! Every notation for moves: typed, pasted, in puzzles and in Swamp.
#![no_main]

use bondesjakk_core::{BoardSize, cell_name, parse_cell, parse_cells, parse_move};
use bondesjakk_formats::Import;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let squares = [3, 15, 27, 1_000_000].map(|side| BoardSize::square(side).unwrap());
    for size in squares.into_iter().chain([BoardSize::UNBOUNDED]) {
        parse_move(&text, size);
        for cell in parse_cells(&text, size).into_iter().flatten().filter(|&cell| size.contains(cell)) {
            assert_eq!(parse_cell(&cell_name(cell, size), size), Some(cell));
        }
    }
    bondesjakk_fuzz::open_and_keep(Import::Moves, bytes);
    coach::Puzzle::parse(&text);
    let board = swamp_board::Board::numbered(1);
    if let Some(played) = swamp_game::parse_move(&text, &board) {
        assert_eq!(swamp_game::parse_move(&swamp_game::move_name(played, &board), &board), Some(played));
    }
});
