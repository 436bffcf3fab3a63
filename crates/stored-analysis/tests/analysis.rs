use std::path::Path;

use bondesjakk_core::{BoardSize, Cell, NodeId, Position, Rule, Setup, cell_name, parse_cells};
use bondesjakk_engine::Stop;
use club::{Game, Move};
use coach::Outlook;
use coach::analysis::{Analyst, Effort};
use stored_analysis::*;

fn cells(text: &str) -> Vec<Cell> {
    parse_cells(text, BoardSize::default()).unwrap()
}

/// It stands at the end of the last line.
fn tree_under(rule: Rule, lines: &[&str]) -> Game {
    let setup = Setup::new(BoardSize::default(), rule, 5).unwrap();
    let mut game = Game::new(Position::new(setup).into());
    for line in lines {
        game.go_to(0);
        cells(line).into_iter().for_each(|cell| game.play_aside(Move::Place(cell)).unwrap());
    }
    game
}

fn key(line: &str) -> PositionKey {
    PositionKey::of(tree_under(Rule::Freestyle, &[line]).position())
}

fn estimate(chance: f32, depth: u32, line: &str) -> Finding {
    Finding { outlook: Outlook::Chance(chance), depth, line: cells(line) }
}

fn in_memory() -> Findings {
    Findings::new(AnalysisStore::default(), String::new())
}

fn line_to(game: &Game, node: NodeId) -> String {
    let squares = game.record().moves_to(node).into_iter().filter_map(Move::cell);
    squares.map(|cell| cell_name(cell, BoardSize::default())).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_transposition_and_a_mirror_share_a_finding_and_another_rule_does_not() {
    let findings = in_memory();
    findings.keep(key("h8 h9 j10 a1"), &estimate(0.75, 9, "i9 k11"));
    assert_eq!(findings.get(key("j10 a1 h8 h9")), Some(estimate(0.75, 9, "i9 k11")));
    assert_eq!(findings.get(key("h8 h9 f10 o1")), Some(estimate(0.75, 9, "g9 e11")));
    assert_eq!(findings.get(key("h8 i8 j6 a15")), Some(estimate(0.75, 9, "i7 k5")));
    let renju = tree_under(Rule::Renju, &["h8 h9 j10 a1"]);
    assert_eq!(findings.get(PositionKey::of(renju.position())), None);
}

#[test]
fn depth_wins_over_an_estimate_of_the_same_engine_and_a_proof_over_all() {
    let store = AnalysisStore::default();
    let [ours, other] = ["", "other"].map(|engine| Findings::new(store.clone(), engine.into()));
    let key = key("h8 h9 j10");
    ours.keep(key, &estimate(0.25, 12, "a1"));
    ours.keep(key, &estimate(0.5, 3, "b1"));
    assert_eq!(other.get(key), Some(estimate(0.25, 12, "a1")));
    other.keep(key, &estimate(0.75, 2, "c1"));
    assert_eq!([&ours, &other].map(|findings| findings.get(key).unwrap().depth), [12, 2]);

    for win in ["a1 a2 a3 a4 a5", "a1 a2 a3", "b1 b2 b3 b4 b5"] {
        other.keep(key, &Finding::of_win(cells(win)));
    }
    ours.keep(key, &estimate(0.5, 40, "a1"));
    assert_eq!(ours.get(key), Some(Finding::of_win(cells("a1 a2 a3"))));
}

#[test]
fn a_loss_is_carried_up_only_if_no_other_square_holds() {
    for (start, expected) in [
        // Two open threes cannot both be stopped.
        ("h8 a1 i8 a3 j9 o1 j10 o3 j8", Some(Outlook::Wins(3))),
        ("h8 a1 i8 a3 j8", None),
    ] {
        let line = format!("{start} a15");
        let (findings, mut game) = (in_memory(), tree_under(Rule::Freestyle, &[&line]));
        findings.keep(key(&line), &Finding::of_win(cells("k8 g8 l8")));
        carry_up(&findings, &game, &Stop::new());
        game.go_to(game.ply() - 2);
        let recalled = recall(&findings, &game);
        assert_eq!(recalled.position.map(|finding| finding.outlook), expected, "{start}");
        assert_eq!(recalled.proved_moves[game.line().last().unwrap()], Outlook::Loses(2));
    }
}

#[test]
fn the_check_lists_the_move_that_loses_and_goes_on_where_it_was_stopped() {
    let lines = ["h8 h9 i8 g8 j8 k8", "h8 h9 i8 g8 j8 k8 a1", "h8 h9 i8 h7 j8 a1 k8 g8 l8"];
    let (game, store) = (tree_under(Rule::Freestyle, &lines), AnalysisStore::default());
    let findings = Findings::new(store.clone(), String::new());
    let check = |stop_at: usize| {
        let (stop, mut writes) = (Stop::new(), Vec::new());
        let effort = Effort { nodes: 2000, ..Effort::default() };
        let hear = |report: &TreeReport| {
            writes.push(store.revision());
            if report.checked == stop_at {
                stop.set();
            }
        };
        (check_tree(&findings, &mut Analyst::own(1), &game, effort, &stop, hear).unwrap(), writes)
    };
    let (stopped, _) = check(4);
    assert_eq!((stopped.checked, stopped.is_complete), (4, false));
    let before = store.revision();
    let (report, writes) = check(usize::MAX);
    assert_eq!((writes[3], report.checked, report.is_complete), (before, 14, true));

    let losing =
        report.refutations.iter().filter(|listed| matches!(listed.outlook, Outlook::Loses(_)));
    let losing: Vec<_> = losing.map(|listed| line_to(&game, listed.node)).collect();
    assert!(losing.contains(&"h8 h9 i8 h7 j8 a1".into()), "{losing:?}");
    assert!(!losing.iter().any(|line| line.ends_with("k8 g8")), "{losing:?}");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let keep_and_get = || {
        let store = AnalysisStore::at(path.clone());
        let findings = Findings::new(store.clone(), String::new());
        findings.keep(key("h8"), &estimate(0.5, 1, ""));
        (findings.get(key("h8")).is_some(), store.fault())
    };
    std::fs::write(&path, "no database, but long enough to be taken for the start of one").unwrap();
    assert_eq!(keep_and_get(), (true, Some(AnalysisStoreError::Damaged)));
    assert!(folder.path().join("analysis.damaged.sqlite").exists());

    rusqlite::Connection::open(&path)
        .unwrap()
        .pragma_update(None, "user_version", VERSION + 1)
        .unwrap();
    assert_eq!(keep_and_get(), (false, Some(AnalysisStoreError::TooNew)));
}

#[test]
fn the_saved_file_of_version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("analysis.sqlite");
    let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved/analysis/v1.sqlite");
    std::fs::copy(saved, &path).unwrap();
    let findings = Findings::new(AnalysisStore::at(path), String::new());
    let win = findings.get(key("h8 a1 i8 a3 j8 a5")).unwrap();
    assert_eq!((win.outlook, win.line.len()), (Outlook::Wins(2), 3));
    assert!(findings.get(key("h8 a1")).is_some_and(|found| found.depth > 0 && !found.is_proved()));
}
