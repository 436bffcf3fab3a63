//! Books as their files have them.

use std::collections::BTreeSet;

use bondesjakk_core::{BoardSize, Cell, Mark, Rule, parse_cells};
use coach::learn::book::Goal;
use problem_book::*;

fn cells(names: &str) -> Vec<Cell> {
    parse_cells(names, BoardSize::default()).unwrap()
}

fn json(puzzles: &str) -> Result<Book, BookError> {
    let defaults = r#"{"title": "Øvingar", "side": 1, "stones": "H8A1"}"#;
    let text = format!(r#"{{"defaultSettings": {defaults}, "puzzles": [{puzzles}]}}"#);
    Book::read("book.json", text.as_bytes())
}

fn sgf(text: &str) -> Book {
    Book::read("Club night.sgf", text.as_bytes()).unwrap()
}

fn win(goal: Goal, line: &str) -> ProblemKind {
    ProblemKind::Win { goal, line: cells(line) }
}

#[test]
fn each_mode_has_its_kind() {
    let unsupported = ProblemKind::Unsupported;
    for (mode, kind) in [
        (32, win(Goal::Fours, "")),
        (64, win(Goal::Threats, "")),
        (67, win(Goal::ThreeMoves, "")),
        (96, win(Goal::Win, "")),
        (164, win(Goal::Marks(4), "")),
        (160, unsupported(Unsupported::MarksNotGiven)),
        (209, unsupported(Unsupported::Squares(Question::DoubleThreats))),
        (211, unsupported(Unsupported::Squares(Question::FourThreesInTwo))),
        (212, unsupported(Unsupported::Mode(212))),
    ] {
        let book = json(&format!(r#"{{"mode": {mode}}}"#)).unwrap();
        assert_eq!(book.task(0).is_some(), matches!(kind, ProblemKind::Win { .. }));
        assert_eq!(book.problem(0).unwrap().kind, kind);
    }
}

#[test]
fn stones_come_in_turn_and_by_colour_and_a_small_board_is_the_upper_left_corner() {
    let book = json(
        r#"{"size": 6.0, "side": "2", "rule": 0, "stones": "A10A0b11C12", "whiteStones": "F15",
            "labels": ["D13,A"], "title": "Six", "comment": "One<br>two\t<a href='x'>three</a>"}"#,
    )
    .unwrap();
    let Problem { position, labels, title, comment, .. } = book.problem(0).unwrap();
    assert_eq!(Mark::ALL.map(|mark| position.cells_of(mark)), [cells("a1 b2"), cells("c3 f6")]);
    assert_eq!((position.to_move(), position.setup().rule()), (Mark::O, Rule::Freestyle));
    assert_eq!(labels, &[(cells("d4")[0], "A".to_owned())]);
    assert_eq!([&book.title, title, comment], ["Øvingar", "Six", "One\ntwo three"]);
}

#[test]
fn squares_are_judged_by_the_files_answer_or_by_the_rules() {
    let book = json(
        r#"{"mode": 0, "comment": "A cover"}, {"mode": 193, "options": "D9e10"},
           {"mode": 199, "blackStones": "G8I9I10"}"#,
    )
    .unwrap();
    assert_eq!((&*book.comment, book.problems.len()), ("A cover", 2));
    let judge = |index, marked| {
        book.problem(index).unwrap().judge_squares(&BTreeSet::from_iter(cells(marked))).unwrap()
    };
    assert_eq!(judge(0, "d9 a5"), SquaresVerdict { wrong: cells("a5"), missing: cells("e10") });
    assert!(judge(0, "e10 d9").is_solved() && judge(1, "i8").is_solved());
}

#[test]
fn one_bad_problem_spoils_only_itself() {
    for (bad, flaw) in [
        (r#"{"side": 204}"#, Flaw::BadField("side")),
        (r#"{"size": 19}"#, Flaw::BadField("size")),
        (r#"{"rule": 1}"#, Flaw::BadField("rule")),
        (r#"{"mode": "VCF"}"#, Flaw::BadField("mode")),
        (r#"{"stones": 5}"#, Flaw::BadField("stones")),
        (r#"{"stones": "H8P3"}"#, Flaw::BadSquare("P3".into())),
        (r#"{"stones": "H8黑"}"#, Flaw::BadSquare("黑".into())),
        (r#"{"stones": "H8H8"}"#, Flaw::TwoMarks("h8".into())),
        (r#"{"stones": ""}"#, Flaw::NoMarks),
        (r#"{"blackStones": "H9H10H11H12"}"#, Flaw::GameOver),
        ("7", Flaw::BadField("puzzles")),
    ] {
        let book = json(&format!("{bad}, {{}}")).unwrap();
        assert_eq!((&book.problems[0], book.judged().count()), (&Err(flaw.clone()), 1));
        assert_eq!(json(bad), Err(BookError::AllFlawed(flaw)));
    }
}

#[test]
fn a_file_that_is_no_book_is_refused_with_the_cause() {
    let error = |bytes: &[u8]| Book::read("book.json", bytes).unwrap_err();
    assert_eq!(error(b"h8 i9"), BookError::NotABook);
    assert_eq!(error(br#"{"name": "Kari"}"#), BookError::NotABook);
    assert_eq!(error(br#"{"puzzles": []}"#), BookError::Empty);
    assert_eq!(error(br#"{"puzzles": [{"#), BookError::Truncated);
    assert_eq!(error(b"{\n\"puzzles\": ]"), BookError::Syntax { line: 2, column: 12 });
    assert_eq!(error(&vec![b' '; MAX_BOOK_BYTES + 1]), BookError::TooLarge);
    assert_eq!(json(&["{}"; MAX_PROBLEMS + 1].join(",")), Err(BookError::TooManyProblems));
    let games = "(;AB[hh])".repeat(MAX_PROBLEMS + 1);
    assert_eq!(error(games.as_bytes()), BookError::TooManyProblems);
}

#[test]
fn a_long_comment_is_cut() {
    let book = json(&format!(r#"{{"comment": "{}"}}"#, "å".repeat(MAX_TEXT_CHARS + 1))).unwrap();
    assert_eq!(book.problem(0).unwrap().comment, "å".repeat(MAX_TEXT_CHARS) + "…");
}

#[test]
fn the_key_follows_the_problems_and_not_how_they_are_written() {
    let book = json(r#"{"mode": 32}"#).unwrap();
    let same = "\u{feff}(;SZ[15]RU[renju]\r\nC[VCF]AB[hh]AW[ao])";
    assert_eq!(sgf(same).key, book.key);
    assert_ne!(json(r#"{"mode": 64}"#).unwrap().key, book.key);
    // Stored progress is found by this.
    let id = crc32fast::hash(b"0;15;renju;5;X;h8;a1;fours");
    let checksum = crc32fast::hash(&id.to_be_bytes());
    assert_eq!(book.problem(0).unwrap().id, id);
    assert_eq!(book.key.0, (i64::from(checksum) << 32) | i64::from(id));
}

#[test]
fn each_game_of_sgf_is_a_problem() {
    let book = sgf("(;SZ[15]GN[First]C[Win by VCF]AB[hh]AW[ao]LB[ih:A];W[ih];B[jh])
         (;SZ[15]AB[zz])
         (;SZ[15]PL[W]C[No VCF here, but a VCT]AB[hh])
         (;SZ[15];B[hh];W[ih];B[jh])
         (;SZ[15];B[hh];W[ih]C[Black to play];B[jh])");
    let first = book.problem(0).unwrap();
    assert_eq!([&book.title, &first.title, &first.comment], ["Club night", "First", "Win by VCF"]);
    assert_eq!(first.labels, [(cells("i8")[0], "A".to_owned())]);
    assert!(matches!(book.problems[1], Err(Flaw::Sgf(_))));
    let facts = |(_, problem): (_, &Problem)| {
        (problem.position.board().len(), problem.position.to_move(), problem.kind.clone())
    };
    assert_eq!(
        book.judged().map(facts).collect::<Vec<_>>(),
        [
            (2, Mark::O, win(Goal::Fours, "i8 j8")),
            (1, Mark::O, win(Goal::Win, "")),
            (3, Mark::O, win(Goal::Win, "")),
            (2, Mark::X, win(Goal::Win, "j8")),
        ]
    );
}

#[test]
fn each_set_up_position_in_a_tree_is_a_problem() {
    let book = sgf("(;SZ[15]GN[Three]C[All are VCF]
        (;AB[hh][ih]AW[ao]C[One];W[jh])(;AB[hh]PL[W])(;AB[hh][ih][jh]PL[W]))");
    assert_eq!([&book.title, &book.comment], ["Three", "All are VCF"]);
    let [Ok(first), Ok(second), third] = &book.problems[..] else { panic!("{book:?}") };
    assert_eq!((&*first.comment, &first.kind), ("One", &win(Goal::Fours, "j8")));
    assert_eq!([first, second].map(|problem| problem.position.to_move()), [Mark::O; 2]);
    assert_eq!(third, &Err(Flaw::UnknownSide));
}

#[test]
fn a_line_that_is_marked_bad_or_loses_is_not_the_composers_solution() {
    let book = sgf("(;SZ[15]AB[hh](;B[aa]BM[1];W[bb])(;B[ih];W[jh]))
        (;SZ[15]AB[hh]AW[aa][ab][ac][ad];B[ih];W[ae])");
    assert_eq!(book.problem(0).unwrap().kind, win(Goal::Win, "i8 j8"));
    assert_eq!(book.problem(1).unwrap().kind, win(Goal::Win, ""));
}
