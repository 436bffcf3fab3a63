use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::Shell;

#[test]
fn a_soosorv_game_is_guided_saved_and_described() {
    let shell = Shell::new();
    let lines = "h8 h9 h7\ntake x\nh6\nmeld 2\ntake o\noffer g7 i8\noffer g7 g9\nkeep g9\nf9\npass\na1\ndraw\ndraw\nsave a\n";
    let run =
        shell.run(&["play", "--opening", "soosorv-8", "--name", "Ann", "--name", "Bob"], lines);
    for said in [
        "Shōgetsu",
        "i8 is the same move as g7",
        "Ann offered g7 g9.",
        "Bob kept g9.",
        "Draw by agreement",
    ] {
        assert!(run.out.contains(said), "{said}: {run:?}");
    }
    let info = shell.json(&["info", "a.bondesjakk"]);
    let facts =
        ["rule", "players", "moves", "result", "ending", "opening_name"].map(|key| &info[key]);
    let moves = ["h8", "h9", "h7", "h6", "g9", "f9", "pass", "a1"];
    assert_eq!(
        json!(facts),
        json!(["renju", ["Ann", "Bob"], moves, "draw", "agreement", "Shogetsu"])
    );
}

#[test]
fn new_takes_the_words_of_an_opening_and_names_a_step_that_it_refuses() {
    let shell = Shell::new();
    let new = |flags: &[&str], moves| {
        shell.run(
            &[&["new", "--name", "Ann", "--name", "Bob", "-o", "a", "--moves", moves], flags]
                .concat(),
            "",
        )
    };
    let ten = "h8 take x h9 take x j10 take x k11 offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 keep a4";
    assert_eq!(new(&["--opening", "taraguchi-10"], ten).code, 0);
    assert_eq!(shell.json(&["info", "a"])["players"], json!(["Ann", "Bob"]));
    new(&["--opening", "rif"], "h8 h9 j10 take x");
    assert_eq!(shell.json(&["info", "a"])["players"], json!(["Bob", "Ann"]));
    new(&["--fouls-lose"], "h8 a1 i8 a3 j9 a5 j10 a7 j8");
    assert_eq!(shell.json(&["info", "a"])["ending"], "foul");

    let refused = new(&["--opening", "yamaguchi"], "h8 h9 k8");
    assert!(
        refused.code == 1
            && refused.err.contains("Move 3 is illegal: This mark goes within the central 5×5")
    );
    assert_eq!(new(&["--opening", "rif", "--rule", "caro"], "").code, 1);
}

#[test]
fn the_terminal_resigns_only_where_the_window_would() {
    let run = Shell::new().run(
        &["play", "--opening", "swap", "--name", "Ann", "--name", "Bob"],
        "resign\nh8\nresign\n",
    );
    assert!(
        run.out.contains("The game has not begun yet.")
            && run.out.contains("Ann resigned. Bob wins!"),
        "{run:?}"
    );
}

#[test]
fn a_game_between_computers_is_printed_as_it_goes() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_bondesjakk-cli"))
        .args(["--lang", "en", "play", "--players", "8,3"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let statuses = lines.filter(|line| line.ends_with(" to move") || line.ends_with(" wins!"));
    let first: Vec<_> = statuses.take(3).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first, ["Hoot to move", "Woolly to move", "Hoot to move"]);
}

#[test]
fn forbidden_squares_are_not_drawn_where_a_foul_loses() {
    let play = ["play", "--rule", "renju", "--moves", "f8 a1 g8 a3 h9 a5 h10 a7"];
    let draws_foul =
        |flags: &[&str]| Shell::new().run(&[&play, flags].concat(), "").out.contains(" ! ");
    assert_eq!([draws_foul(&[]), draws_foul(&["--fouls-lose"])], [true, false]);
}
