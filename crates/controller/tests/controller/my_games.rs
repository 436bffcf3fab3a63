//! Every game has one home, and nothing that takes its place loses it.

use bondesjakk_core::Mark;
use controller::*;
use store::{GameFilter, Whose};
use table::*;
use tempfile::tempdir;

use crate::window::{WIN, Window};

/// The ways in which another game comes on the table.
fn departures(home: &std::path::Path) -> [Command; 3] {
    let path = home.join("other.sgf");
    std::fs::write(&path, "(;B[aa])").unwrap();
    [
        PlayCommand::New(Box::default()).into(),
        FileCommand::Open(Some(path)).into(),
        FileCommand::Paste("o1 o2".into()).into(),
    ]
}

#[test]
fn another_game_asks_nothing_and_the_unfinished_ones_come_first_with_whose_turn_it_is() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for (moves, departure) in ["h8", "h8 i9", WIN].into_iter().zip(departures(home.path())) {
        window.send(PlayCommand::New(Box::default()));
        window.play(moves);
        window.send(departure);
        assert_eq!(window.ui.questions, []);
    }
    let mut window = window.restart(home.path());
    let page = window.page(Whose::Guest);
    let listed: Vec<_> = page
        .games
        .iter()
        .map(|game| (game.summary.number, game.summary.moves, game.summary.to_act))
        .collect();
    // The pasted game is in no file, so it is kept. The file that was only looked at is not.
    assert_eq!(listed, [(4, 2, Some(0)), (2, 2, Some(0)), (1, 1, Some(1)), (3, 9, None)]);
    window.library(LibraryCommand::Open(page.games[2].summary.key));
    assert_eq!(window.history(), "h8");
}

#[test]
fn a_position_in_the_editor_outlasts_whatever_takes_its_place() {
    for way_out in 0..4 {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        window.send(ModeCommand::Edit);
        window.play("a1 a2 a3");
        let key = window.key();
        window.send(
            departures(home.path()).get(way_out).cloned().unwrap_or(ModeCommand::BackToGame.into()),
        );
        let mut window = window.restart(home.path());
        assert_eq!(window.controller.mode(), ModeKind::Play);
        assert!(
            window
                .page(Whose::Guest)
                .games
                .iter()
                .any(|game| game.summary.key == key && game.summary.is_set_up)
        );
        window.library(LibraryCommand::Open(key));
        assert_eq!(
            (window.controller.mode(), window.game().position().board().cells_of(Mark::X).len()),
            (ModeKind::Edit, 3)
        );
    }
}

#[test]
fn a_position_that_is_played_from_becomes_one_game() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.send(ModeCommand::Edit);
    window.play("a1 a2");
    window.send(ModeCommand::PlayFromHere);
    let mut window = window.restart(home.path());
    let [game] = &window.page(Whose::Guest).games[..] else { panic!() };
    assert_eq!(
        (
            game.summary.is_set_up,
            window.controller.mode(),
            window.game().position().board().board().len()
        ),
        (false, ModeKind::Play, 2)
    );
}

#[test]
fn a_game_that_is_tried_again_outlasts_whatever_takes_its_place() {
    for way_out in 0..3 {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        window.play(WIN);
        window.send(StudyCommand::Begin);
        window.send(GoCommand::ToMove(6));
        window.send(StudyCommand::TryAgain);
        window.play("g8 k8");
        let key = window.key();
        window.send(departures(home.path())[way_out].clone());
        let page = window.page(Whose::Guest);
        let listed = &page.games.iter().find(|game| game.summary.key == key).unwrap().summary;
        assert_eq!((listed.is_under_way(), listed.to_act), (true, Some(1)));
        window.library(LibraryCommand::Open(key));
        assert_eq!(
            (window.history().as_str(), window.main_line().as_str()),
            ("h8 a1 i8 a2 j8 g8 k8", WIN)
        );

        window.library(LibraryCommand::EndRetry(key));
        let window = window.restart(home.path());
        assert_eq!((window.history().as_str(), window.game().record().len()), (WIN, 11));
    }
}

/// Guards against: it came back unfinished, at the move that was shown.
#[test]
fn a_game_that_is_left_during_a_review_comes_back_where_play_stood() {
    for moves in [WIN, "h8 a1 i8 a2"] {
        let home = tempdir().unwrap();
        let mut window = Window::open(home.path());
        window.play(moves);
        window.send(StudyCommand::Review);
        window.send(GoCommand::ToMove(2));
        window.quit();
        assert_eq!(Window::open(home.path()).history(), moves);
    }
}

#[test]
fn a_deleted_game_leaves_the_table_and_can_be_brought_back() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    let key = window.key();
    window.library(LibraryCommand::DeleteGame(key));
    let mut window = window.restart(home.path());
    let page = window.page(Whose::Guest);
    assert_eq!((window.ply(), page.count, page.deleted_count, page.scores.len()), (0, 0, 1, 0));
    window.library(LibraryCommand::List(Some(Listing {
        filter: GameFilter::Deleted,
        ..page.listing
    })));
    assert_eq!(window.controller.game_page().unwrap().games[0].summary.key, key);

    window.library(LibraryCommand::RestoreGame(key));
    window.library(LibraryCommand::Open(key));
    assert_eq!((window.history().as_str(), window.page(Whose::Guest).scores.len()), (WIN, 1));
}

#[test]
fn deleted_lines_come_back_in_their_places_with_their_comments() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9 j10");
    window.send(StudyCommand::Comment("main".into()));
    window.send(StudyCommand::Begin);
    window.send(GoCommand::ToMove(1));
    window.play("a1 a2");
    let text = |window: &mut Window| {
        window.send(GoCommand::ToStep(0));
        save_file::export(window.controller.table(), bondesjakk_formats::Export::Sgf).unwrap().0
    };
    let before = text(&mut window);
    for moves in ["h8 i9", "h8"] {
        window.send(GoCommand::ToStep(0));
        window.play(moves);
        window.send(StudyCommand::DeleteLine);
    }
    assert!(window.controller.has_just_deleted_line() && window.game().record().is_empty());
    window.send(StudyCommand::RestoreLine);
    window.send(StudyCommand::RestoreLine);
    assert!(!window.controller.permits(Intent::RestoreLine));
    assert_eq!(text(&mut window.restart(home.path())), before);
}

#[test]
fn opening_the_same_file_again_does_not_list_it_twice() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    let path = window.save_as(home.path().join("a.bondesjakk"));
    window.send(PlayCommand::New(Box::default()));
    window.send(FileCommand::Open(Some(path.clone())));
    window.play("i9");
    assert_eq!(window.page(Whose::Guest).count, 1);
    // Now the file lacks a move, so both versions stay.
    assert!(window.send(FileCommand::Open(Some(path))).contains(&Event::KeptInMyGames));
    assert_eq!((window.ply(), window.page(Whose::Guest).count), (1, 2));
}

#[test]
fn a_rematch_that_comes_at_once_asks_nothing_and_the_game_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    window.send(PlayCommand::Rematch);
    window.settle();
    assert_eq!((window.ply(), &window.ui.questions[..]), (0, &[][..]));
    let page = window.page(Whose::Guest);
    assert_eq!(page.games[0].table.as_ref().unwrap().ending(), Some(Ending::Winner(0)));
}

#[test]
fn a_game_is_kept_once_through_undo_other_endings_comments_and_restarts() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for command in [
        Command::Play(PlayCommand::Type(WIN.into())),
        Command::Go(GoCommand::Undo),
        Command::Play(PlayCommand::Type("o15 a5".into())),
        Command::Study(StudyCommand::Begin),
        Command::Study(StudyCommand::Comment("nesten".into())),
    ] {
        window.send(command);
        window.settle();
    }
    drop(window);
    let mut window = Window::open(home.path());
    let page = window.page(Whose::Everybody);
    let wins: Vec<_> = page.scores[0].players.iter().map(|(_, wins)| *wins).collect();
    assert_eq!((page.count, wins), (1, vec![1, 0]));
    let kept = save_file::encode(page.games[0].table.as_ref().unwrap()).unwrap();
    assert!(kept.contains("nesten") && kept.contains("o15"));
}

#[test]
fn a_listed_game_is_saved_as_a_file_while_the_open_game_stays() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    let key = window.page(Whose::Guest).games[0].summary.key;
    window.send(PlayCommand::Rematch);
    window.play("c3");
    window.settle();
    window.library(LibraryCommand::SaveAs(key));
    window.answer(Answer::File { path: home.path().join("kopi"), may_replace: false });
    window.settle();
    assert_eq!(
        save_file::load(&home.path().join("kopi.bondesjakk")).unwrap().game().board_moves(),
        9
    );
    assert_eq!((window.ply(), window.controller.path()), (1, None));

    window.library(LibraryCommand::Open(key));
    assert_eq!(window.ply(), 9);
}
