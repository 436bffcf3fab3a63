//! Shell scripts stand in for engines that speak Yixin-Board's extension, each in its own way.

use std::path::Path;
use std::time::Duration;

use bondesjakk_core::*;
use bondesjakk_engine::{
    AnalysisRequest, Claim, Limits, Program, ProgramAnalysis, ProgramError, Stop,
};
use tempfile::tempdir;

use crate::game;

/// An answer to the trial search: the protocol's 3,4, as Yixin letters it.
const TRIAL: &str = "MESSAGE depth 1 ev 0 pv E12\n3,4";

/// It prints `trial` at its first search and `output` at the others. `cases` are those of a shell's `case`.
fn engine(folder: &Path, trial: &str, output: &str, cases: &str) -> Program {
    std::fs::write(folder.join("next"), format!("{trial}\n")).unwrap();
    std::fs::write(folder.join("output"), format!("{output}\n")).unwrap();
    let script = format!(
        "cd \"$1\"; while read -r line; do echo \"$line\" >> heard; case $line in {cases} \
         START*) echo OK;; yxnbest*) cat next; cp output next;; END*) exit;; esac; done"
    );
    let arguments = ["-c".into(), script.into(), "sh".into(), folder.into()];
    Program::new("sh".into(), arguments.into(), Duration::ZERO, Duration::from_secs(60))
}

fn ask(program: &mut Program, request: &AnalysisRequest) -> Result<ProgramAnalysis, ProgramError> {
    let game = game(15, Rule::Renju, 5, "h8 h9");
    program.analyse(&game, Limits::default(), request, &Stop::new(), |_| {})
}

fn analysis(trial: &str, output: &str, count: usize) -> ProgramAnalysis {
    let folder = tempdir().unwrap();
    ask(&mut engine(folder.path(), trial, output, ""), &AnalysisRequest::best(count)).unwrap()
}

fn lines(analysis: &ProgramAnalysis) -> Vec<String> {
    let name = |&cell: &Cell| cell_name(cell, BoardSize::default());
    let names = |moves: &[Cell]| moves.iter().map(name).collect::<Vec<_>>().join(" ");
    let lines = analysis.lines.iter();
    lines.map(|line| format!("{:.0} {}", 100.0 * line.chance, names(&line.moves))).collect()
}

fn block(rank: u8, depth: u8, value: &str, moves: &str) -> String {
    format!(
        "INFO PV {rank}\nINFO NUMPV 2\nINFO DEPTH {depth}\nINFO NODES 1\nINFO TOTALNODES 900\n\
         INFO EVAL {value}\nINFO WINRATE 0.7\nINFO BESTLINE {moves}\nINFO PV DONE\n\
         MESSAGE ({}) 5 | 1-1 | A1\n",
        rank + 1
    )
}

#[test]
fn info_blocks_give_the_last_whole_iteration_and_a_mate_is_a_claim() {
    let blocks =
        [block(0, 8, "100", "6,6 8,8"), block(1, 8, "+M9", "6,7"), block(0, 9, "1", "0,0")];
    let found = analysis(TRIAL, &(blocks.concat() + "6,7"), 3);
    assert_eq!(lines(&found), ["100 g8", "70 g9 i7"]);
    assert_eq!((found.depth, found.nodes), (8, 900));
    assert_eq!((found.lines[0].claim, found.lines[1].claim), (Some(Claim::Wins(Some(5))), None));
}

#[test]
fn messages_are_read_in_every_usual_wording() {
    for (output, depth) in [
        ("MESSAGE Depth 9-20 | Eval 200 | Time 5ms | I9 G7", 9),
        ("MESSAGE depth 9-20 ev 200 n 12K n/ms 500 tm 5 pv I9 G7", 9),
        ("DETAIL DEPTH:9-20 VAL:200 NODE:1M [I,9]\nMESSAGE Bestline: [I,9] [G,7]", 9),
        ("MESSAGE REALTIME POS 1,1\nMESSAGE REALTIME VAL 200\nMESSAGE REALTIME PV 6,8 8,6", 0),
    ] {
        let found = analysis(TRIAL, &format!("{output}\n6,8"), 1);
        assert_eq!((lines(&found), found.depth), (vec!["73 g7 i9".into()], depth), "{output}");
    }
    let only_a_value = analysis(TRIAL, "MESSAGE Speed: 800 | Evaluation: -10000\n6,8", 1);
    assert_eq!(lines(&only_a_value), ["0 g7"]);
    assert_eq!(only_a_value.lines[0].claim, Some(Claim::Loses(None)));
}

#[test]
fn the_trial_shows_which_way_the_letters_run() {
    let output = "MESSAGE (1) 0 | 4-9 | G9 I7\nMESSAGE (2) -200 | 4-9 | G8\n\
                  MESSAGE Depth 4-9 | Eval 0 | G9 I7\n6,6";
    let found = analysis("MESSAGE depth 1 ev 0 pv D11\n3,4", output, 2);
    assert_eq!(lines(&found), ["50 g9 i7", "27 g8"]);
}

#[test]
fn nonsense_is_passed_over_and_a_line_ends_where_it_breaks_the_rules() {
    let endless = "0,0 ".repeat(50_000);
    let output = format!(
        "INFO PV 99999999999999999999999\nINFO EVAL NaN\nINFO PV DONE\nMESSAGE (0) æ | ø\nDEBUG 1,1\n\
         MESSAGE ev inf pv Æ1\nMESSAGE multipv 1 ev 0 pv 2147483647,-2147483648\n\
         MESSAGE multipv 1 ev 0 pv 6,6 {endless}\nMESSAGE multipv 2 ev 9 pv 7,7\n6,6"
    );
    assert_eq!(lines(&analysis(TRIAL, &output, 2)), ["50 g9 a15"]);
}

#[test]
fn squares_that_are_left_out_are_blocked_and_the_engine_is_kept() {
    let folder = tempdir().unwrap();
    let mut program = engine(folder.path(), TRIAL, "MESSAGE ev 0 pv 6,6\n6,6", "");
    let mut request = AnalysisRequest::best(4);
    request.without.push(Cell::new(6, 8));
    assert_eq!(ask(&mut program, &request), Ok(ProgramAnalysis::default()));
    assert_eq!(lines(&ask(&mut program, &AnalysisRequest::best(1)).unwrap()), ["50 g9"]);

    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap().replace("\r\n", ";");
    assert!(heard.contains("yxboard;7,7,1;7,6,2;DONE;yxblock;6,6;DONE;yxnbest 4;"), "{heard}");
    assert!(
        heard.ends_with("yxblockreset;yxnbest 1;") && heard.contains("INFO rule 2;"),
        "{heard}"
    );
    assert_eq!(heard.matches("yxshowinfo").count(), 1);
}

#[test]
fn a_stop_is_passed_on_and_gives_what_was_found() {
    let (folder, stop) = (tempdir().unwrap(), Stop::new());
    let cases = "yxstop*) [ -e stopped ] || echo 6,6; touch stopped;;";
    let mut program = engine(folder.path(), TRIAL, "MESSAGE depth 2 ev 0 pv 6,6", cases);
    let (game, request) = (game(15, Rule::Freestyle, 5, "h8"), AnalysisRequest::best(1));
    let found = program.analyse(&game, Limits::default(), &request, &stop, |_| stop.set());
    assert_eq!(lines(&found.unwrap()), ["50 g9"]);
}

#[test]
fn an_engine_that_cannot_analyse_gives_the_reason() {
    for (trial, output, cases, error) in [
        (TRIAL, "", "yx*) echo UNKNOWN command;;", ProgramError::NoAnalysis),
        ("3,4", "", "", ProgramError::NoAnalysis),
        (TRIAL, "", "*rule*) echo ERROR no renju;;", ProgramError::Refused("no renju".into())),
        (TRIAL, "", "*rule*) exit;;", ProgramError::Crashed),
        (TRIAL, "7,7", "", ProgramError::Illegal("7,7".into())),
    ] {
        let folder = tempdir().unwrap();
        let mut program = engine(folder.path(), trial, output, cases);
        assert_eq!(ask(&mut program, &AnalysisRequest::best(1)), Err(error));
    }
}
