use serde_json::json;

use crate::run::Shell;

#[test]
fn a_board_lists_its_hexes_and_starts() {
    let board = Shell::new().json(&["swamp", "board", "--seed", "7"]);
    assert_eq!(board["hexes"][2]["name"], "c3");
    assert_eq!(board["hexes"][0]["neighbours"], json!([null, null, 6, 2, 10, null]));
    let areas = board["hexes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|hex| hex["colours"].as_array().unwrap().len());
    assert_eq!(areas.sum::<usize>(), 65);
    assert_eq!(board["starts"][0], json!([10, 1, 6]));
}

#[test]
fn a_match_repeats_from_its_seed_and_refuses_a_lone_player() {
    let (shell, arguments) =
        (Shell::new(), ["swamp", "match", "--players", "1,2", "--games", "20", "--seed", "3"]);
    let result = shell.json(&arguments);
    assert_eq!(result, shell.json(&arguments));
    assert!(result["wins"][1].as_u64() > result["wins"][0].as_u64(), "{result}");
    assert_eq!(shell.run(&["swamp", "match", "--players", "2"], "").code, 2);
}

#[test]
fn the_text_view_takes_and_refuses_moves_in_the_players_own_words() {
    let run = Shell::new().run(
        &["play", "--game", "swamp", "--board", "7", "--lang", "nn"],
        "start c5\nhjelp\nstrand c5 grøn\nstrand d4 lilla\nferdig start c1\n",
    );
    let said = [
        "t.d. strand-",
        "Fargen grøn finst ikkje i sekskanten c5.",
        "«strand d4 lilla» er ikkje eit trekk.",
        "Trekk 2 av dei du skreiv: ",
    ];
    assert!(said.iter().all(|text| run.out.contains(text)), "{run:?}");
    assert!(!run.out.contains("bank"), "{run:?}");
}

#[test]
fn the_text_view_plays_against_two_computers() {
    let shell = Shell::new();
    let run = shell.run(
        &["play", "--game", "swamp", "--players", "human,2,3"],
        "end\nstart-c5\nhint\nend\nsave race\nquit\n",
    );
    for said in ["A start must be chosen first.", "Hint: ", "Player 1 passed.", "Round 2"] {
        assert!(run.out.contains(said), "{said}: {run:?}");
    }
    let info = shell.json(&["info", "race.bondesjakk"]);
    assert_eq!(
        (&info["game"], &info["round"], &info["moves"][0]),
        (&json!("swamp"), &json!(3), &json!("start-c5"))
    );
}

#[test]
fn the_rules_are_classic_unless_the_flag_says_lively() {
    let shell = Shell::new();
    for (flags, rules) in
        [(&["--game", "swamp"], "classic"), (&["--swamp-rules", "lively"], "lively")]
    {
        let arguments = [&["new", "--players", "human,1,2,3", "-o", rules][..], flags].concat();
        assert_eq!(shell.run(&arguments, "").code, 0);
        let info = shell.json(&["info", rules]);
        assert_eq!((&info["rules"], info["pieces"].as_array().unwrap().len()), (&json!(rules), 4));
    }
    assert_eq!(shell.run(&["play", "--swamp-rules", "wild"], "").code, 2);
}

#[test]
fn a_lively_match_has_more_meetings_and_fewer_unused_dice() {
    let [classic, lively] = ["classic", "lively"].map(|rules| {
        let arguments =
            ["swamp", "match", "--players", "2,2,2,2", "--games", "12", "--swamp-rules", rules];
        let result = Shell::new().json(&arguments);
        ["turns_with_meeting", "unused_dice", "half_time_leader_wins"]
            .map(|key| result[key].as_f64().unwrap())
    });
    assert!(lively[0] > 2.0 * classic[0] && 2.0 * lively[1] < classic[1], "{classic:?} {lively:?}");
    assert!([classic, lively].as_flattened().iter().all(|share| (0.0..=1.0).contains(share)));
}

#[test]
fn the_text_view_plays_on_for_second_place() {
    let run =
        Shell::new().run(&["play", "--board", "7", "--players", "2,2,2"], "play-on\nplay-on\n");
    for said in
        ["Type play-on to let", "The others play on.", " came second!", "at least two are left"]
    {
        assert!(run.out.contains(said), "{said}: {run:?}");
    }
}
