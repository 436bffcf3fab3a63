//! `solve --all`, through the real program.

use std::process::Command;

use serde_json::{Value, json};

/// X makes a four-three at h8.
const FOUR_THREE: &str = "e8 d8 f8 a1 g8 a3 h9 o1 h10 o15";

fn solve_all(moves: &str, flags: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_bondesjakk-cli"))
        .args(["solve", "--lang", "en", "--all", "--moves", moves])
        .args(flags)
        .env("HOME", home.path())
        .env_remove("XDG_CONFIG_HOME")
        .env_remove("XDG_DATA_HOME")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_solution_is_listed_with_its_line() {
    let text = solve_all(FOUR_THREE, &["--fours", "--time", "60000"]);
    assert!(text.starts_with("One first move wins:\n  h8 i8 h"), "{text}");
    let facts = solve_all(FOUR_THREE, &["--fours", "--time", "60000", "--json"]);
    let facts: Value = serde_json::from_str(&facts).unwrap();
    assert_eq!(facts["solutions"], json!([{ "cell": "h8", "line": facts["line"] }]));
    assert_eq!((&facts["outcome"], &facts["undecided"]), (&json!("win"), &json!([])));
}

#[test]
fn no_solution_is_told_apart_from_no_time() {
    assert_eq!(solve_all("h8 a1", &["--fours"]), "There is no win by fours.\n");
    assert_eq!(
        solve_all(FOUR_THREE, &["--fours", "--time", "0"]),
        "No win was found in the time given.\nNot decided in the time given: h8 i8\n"
    );
}
