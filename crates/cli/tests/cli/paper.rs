//! Pictures from `convert`.

use std::fs;

use crate::run::Shell;

fn with_file(sgf: &str) -> Shell {
    let shell = Shell::new();
    fs::write(shell.0.path().join("in.sgf"), sgf).unwrap();
    shell
}

/// What it says, and the file as text.
fn convert(shell: &Shell, output: &str, flags: &[&str]) -> (String, String) {
    let run = shell.run(&[&["convert", "in.sgf", output], flags].concat(), "");
    assert_eq!(run.code, 0, "{run:?}");
    (run.err, String::from_utf8_lossy(&fs::read(shell.0.path().join(output)).unwrap()).into())
}

#[test]
fn the_flags_shape_a_diagram() {
    let shell = with_file("(;PB[Kari]PW[Ola];B[hh];W[ig];B[jf];W[aa])");
    let (_, plain) = convert(&shell, "a.svg", &[]);
    assert!([">Kari – Ola<", ">o<", "#e9c68b"].iter().all(|part| plain.contains(part)));
    let flags = "--crop --black-and-white --after-move 3 --numbers-from 2 --renumber --caption Nå";
    let (_, svg) = convert(&shell, "b.svg", &flags.split(' ').collect::<Vec<_>>());
    assert!([">Nå<", ">1<", ">2<"].iter().all(|part| svg.contains(part)), "{svg}");
    assert!(!["Kari", ">3<", ">a<", "#e9c68b"].iter().any(|part| svg.contains(part)), "{svg}");
    assert!(convert(&shell, "c.gif", &["--move-time", "200"]).1.starts_with("GIF89a"));
}

#[test]
fn a_pdf_has_every_sound_game_unless_one_is_named() {
    let shell = with_file(&format!("{}(;B[hh];W[hh])", "(;B[hh];W[ig])".repeat(7)));
    let (said, pdf) = convert(&shell, "all.pdf", &[]);
    assert!(pdf.starts_with("%PDF") && pdf.contains("/Count 2"));
    assert!(said.contains("Game 8 is left out. Move 2: h8 is already taken."), "{said}");
    let (said, pdf) = convert(&shell, "one.pdf", &["--number", "2"]);
    assert!(said.is_empty() && pdf.contains("/Count 1"));
}

#[test]
fn a_worksheet_names_the_problems_that_have_no_answer() {
    let shell =
        with_file("(;AB[aa][bb];B[cc])(;AB[hh][ih][jh]AW[aa]PL[B])(;SZ[5]AB[aa]AW[bb]PL[B])");
    let (said, pdf) = convert(&shell, "sheet.pdf", &["--worksheet", "--title", "Tuesday"]);
    assert!(pdf.contains("/Count 2") && pdf.contains("(Tuesday)"));
    assert_eq!(said, "bondesjakk-cli: No answer was found for these problems: 3\n");
}

#[test]
fn a_flag_that_cannot_be_obeyed_is_refused_and_nothing_is_written() {
    let shell = with_file("(;B[hh])");
    for (arguments, cause) in [
        (&["x.sgf", "--crop"][..], "--crop is only for these files: .png .svg .pdf .gif"),
        (&["x.png", "--worksheet"], "--worksheet is only for these files: .pdf"),
        (&["x.pdf", "--after-move", "2"], "The game ends before move 2."),
        (&["x.gif", "--move-time", "0"], "expected a number from 100 to 60000"),
    ] {
        let run = shell.run(&[&["convert", "in.sgf"], arguments].concat(), "");
        assert!(run.code != 0 && run.err.contains(cause), "{run:?}");
        assert!(!shell.0.path().join(arguments[0]).exists());
    }
}

#[test]
fn a_json_book_prints_as_a_worksheet_without_its_damaged_problem() {
    let shell = Shell::new();
    let book = r#"{"defaultSettings": {"title": "Fours", "side": 1, "mode": 32},
        "puzzles": [{"blackStones": "H8I8J8"}, {"blackStones": "Z9"}]}"#;
    fs::write(shell.0.path().join("book.json"), book).unwrap();
    let run = shell.run(&["convert", "book.json", "sheet.pdf", "--worksheet"], "");
    let said = "bondesjakk-cli: Problem 2 is left out. “Z9” is not a square of the board.\n";
    assert_eq!((run.code, run.err.as_str()), (0, said));
    let pdf = fs::read(shell.0.path().join("sheet.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("(Fours)"));
    let run = shell.run(&["convert", "book.json", "third.png", "--number", "3"], "");
    assert!(run.code == 1 && run.err.contains("The book has no problem 3."), "{run:?}");
}
