use crate::run::Shell;

#[test]
fn two_people_play_switch_language_save_and_carry_on() {
    let shell = Shell::new();
    let run =
        shell.run(&["play", "--size", "3"], "b2\r\nB2\nlanguage nn\na1 b1\nquit\nja\nmitt spel\n");
    assert!(run.out.contains("b2 is already taken."), "{run:?}");
    assert!(run.out.contains("2  .  X  .\n1  O [X] .\n   a  b  c"), "{run:?}");
    assert!(run.out.contains("Partiet er lagra som «mitt spel.bondesjakk»."), "{run:?}");

    let run = shell.run(&["play", "mitt spel.bondesjakk"], "c1\nb3\nsave\nundo\nsave\nquit\n");
    assert!(run.out.contains("Player 1 wins!"), "{run:?}");
    assert_eq!(shell.json(&["info", "mitt spel.bondesjakk"])["result"], "x");
}

#[test]
fn the_largest_board_is_drawn_round_the_last_move() {
    let run = Shell::new().run(&["play", "--size", "1000000"], "bdwgn1000000\n");
    let top = run.out.lines().find(|line| line.starts_with("1000000 ")).unwrap();
    assert!(top.ends_with("[X]") && top.matches('.').count() == 20, "{top}");
}

#[test]
fn declining_to_replace_an_export_asks_for_another_name_and_takes_it() {
    let shell = Shell::new();
    let run = shell.run(&["play"], "h8\nsave a.sgf\ni9\nsave a.sgf\nno\nb.sgf\n");
    let moves = |file| shell.json(&["info", file])["moves"].as_array().unwrap().len();
    assert_eq!((moves("a.sgf"), moves("b.sgf")), (1, 2), "{run:?}");
}

#[test]
fn a_file_of_many_games_is_played_although_its_first_is_illegal() {
    let shell = Shell::new();
    let games = "(;SZ[15];B[hh];W[hh])(;SZ[15]PB[Kari];B[hh];W[ig])";
    std::fs::write(shell.0.path().join("two.sgf"), games).unwrap();
    let run = shell.run(&["play", "two.sgf"], "2\nj10\nsave on\n");
    assert_eq!(run.code, 0, "{run:?}");
    assert_eq!(shell.json(&["info", "on.bondesjakk"])["moves"].as_array().unwrap().len(), 3);
}

#[test]
fn a_file_that_does_not_open_ends_the_program_with_one_line() {
    let run = Shell::new().run(&["play", "gone.bondesjakk"], "h8\n");
    assert_eq!((run.code, run.out.as_str(), run.err.lines().count()), (1, "", 1), "{run:?}");
}
