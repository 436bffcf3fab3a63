//! Merging into a tree, signs, and drills.

use bondesjakk_core::{Mark, NodeId};
use controller::*;
use game_record::Sign;
use save_file::MergeFailure;
use store::{DrilledLine, Learning};
use table::MergeError;
use tempfile::tempdir;

use crate::window::Window;

const REPERTOIRE: &str = r#"Bondesjakk(
    version: 2,
    game: FiveInARow(size: Square(15), rule: Renju, length: 5),
    players: [(name: "", number: 1), (name: "", number: 2)],
    opening: Taraguchi10,
    moves: ["h8 free h9 [g7 g9] i10 g8 [j9 i9] i8"],
    comments: {6: "The usual third."},
    current: 0,
)"#;

fn with_repertoire(home: &std::path::Path) -> Window {
    let file = home.join("repertoire.bondesjakk");
    std::fs::write(&file, REPERTOIRE).unwrap();
    Window::start(Some(home), Some(&file))
}

/// Each line to its end, as a file spells it.
fn lines(window: &Window) -> Vec<String> {
    let game = window.controller.game_table().game();
    let record = game.club_game().unwrap().record();
    let ends = record.positions().filter(|&id| !game.has_continuation(id));
    ends.map(|id| game.words_of(&game.moves_to(id)).join(" ")).collect()
}

#[test]
fn a_repertoire_opens_for_study_and_its_main_move_is_the_right_guess() {
    let home = tempdir().unwrap();
    let mut window = with_repertoire(home.path());
    assert_eq!(window.controller.mode(), ModeKind::Study);
    window = window.restart(home.path());
    assert_eq!(window.controller.mode(), ModeKind::Study);
    window.send(ModeCommand::Guess(Mark::X));
    ["h8", "i10", "i8"].iter().for_each(|square| _ = window.play(square));
    assert_eq!(window.controller.guessing().unwrap().score(), (3, 3));
}

#[test]
fn a_pasted_line_joins_the_tree_by_its_own_choices_and_can_be_taken_out_again() {
    let home = tempdir().unwrap();
    let mut window = with_repertoire(home.path());
    let before = lines(&window);
    window.send(FileCommand::Paste("h8 h9 i10 a1 b2".into()));
    assert_eq!(lines(&window).len(), before.len() + 1);
    assert_eq!(window.history(), "h8 free h9 i10 a1 b2");
    assert_eq!(window.main_line(), "h8 free h9 i10 g8 i8");

    window.send(StudyCommand::UndoMerge);
    assert_eq!(lines(&window), before);
    assert_eq!(lines(&window.restart(home.path())), before);
}

#[test]
fn every_game_of_a_file_is_merged_with_its_notes_and_a_misfit_spoils_only_itself() {
    let home = tempdir().unwrap();
    let file = home.path().join("games.sgf");
    let games = "(;B[hh];W[hg];B[if]C[Also good.];W[kk])(;SZ[19];B[jj])(;B[hh];W[ii]BM[1])";
    std::fs::write(&file, games).unwrap();
    let mut window = with_repertoire(home.path());
    let events = window.send(FileCommand::Merge(Some(file.clone())));
    let Some(Event::Merged(summary)) = events.last() else { panic!("{events:?}") };
    assert_eq!((summary.report.new_moves, summary.report.annotated, summary.skipped), (2, 1, 1));
    assert_eq!(summary.first_skipped, Some(MergeFailure::Misfit(MergeError::OtherBoard)));

    let mut window = window.restart(home.path());
    let events = window.send(FileCommand::Merge(Some(file)));
    let Some(Event::Merged(again)) = events.last() else { panic!("{events:?}") };
    assert_eq!((again.report.new_moves, again.report.annotated), (0, 0));
    window.send(GoCommand::ToNode(NodeId::START));
    window.play("h8 h9 i10");
    assert_eq!(window.controller.table().game().comment(), Some("The usual third.\nAlso good."));
}

#[test]
fn a_drill_asks_in_every_line_and_takes_no_move_that_is_signed_as_bad() {
    let home = tempdir().unwrap();
    let mut window = with_repertoire(home.path());
    window.play("h8 h9 a1");
    window.send(StudyCommand::Sign(Some(Sign::Bad)));
    let mut window = window.restart(home.path());
    window.send(GoCommand::ToStep(0));
    window.send(ModeCommand::Drill(Mark::X));
    let stage = |window: &Window| window.controller.drill().unwrap().stage();

    window.play("h8");
    window.play("a1");
    assert!(matches!(stage(&window), DrillStage::Missed { .. }));
    // The position is the same in a mirror.
    window.play("g10");
    assert_eq!(window.controller.drill().unwrap().comment(), "The usual third.");
    window.play("i8");
    for (line, answer) in [("h8 free h9 i10 j9", "i9"), ("h8 free g7", "g9")] {
        assert_eq!(stage(&window), DrillStage::EndOfLine);
        window.send(ModeCommand::NextDrillLine);
        assert_eq!(window.history(), line);
        window.play(answer);
    }
    assert_eq!(
        (stage(&window), window.controller.drill().unwrap().score()),
        (DrillStage::Over, (4, 5))
    );

    let window = window.restart(home.path());
    let missed = window.controller.profiles().progress().missed_lines();
    assert_eq!(missed.due_on(today()), []);
    assert_eq!(missed.due_on(today() + 1)[0].moves, "h8 h9");
}

#[test]
fn a_move_that_was_missed_yesterday_comes_first_also_after_the_tree_is_turned() {
    let home = tempdir().unwrap();
    let mut window = with_repertoire(home.path());
    window.play("h8 g7");
    let position = club::Fingerprint::of(window.game().position().board()).key();
    let line = DrilledLine { position, moves: "h8 g7".into() };
    let folders = Folders::new(home.path(), home.path()).for_store();
    let mut store = store::Store::connect(&folders).unwrap();
    store.learn(None, Learning::MissedLine { line, day: today() - 1 }).unwrap();
    window.refresh();

    window.send(StudyCommand::Turn(club::Turn::MIRROR));
    window.send(GoCommand::ToStep(0));
    window.send(ModeCommand::Drill(Mark::X));
    assert!(window.controller.drill().unwrap().is_repeat());
    assert_eq!(window.history(), "h8 free i7");
    window.play("i9");
    let missed = window.controller.profiles().progress().missed_lines();
    assert_eq!([2, 3].map(|days| missed.due_on(today() + days).len()), [0, 1]);
}

#[test]
fn a_repertoire_comes_back_for_study_wherever_it_was_left() {
    let home = tempdir().unwrap();
    let mut window = with_repertoire(home.path());
    for (step, history) in [(4, "h8 free h9 i10"), (usize::MAX, "h8 free h9 i10 g8 i8")] {
        window.send(GoCommand::ToStep(step));
        window = window.restart(home.path());
        assert_eq!((window.controller.mode(), &*window.history()), (ModeKind::Study, history));
        let file = window.save_as(home.path().join(format!("{step}.bondesjakk")));
        assert_eq!(Window::start(None, Some(&file)).controller.mode(), ModeKind::Study);
    }
}
