//! Analysis that stays, the check of a tree, and the opening rule in a study.

use bondesjakk_core::{BoardSize, Cell, parse_cells};
use coach::Outlook;
use coach::analysis::Advice;
use controller::*;
use table::{Game, Table};
use tempfile::tempdir;

use crate::window::Window;

fn cells(text: &str) -> Vec<Cell> {
    parse_cells(text, BoardSize::default()).unwrap()
}

fn new_study(window: &mut Window, opening: club::Opening) {
    let renju = bondesjakk_core::Setup::new(Default::default(), bondesjakk_core::Rule::Renju, 5);
    let table = Table::new(Game::five(renju.unwrap()), []).with_rules(opening.into(), None);
    window.send(PlayCommand::New(table.into()));
    window.send(StudyCommand::Begin);
}

fn stored_outlook(controller: &Controller) -> Option<Outlook> {
    Some(controller.recalled()?.position.as_ref()?.outlook)
}

#[test]
fn a_proof_is_there_after_a_restart_in_a_mirror_and_for_the_move_before() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    new_study(&mut window, club::Opening::Free);
    window.play("h8 a1 i8 a3 j8 a5");
    window.send(StudyCommand::Solve(true));
    window.let_it_think();

    let mut window = window.restart(home.path());
    new_study(&mut window, club::Opening::Free);
    window.play("f8 o5 g8 o3 h8 o1");
    window.wait_until(|controller| stored_outlook(controller) == Some(Outlook::Wins(2)));
    let recalled = window.controller.recalled().unwrap();
    assert!(cells("e8 i8").contains(&recalled.lines[0].line.moves[0]));
    assert_eq!(recalled.proved_moves[&window.game().current()], Outlook::Loses(2));
}

#[test]
fn live_analysis_is_stored_and_mirrored_moves_are_one_line() {
    let mut window = Window::without_storage();
    new_study(&mut window, club::Opening::Free);
    window.play("h8 h9");
    window.send(StudyCommand::Analyse(Some(AnalysisTool::Lines)));
    let lines = |controller: &Controller| controller.analysis().and_then(Analysis::lines).cloned();
    window.wait_until(|controller| lines(controller).is_some_and(|lines| lines.depth >= 3));
    let found = lines(&window.controller).unwrap().lines;
    assert!(
        found.iter().all(|line| (line.moves[0].x == 7) == line.mirrors.is_empty()),
        "{found:?}"
    );

    window.send(StudyCommand::Analyse(None));
    window.send(StudyCommand::AddLine { moves: found[0].moves.clone(), shown: 1 });
    assert_eq!((window.ply(), window.game().line_len()), (3, 2 + found[0].moves.len()));
    window.send(GoCommand::Undo);
    window.wait_until(|controller| controller.recalled().unwrap().lines.len() >= found.len());
}

#[test]
fn the_check_of_a_tree_outlasts_a_step_and_not_a_turn_of_the_board() {
    let mut window = Window::without_storage();
    new_study(&mut window, club::Opening::Free);
    window.play("h8 h9 i8 a1 j8 a3");
    window.send(StudyCommand::CheckTree(true));
    window.send(GoCommand::ToStep(0));
    window.let_it_think();
    let report = window.controller.tree_checker().unwrap().report().unwrap().clone();
    assert!(report.is_complete && report.checked == 7 && !report.refutations.is_empty());
    window.send(StudyCommand::Turn(club::Turn::MIRROR));
    assert_eq!(window.controller.tree_checker().unwrap().report(), None);
}

#[test]
fn a_study_keeps_to_the_opening_rule_and_ranks_the_fifth_moves() {
    let mut window = Window::without_storage();
    new_study(&mut window, club::Opening::Rif);
    for cell in cells("h8 h9 j10 i9 g7") {
        window.send(PlayCommand::Place(cell));
    }
    assert_eq!(window.history(), "h8 h9 j10 take:o i9 offer:g7");
    window.send(StudyCommand::Analyse(Some(AnalysisTool::Lines)));
    window.wait_until(|controller| {
        matches!(controller.analysis(), Some(Analysis::Advice(Advice::Offer(fifths))) if fifths.ranked.lines.len() > 10)
    });
}

#[test]
fn a_batch_of_reviews_is_stored_for_the_next_batch_and_for_the_game_itself() {
    let home = tempdir().unwrap();
    let file = home.path().join("club.txt");
    std::fs::write(&file, "h8 a1 i8 a3 j8 a5 k8 a7 l8\nh8 o1 h9 o3 h10 o5 h11 o7 h12").unwrap();
    let mut window = Window::open(home.path());
    window.send(ModeCommand::Explore);
    window.library(LibraryCommand::Import(vec![file]));
    window.wait_until(|controller| !controller.archive().is_changing());
    window.wait_until(|controller| {
        let results = controller.archive().results().and_then(Result::ok);
        controller.archive().is_current() && results.is_some_and(|results| results.games.len() == 2)
    });
    window.send(LibraryCommand::ReviewFound);
    window.send(LibraryCommand::KeepReviewing(false));
    window.send(LibraryCommand::KeepReviewing(true));
    window.wait_until(|controller| !controller.batch_review().unwrap().is_running());
    let games = window.controller.batch_review().unwrap().reviewed.clone();
    assert!(games.len() == 2 && games.iter().all(|game| game.losing_move.is_some()));

    window.send(LibraryCommand::OpenReviewed(games[1].id));
    let file = Folders::new(home.path(), home.path()).for_store().analysis();
    assert!(stored_analysis::AnalysisStore::at(file).review(window.game()).is_some());
    window.let_it_think();
    let review = window.controller.review().unwrap();
    let losing = review.losing.map(|index| review.remarks[index].number);
    assert_eq!(losing, games[1].losing_move.as_ref().map(|&(number, _)| number));
}
