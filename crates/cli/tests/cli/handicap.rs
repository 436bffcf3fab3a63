use serde_json::json;

use crate::run::Shell;

#[test]
fn a_head_start_is_written_described_and_played() {
    let shell = Shell::new();
    let flags = "new --name Ann --name Bob --extra-marks 2 --hints --handicap-for 2 -o a";
    let flags: Vec<_> = flags.split(' ').chain(["--moves", "b2 a1 c2 a9"]).collect();
    assert_eq!(shell.run(&flags, "").code, 0);
    let info = shell.json(&["info", "a"]);
    assert_eq!(info["handicap"], json!({"side": "o", "marks": ["g9", "i8"], "help": true}));

    let out = shell.run(&["play", "a"], "hint\nd2\n").out;
    let (anns_turn, bobs_turn) = out.split_once("Only Bob gets hints in this game.").unwrap();
    assert!(anns_turn.contains("Head start for Bob: 2 extra marks, hints and threats"), "{out}");
    assert!(bobs_turn.contains("b2 c2 d2"), "{out}");
    assert!(!shell.run(&["play", "a"], "d2 a11\n").out.contains("b2 c2 d2"));
}

#[test]
fn it_goes_to_the_person_and_is_refused_where_it_cannot_be() {
    let shell = Shell::new();
    let new = |flags: &str| {
        shell.run(&["new", "-o", "a"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
    };
    new("--players 2,human --extra-marks 1");
    let handicap = &shell.json(&["info", "a"])["handicap"];
    assert_eq!(*handicap, json!({"side": "o", "marks": ["h8"], "help": false}));
    for (flags, code, cause) in [
        ("--extra-marks 5", 2, "1..=4"),
        ("--handicap-for 1", 2, "--extra-marks"),
        ("--extra-marks 1 --size 5", 1, "at least 7 squares"),
        ("--extra-marks 1 --length 3", 1, "at least 4 in a row"),
        ("--extra-marks 1 --opening swap", 1, "opening rule"),
        ("--extra-marks 1 --moves h8", 1, "h8"),
        ("--hints --game swamp", 1, "Only five in a row"),
    ] {
        let run = new(flags);
        assert!(run.code == code && run.err.contains(cause), "{flags}: {run:?}");
    }
    assert_eq!(shell.run(&["play", "a", "--hints"], "").code, 2);
}
