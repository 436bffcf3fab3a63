use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::run::Shell;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-bondesjakk");

fn answers(requests: &str) -> Vec<String> {
    let mut brain =
        Command::new(BRAIN).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    brain
        .stdin
        .take()
        .unwrap()
        .write_all(format!("INFO timeout_turn 0\n{requests}").as_bytes())
        .unwrap();
    let output = brain.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn row(owner: u8, columns: &[u8]) -> String {
    columns.iter().map(|x| format!("{x},{},{owner}\r\n", owner * 2)).collect()
}

#[test]
fn the_protocol_takes_any_case_and_line_end() {
    let board = format!("board\r\n{}{}done\r\n", row(1, &[0, 1, 2, 3]), row(2, &[0, 2, 4, 6]));
    let said = answers(&format!(
        "rectstart 12,6\r\n\r\nInfo colour blue\r\n{board}takeback 4,2\r\nRestart\r\nabout\r\nend\r\nABOUT\r\n"
    ));
    assert_eq!(said[..4], ["OK", "4,2", "OK", "OK"]);
    assert!(said.len() == 5 && said[4].starts_with("name=\"Bondesjakk\""));
}

#[test]
fn bad_requests_get_an_error_and_change_nothing() {
    let said = answers(
        "TURN 1,1\nSTART 2\nSTART 15\nFLY\nTURN 15,0\nTURN a\nTAKEBACK 1,1\nBOARD\n1,1,1\n1,1,2\nDONE\nBEGIN\nTURN 7,7\nINFO rule 2\nTURN 0,0\n",
    );
    let words: Vec<_> = said.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        words,
        [
            "ERROR", "ERROR", "OK", "UNKNOWN", "ERROR", "ERROR", "ERROR", "ERROR", "7,7", "ERROR",
            "ERROR"
        ]
    );
}

#[test]
fn the_rule_decides_between_making_six_and_blocking_five() {
    let board =
        format!("BOARD\n{}{}9,9,2\nDONE\n", row(1, &[0, 1, 2, 4, 5]), row(2, &[0, 1, 2, 3]));
    for (rule, answer) in [(0, "3,2"), (1, "4,4"), (4, "4,4"), (8, "3,2"), (9, "4,4")] {
        assert_eq!(
            answers(&format!("START 15\nINFO rule {rule}\n{board}")),
            ["OK", answer],
            "rule {rule}"
        );
    }
}

#[test]
fn after_a_pass_the_first_stone_says_who_may_make_six() {
    let ours = [0, 1, 2, 4, 5].map(|x| format!("{x},2,1\n"));
    let theirs = [0, 3, 6, 9, 12, 14].map(|x| format!("{x},12,2\n"));
    let in_turn: String = (1..5).map(|index| ours[index].clone() + &theirs[index]).collect();
    let answer = |first: &[&str]| {
        answers(&format!("START 15\nINFO rule 4\nBOARD\n{}{in_turn}DONE\n", first.concat()))
            .remove(1)
    };
    assert_eq!(answer(&[&theirs[0], &ours[0]]), "3,2");
    assert_eq!(answer(&[&theirs[0], &ours[0], "-1,-1,2\n"]), "3,2");
    let as_x = answer(&[&ours[0], &theirs[0], &theirs[5]]);
    assert!(as_x != "3,2" && !as_x.starts_with("ERROR"), "{as_x}");
}

#[test]
fn a_match_plays_through_the_protocol() {
    let shell = Shell::new();
    std::fs::write(shell.0.path().join("openings"), "\u{feff}h8 h9 c3\r\n\r\n").unwrap();
    let result = shell.json(&[
        "match",
        BRAIN,
        "1",
        "--games",
        "2",
        "--time",
        "50",
        "--grace",
        "60000",
        "--openings",
        "openings",
    ]);
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!(2), &json!([0, 0])));
    let run = shell.run(&["match", "no-such-engine", "1"], "");
    assert!(run.code == 1 && run.err.contains("could not be started"), "{run:?}");
}

#[test]
fn solve_finds_a_win_or_says_that_there_is_none() {
    let solve = |moves| Shell::new().json(&["solve", "--moves", moves, "--time", "2000"]);
    let win = solve("h8 a1 i8 a15 j8 o1");
    assert_eq!((&win["outcome"], win["line"].as_array().unwrap().len()), (&json!("win"), 3));
    let cramped = Shell::new().json(&["solve", "--size", "5", "--moves", "c3 b2 c2 c4 b3 d3"]);
    assert_eq!(cramped, json!({ "outcome": "none", "line": [] }));
    let out_of_time = Shell::new().json(&["solve", "--moves", "h8 h9", "--time", "20"]);
    assert_eq!(out_of_time, json!({ "outcome": "unknown", "line": [] }));
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || Shell::new().json(&["bench", "--depth", "3"])["nodes"].as_u64().unwrap();
    assert!(nodes() > 0 && nodes() == nodes());
}

#[test]
fn swap2_is_opened_answered_and_played_on() {
    let stones = |answer: &String| answer.split(' ').filter(|word| word.contains(',')).count();
    let said = answers("START 15\nSWAP2BOARD\nDONE\nTURN 0,0\nSWAP2BOARD\n1,1\nDONE\n");
    assert_eq!((stones(&said[1]), stones(&said[2])), (3, 1));
    assert!(said[3].starts_with("ERROR"));

    let given =
        |stones| answers(&format!("START 15\nINFO timeout_turn 5000\nSWAP2BOARD\n{stones}DONE\n"));
    assert_eq!(given("7,7\n0,0\n8,8\n")[1], "SWAP");
    assert_eq!(stones(&given("0,0\n7,7\n14,0\n8,8\n0,14\n")[1]), 1);
}

#[test]
fn solve_reads_a_file_even_if_the_loser_has_resigned() {
    let shell = Shell::new();
    let game = "(;SZ[15]RE[B+R];B[hh];W[aa];B[ih];W[ao];B[jh];W[oa])";
    std::fs::write(shell.0.path().join("a.sgf"), game).unwrap();
    assert_eq!(shell.json(&["solve", "a.sgf"])["outcome"], "win");
    assert_eq!(shell.run(&["solve", "a.sgf", "--moves", "h8"], "").code, 2);
}

/// What Yixin-Board sends when it starts, with a depth for a limit.
const GREETING: &str = "yxshowinfo\nSTART 15 15\nINFO max_node -1\nINFO timeout_match 100000000\n\
    INFO time_left 100000000\nINFO timeout_turn 2000000\nINFO max_depth 3\nINFO caution_factor 1\n\
    INFO thread_num 1\nINFO hash_size 1024\nINFO pondering 0\nyxhashclear\n";

/// The answers after those to the greeting.
fn extended_answers(requests: &str) -> Vec<String> {
    let said = answers(&format!("{GREETING}{requests}"));
    assert!(said[1].starts_with("MESSAGE INFO MAX_THREAD_NUM") && said[3] == "OK", "{said:?}");
    said[4..].to_vec()
}

fn without_messages(said: Vec<String>) -> Vec<String> {
    said.into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

#[test]
fn the_best_lines_are_told_in_as_much_detail_as_was_asked_for() {
    let said = |detail| {
        extended_answers(&format!(
            "info show_detail {detail}\nyxboard\n7,7,1\n6,7,2\ndone\nyxnbest 3\n"
        ))
    };
    let (plain, realtime, blocks) = (said(0), said(1), said(3));
    let count = |said: &[String], start| said.iter().filter(|line| line.starts_with(start)).count();
    assert_eq!(
        (count(&plain, "MESSAGE depth 3 multipv"), count(&plain, "MESSAGE REALTIME")),
        (3, 0)
    );
    assert_eq!((count(&realtime, "INFO"), count(&blocks, "INFO PV DONE")), (0, 9));
    let best = realtime.iter().rev().find_map(|line| line.strip_prefix("MESSAGE REALTIME BEST "));
    assert_eq!(best, realtime.last().map(String::as_str));

    // The board's middle column is an axis, and no two of the lines mirror each other.
    let firsts = blocks.iter().rev().filter_map(|line| line.strip_prefix("INFO BESTLINE "));
    let folded = firsts.take(3).map(|line| {
        let (row, column) = line.split(' ').next().unwrap().split_once(',').unwrap();
        (row, column.parse::<i32>().unwrap().abs_diff(7))
    });
    assert_eq!(folded.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn yxstop_ends_the_search_before_it_and_no_later_one() {
    let board = "yxboard\n7,7,1\n6,8,2\ndone\n";
    let said = extended_answers(&format!(
        "yxstop\nINFO max_depth 225\n{board}yxnbest 2\nyxbalancetwo 0\nyxstop\nINFO max_depth 4\n{board}yxnbest 1\n"
    ));
    assert!(said[said.len() - 2].starts_with("MESSAGE depth 4 "), "{said:?}");
    let moves: Vec<_> = without_messages(said).iter().map(|it| it.split(' ').count()).collect();
    assert_eq!(moves, [1, 2, 1]);
}

#[test]
fn blocked_squares_outlast_a_start_until_they_are_freed() {
    let ask = format!("start 15\nboard\n{}{}done\n", row(1, &[1, 2, 3, 4]), row(2, &[0, 2, 4, 6]));
    let said = extended_answers(&format!(
        "yxblock\n0,2\ndone\n{ask}yxblockundo\n0,2\ndone\nyxblock\n5,2\ndone\n{ask}\
         yxblockreset\nyxblock\n0,2\n0,2\ndone\n{ask}"
    ));
    assert_eq!(without_messages(said), ["OK", "5,2", "OK", "0,2", "OK", "5,2"]);
}

#[test]
fn in_the_extension_rule_2_is_renju_and_its_forbidden_squares_are_listed() {
    let board = "yxboard\n7,5,1\n0,0,2\n7,6,1\n0,2,2\n5,7,1\n0,4,2\n6,7,1\n0,6,2\ndone\n";
    let said = extended_answers(&format!(
        "{board}yxshowforbid\nINFO rule 2\nyxshowforbid\nyxquerydatabaseall\n7,5\n0,0\ndone\nyxdraw\n"
    ));
    assert_eq!(said, ["FORBID .", "FORBID 0707.", "UNKNOWN command"]);
}

#[test]
fn the_defences_that_lose_are_marked() {
    let said = extended_answers(&format!(
        "info show_detail 1\nyxboard\n{}{}done\nyxsearchdefend\n",
        row(2, &[3, 4, 5, 6]),
        row(1, &[0, 3, 6])
    ));
    let lost = said.iter().filter_map(|line| line.strip_prefix("MESSAGE REALTIME LOSE "));
    assert_eq!(lost.collect::<std::collections::BTreeSet<_>>(), ["2,4", "7,4"].into(), "{said:?}");
}

#[test]
fn without_the_extension_its_limits_and_sizes_mean_nothing() {
    let said = answers("START 15 15\nSTART 15\nINFO max_depth 1\nINFO hash_size 1\nBEGIN\nDONE\n");
    assert!(said[0].starts_with("ERROR"));
    assert_eq!(said[1..], ["OK", "7,7", "UNKNOWN command"]);
}

#[test]
fn analyse_maps_the_squares_by_our_engine_or_another() {
    for engine in [&[][..], &["--engine", BRAIN]] {
        let asked = [&["analyse", "--moves", "h8 a1 i8 a15 j8", "--time", "0"], engine].concat();
        let found = Shell::new().json(&asked);
        let squares = found["squares"].as_array().unwrap();
        let loses = |cell| squares.iter().find(|it| it["cell"] == cell).unwrap()["loses"] == true;
        assert_eq!(
            [loses("g8"), loses("k8"), loses("h9"), loses("b2")],
            [false, false, true, true]
        );
        assert!(squares.iter().all(|it| (0.0..=1.0).contains(&it["chance"].as_f64().unwrap())));
        assert!(!found["lines"].as_array().unwrap().is_empty() && found["opening"].is_null());
        assert_eq!(found["engine"].is_string(), !engine.is_empty());
    }
}

#[test]
fn analyse_advises_under_an_opening_rule() {
    let shell = Shell::new();
    let moves = ["--opening", "swap2", "--moves", "h8 h9 i9"];
    shell.run(&[&["new", "-o", "a.bondesjakk"], &moves[..]].concat(), "");
    let found = shell.json(&["analyse", "a.bondesjakk", "--balance", "--time", "30"]);
    assert_eq!(found["opening"]["stage"], "side");
    assert_eq!(found["balance"][0]["moves"].as_array().unwrap().len(), 2);

    let moves = "h8 h9 h10 take o h7";
    let asked = ["analyse", "--opening", "rif", "--moves", moves, "--time", "0", "--lang", "nn"];
    let run = shell.run(&asked, "");
    assert!(
        run.out.starts_with("Spelbare femtetrekk: ") && run.out.contains("g9 (= i9)"),
        "{run:?}"
    );
}

#[test]
fn another_engine_reviews_and_is_named() {
    let shell = Shell::new();
    // The game is lost from the start, so no long search for a way out is needed.
    let game = "(;SZ[15]AB[hh][ih][jh]AW[aa][ao];B[kh];W[gh];B[lh])";
    std::fs::write(shell.0.path().join("a.sgf"), game).unwrap();
    let review = shell.json(&["review", "a.sgf", "--engine", BRAIN]);
    assert!(review["engine"].as_str().unwrap().starts_with("pbrain-bondesjakk"));
    assert_eq!(review["moves"][0]["wins_in"], 1);

    for tool in ["review", "analyse"] {
        shell.run(&["new", "--moves", "h8 i9", "-o", "b.bondesjakk"], "");
        let run = shell.run(&[tool, "b.bondesjakk", "--engine", "no-such-engine"], "");
        assert!(run.code == 1 && run.err.contains("gave no analysis. It could not be"), "{run:?}");
    }
}
