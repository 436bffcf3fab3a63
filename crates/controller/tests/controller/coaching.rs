use bondesjakk_core::{Cell, Move, NodeId};
use bondesjakk_formats::{Export, Loss};
use coach::Puzzle;
use coach::learn::Topic;
use controller::*;
use table::*;
use tempfile::tempdir;

use crate::computer::seated;
use crate::window::Window;

fn main_line(window: &Window) -> Vec<Move> {
    window.controller.table().game().marks().unwrap().record().main_line().collect()
}

#[test]
fn a_review_stops_at_the_losing_move_and_keeps_missed_wins_as_puzzles() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 h9 i9 i8 j10 g10 f11 j7 k6 a1 k11 l12 g7");
    let played = main_line(&window);
    window.send(StudyCommand::Review);
    window.let_it_think();
    assert_eq!(window.ply(), window.controller.review().unwrap().losing.unwrap() + 1);
    window.send(StudyCommand::TryAgain);
    window.play("o15");
    assert_eq!((main_line(&window), window.controller.reviewed_ply()), (played, None));
    drop(window);
    assert!(!Window::open(home.path()).controller.profiles().progress().own_puzzles().is_empty());
}

fn best_move(window: &Window) -> Option<Cell> {
    Some(window.controller.analysis()?.lines()?.lines.first()?.moves[0])
}

#[test]
fn analysis_is_never_stale_and_stops_when_closed() {
    let mut window = Window::without_storage();
    window.play("a1 h8 a2 h9 a3 o1 a4 o3");
    window.send(StudyCommand::Analyse(Some(AnalysisTool::Lines)));
    window.let_it_think();
    assert_eq!(best_move(&window), Some(Cell::new(0, 4)));
    window.send(GoCommand::ToMove(2));
    assert!(best_move(&window).is_none() && window.controller.is_thinking());
    window.send(StudyCommand::End);
    assert!(window.controller.analysis().is_none() && !window.controller.is_thinking());
}

#[test]
fn variations_are_promoted_and_deleted_with_their_comments_in_place() {
    let mut window = Window::without_storage();
    window.play("h8 i9 j10");
    let first = main_line(&window);
    window.send(StudyCommand::Comment("kept".into()));
    window.send(StudyCommand::Begin);
    window.send(GoCommand::ToMove(1));
    window.play("a1 a2");
    assert_eq!(main_line(&window), first);
    window.send(StudyCommand::Promote);
    assert_eq!(main_line(&window)[1], Move::Place(Cell::new(0, 0)));
    window.send(GoCommand::Undo);
    window.send(StudyCommand::DeleteLine);
    let record = window.game().record();
    assert_eq!((main_line(&window), record.len(), window.ply()), (first, 3, 1));
    assert_eq!(record.comment(record.continuation(NodeId::START).last().unwrap()), Some("kept"));
}

#[test]
fn a_puzzle_takes_either_winning_move_and_refuses_a_slack_one() {
    let task = &Topic::OpenFour.tasks()[0];
    for (first, ends) in [("d6", ["c6", "h6"]), ("h6", ["d6", "i6"])] {
        let mut window = Window::without_storage();
        window.send(ModeCommand::Practise(task.clone().into()));
        window.play("a11");
        window.let_it_think();
        assert!(window.controller.mistake().is_some());
        window.play(first);
        window.let_it_think();
        ends.into_iter().for_each(|end| drop(window.play(end)));
        window.let_it_think();
        assert_eq!(window.controller.attempt().unwrap(), Attempt::Solved);
        assert!(
            window.controller.profiles().progress().has_done(task)
                && !window.controller.has_unsaved_changes()
        );
        assert!(!window.controller.profiles().progress().has_solved(&Puzzle::bundled()[0]));
    }
}

#[test]
fn only_a_game_without_help_is_rated() {
    for (help, games) in [
        (None, 1),
        (Some(Command::Play(PlayCommand::Hint)), 0),
        (Some(Command::Go(GoCommand::Undo)), 0),
    ] {
        let mut window =
            seated(Game::five(Default::default()), &[Control::Person, Control::Computer(1)]);
        window.play("h8");
        window.let_it_think();
        help.into_iter().for_each(|command| drop(window.send(command)));
        window.send(PlayCommand::Resign);
        window.flush();
        let rating = window.controller.profiles().progress().rating();
        let fell = rating.points < coach::Rating::default().points;
        assert_eq!((rating.games, fell), (games, games == 1));
    }
}

#[test]
fn a_file_of_many_games_asks_which_and_an_export_says_what_it_drops() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("two.sgf");
    std::fs::write(&path, "(;B[hh])(;PB[Kari];B[aa]C[hm];W[bb])").unwrap();
    let mut window = Window::start(None, Some(&path));
    assert!(
        matches!(&window.ui.questions[..], [Question::WhichGame(games)] if games.0.games.len() == 2)
    );
    window.answer(Answer::Game(1));
    assert_eq!((window.ply(), window.controller.path()), (2, None));
    window.send(FileCommand::Export(Export::Psq));
    let events =
        window.answer(Answer::File { path: folder.path().join("out"), may_replace: false });
    assert_eq!(
        events,
        [Event::Exported { path: folder.path().join("out.psq"), losses: vec![Loss::Comments] }]
    );
    assert!(matches!(
        &window.send(FileCommand::Paste("h8 h8".into()))[..],
        [Event::Problem(Problem::Paste(_))]
    ));
    assert!(
        matches!(&window.send(FileCommand::Copy(Export::Moves))[..], [Event::Copied { text, .. }] if text == "a15 b14")
    );
}

#[test]
fn grades_go_into_an_export_but_do_not_change_the_game() {
    let mut window = Window::without_storage();
    window.play("h8 a1 i8 a5 j8 o1 k8 o15 l8");
    window.send(StudyCommand::Review);
    window.let_it_think();
    let events = window.send(FileCommand::Copy(Export::Sgf));
    assert!(
        matches!(&events[..], [Event::Copied { text, .. }] if text.contains("BM[")),
        "{events:?}"
    );

    let record = window.controller.table().game().club_game().unwrap().record();
    assert!(record.positions().all(|id| record.sign(id).is_none()));
    assert!(record.positions().any(|id| window.controller.sign(id).is_some()));
}

#[test]
fn the_analysis_has_as_many_lines_as_asked_and_leaves_moves_out_for_one_position() {
    let mut window = Window::without_storage();
    window.play("h8 a1 i8 a3 j8 a5");
    window.controller.handle(Setting::AnalysisLines(2), &mut window.ui);
    window.send(StudyCommand::Analyse(Some(AnalysisTool::Lines)));
    window.let_it_think();
    assert_eq!(window.controller.analysis().unwrap().lines().unwrap().lines.len(), 2);

    window.controller.handle(Setting::AnalysisLines(1), &mut window.ui);
    window.controller.handle(StudyCommand::LeaveOut(Cell::new(6, 7)), &mut window.ui);
    window.let_it_think();
    assert_eq!(best_move(&window), Some(Cell::new(10, 7)));
    window.send(GoCommand::Undo);
    assert_eq!(window.controller.left_out(), []);
}

#[test]
fn a_solution_belongs_to_its_position() {
    let mut window = Window::without_storage();
    window.play("h8 a1 i8 a3 j8 a5");
    window.controller.handle(StudyCommand::Solve(true), &mut window.ui);
    window.let_it_think();
    let Some(Solving::Done(solution)) = window.controller.solving() else { panic!() };
    assert_eq!(solution.clone().line().unwrap().len(), 3);
    window.send(GoCommand::Undo);
    assert_eq!(window.controller.solving(), None);
}
