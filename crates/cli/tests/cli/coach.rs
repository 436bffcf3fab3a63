use serde_json::json;

use crate::run::Shell;

#[test]
fn a_game_goes_through_every_format_and_back() {
    let shell = Shell::new();
    shell.run(&["new", "--moves", "h8 i9 a15", "--name", "Bjørn ]", "-o", "a.bondesjakk"], "");
    for (from, to) in [("a.bondesjakk", "b.sgf"), ("b.sgf", "c.PSQ"), ("c.PSQ", "d.bondesjakk")] {
        let run = shell.run(&["convert", from, to], "");
        assert_eq!((run.code, run.err.as_str()), (0, ""));
        assert_eq!(shell.json(&["info", to]), shell.json(&["info", "a.bondesjakk"]));
    }
    assert_eq!(
        shell.run(&["convert", "b.sgf", "e.txt"], "").err,
        "bondesjakk-cli: Left out: names.\n"
    );
    assert_eq!(shell.run(&["convert", "b.sgf", "e.doc"], "").code, 1);
}

#[test]
fn a_review_explains_an_open_three_in_nynorsk() {
    let shell = Shell::new();
    shell.run(&["new", "--moves", "h8 h9 i9 i8 j10 g10 k11 l12 g7", "-o", "a.bondesjakk"], "");
    let review = shell.json(&["review", "a.bondesjakk", "--lang", "nn"]);
    let sixth = &review["moves"][5];
    assert_eq!((&sixth["cell"], &sixth["grade"]), (&json!("g10"), &json!("blunder")));
    assert_eq!(
        sixth["reason"],
        "Spelar 1 hadde ein open trear på skrå. g7 eller k11 hadde stoppa han."
    );
}

#[test]
fn a_review_names_the_plain_mistake_and_who_chose_each_square() {
    let shell = Shell::new();
    let moves = "h8 a1 i9 take x a9 j10 o1 k11 l12 g7";
    shell.run(&["new", "--opening", "swap", "--moves", moves, "-o", "a.bondesjakk"], "");
    let review = shell.json(&["review", "a.bondesjakk"]);
    let seats: Vec<_> = review["moves"].as_array().unwrap().iter().map(|it| &it["seat"]).collect();
    assert_eq!(json!(seats), json!([1, 1, 1, 1, 2, 1, 2, 1, 2]));
    assert_eq!(review["plain_mistake"], 6);

    shell.run(&["new", "--moves", "h8 i9", "-o", "b.bondesjakk"], "");
    assert_eq!(shell.json(&["review", "b.bondesjakk"]).get("plain_mistake"), Some(&json!(null)));
}

#[test]
fn the_text_view_guides_a_swap() {
    let run = Shell::new()
        .run(&["play", "--opening", "swap", "--clock", "90+5"], "h8 h9 c3\na1\ntake x\n");
    assert!(
        run.out.contains("Pick a side.")
            && run.out.contains("Player 2 chose the first side.")
            && run.out.contains("1:30:0"),
        "{run:?}"
    );
}
