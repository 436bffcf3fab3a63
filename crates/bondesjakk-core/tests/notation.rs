use bondesjakk_core::{BoardSize, Cell, cell_name, column_name, parse_cell, parse_cells};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

#[test]
fn columns_run_on_past_z_and_include_i() {
    let names = [0, 8, 25, 26, 27, 701, 702].map(|x| column_name(x, BoardSize::default()));
    assert_eq!(names, ["a", "i", "z", "aa", "ab", "zz", "aaa"]);
    assert_eq!(cell_name(BoardSize::default().centre(), BoardSize::default()), "h8");
}

#[test]
fn every_name_reads_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in [BoardSize::square(1_000_000).unwrap(), BoardSize::UNBOUNDED] {
        let (min, max) = (size.region().min, size.region().max);
        let random = (0..1000)
            .map(|_| Cell::new(rng.random_range(min.x..=max.x), rng.random_range(min.y..=max.y)));
        for cell in random.chain([min, max]) {
            assert_eq!(parse_cell(&cell_name(cell, size), size), Some(cell));
        }
    }
}

#[test]
fn moves_read_as_people_type_them() {
    let expected = Ok(vec![Cell::new(7, 7), Cell::new(8, 8), Cell::new(9, 9)]);
    for text in [
        "h8 i9 j10",
        "H8I9J10",
        "1. h8 i9 2. j10",
        "1.h8, 2.i9, 3.j10,",
        "1 h8\r\n2 i9\r\n3 j10\r\n",
        "\u{feff}1) h8;\t1... i9\u{a0}j10",
    ] {
        assert_eq!(parse_cells(text, BoardSize::default()), expected, "{text}");
    }
    let expected = Ok(vec![Cell::new(3, -2), Cell::new(-1, 0)]);
    for text in ["3,-2 -1,0", "3, -2, -1, 0", "1. 3,-2 2. -1,0", "(3,−2)(−1, 0)", "+3,-2\n-1,0"]
    {
        assert_eq!(parse_cells(text, BoardSize::UNBOUNDED), expected, "{text}");
    }
}

#[test]
fn other_text_is_named_with_its_move_number() {
    for (text, number, quoted) in [
        ("h8 9", 2, "9"),
        ("h8 i", 2, "i"),
        ("æ1", 1, "æ1"),
        ("1. h8 2. ?", 2, "?"),
        ("a99999999999", 1, "a99999999999"),
        ("zzzzzzzzz1", 1, "zzzzzzzzz1"),
    ] {
        let error = parse_cells(text, BoardSize::default()).unwrap_err();
        assert_eq!((error.number, error.text.as_str()), (number, quoted));
    }
    assert!(parse_cells("3 4", BoardSize::UNBOUNDED).is_err());
}
