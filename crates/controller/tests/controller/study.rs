//! The explorer, guess-the-move, and the changes to a record that are not moves.

use std::time::Duration;

use bondesjakk_core::{Cell, Mark, Rule};
use club::Turn;
use controller::archive::Results;
use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::{WIN, Window};

fn study(window: &mut Window, command: StudyCommand) {
    window.controller.handle(command, &mut window.ui);
}

fn results(window: &mut Window) -> Results {
    window.settle();
    window.wait_until(|controller| controller.archive().is_current());
    window.controller.archive().results().unwrap().unwrap().clone()
}

#[test]
fn one_click_opens_a_found_game_turned_to_the_explored_position() {
    let home = tempdir().unwrap();
    let file = home.path().join("club.sgf");
    std::fs::write(&file, "(;RU[renju]PB[Kari]EV[NM];B[hh];W[hg];B[ig];W[aa])").unwrap();
    let mut window = Window::open(home.path());
    window.send(ModeCommand::Explore);
    window.library(LibraryCommand::Import(vec![file]));
    window.wait_until(|controller| !controller.archive().is_changing());
    window.play("h8 h7 i7");
    let found = results(&mut window);
    assert_eq!(found.findings.next[0].cell, Cell::new(0, 0));

    window.library(LibraryCommand::OpenFound(found.games[0].facts.id));
    assert_eq!((window.controller.mode(), &window.ui.questions[..]), (ModeKind::Study, &[][..]));
    assert_eq!(
        (window.history().as_str(), window.main_line().as_str()),
        ("h8 h7 i7", "h8 h7 i7 a1")
    );
    assert_eq!(window.controller.table().details()["event"], "NM");
    assert!(!window.controller.has_unsaved_changes());
}

#[test]
fn the_results_follow_another_windows_import_and_deletion_and_a_deleted_game_says_so() {
    let home = tempdir().unwrap();
    let file = home.path().join("club.sgf");
    std::fs::write(&file, "(;PB[Kari];B[hh];W[hg])").unwrap();
    let mut window = Window::open(home.path());
    window.send(ModeCommand::Explore);
    assert_eq!(results(&mut window).findings.tally.games, 0);
    let finds = |games| {
        move |controller: &Controller| {
            controller.archive().results().unwrap().unwrap().findings.tally.games == games
        }
    };

    let mut elsewhere = library::Library::open(&home.path().join("library.sqlite")).unwrap();
    library::import_files(&mut elsewhere, &[file], &Default::default(), |_| {}).unwrap();
    window.wait_until(finds(1));
    let game = results(&mut window).games[0].facts.clone();
    elsewhere.delete_collection(game.collection).unwrap();
    let events = window.send(LibraryCommand::OpenFound(game.id));
    assert!(events.contains(&Event::Library(LibraryEvent::GameGone)), "{events:?}");
    window.wait_until(finds(0));
}

#[test]
fn our_own_games_come_and_go_with_my_games_and_the_game_waits_beneath() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    window.settle();
    window.send(ModeCommand::Explore);
    window.send(GoCommand::ToMove(2));
    window.play("c3");
    assert_eq!(results(&mut window).findings.tally.games, 0);
    window.send(GoCommand::Undo);
    assert_eq!(results(&mut window).findings.tally.x, 1);

    window.send(ModeCommand::BackToGame);
    assert_eq!((window.history().as_str(), window.game().record().len()), (WIN, 9));

    let key = window.key();
    window.send(PlayCommand::New(Box::default()));
    window.send(ModeCommand::Explore);
    window.play("h8 a1");
    let found = results(&mut window).games[0].facts.id;
    window.library(LibraryCommand::OpenFound(found));
    assert_eq!(
        (window.key(), window.history().as_str()),
        (key, "h8 a1"),
        "it is the game itself, not a copy"
    );

    window.library(LibraryCommand::DeleteGame(key));
    window.send(ModeCommand::Explore);
    assert_eq!(results(&mut window).findings.tally.games, 0);
}

#[test]
fn explored_moves_become_a_variation_and_an_opening_a_game_of_its_own() {
    let mut window = Window::without_storage();
    window.play("h8 i9");
    window.send(ModeCommand::Explore);
    window.send(GoCommand::Undo);
    window.play("h9");
    window.send(ModeCommand::StudyExplored);
    assert_eq!((window.history().as_str(), window.main_line().as_str()), ("h8 h9", "h8 i9"));

    window.send(ModeCommand::Explore);
    window.send(ModeCommand::ExploreOpening(club::NamedOpening::ALL[3]));
    window.send(ModeCommand::StudyExplored);
    assert_eq!(window.ui.questions, [Question::SaveFirst]);
    window.answer(Answer::No);
    assert_eq!(
        (window.history().as_str(), window.controller.mode()),
        ("h8 h9 i9", ModeKind::Study)
    );
}

#[test]
fn guessing_shows_no_move_before_its_time_and_changes_nothing() {
    let mut window = Window::without_storage();
    window.play(WIN);
    window.send(ModeCommand::Guess(Mark::O));
    assert_eq!(window.controller.table().game().line_len(), 1);
    for guess in ["h8", "o15", "c3", "a3", "a4"] {
        window.play(guess);
    }
    let guessing = window.controller.guessing().unwrap();
    assert_eq!((guessing.score(), guessing.is_over()), ((3, 4), true));
    assert_eq!(window.history(), WIN);
    window.send(ModeCommand::BackToGame);
    assert_eq!(window.game().record().len(), 9);
}

#[test]
fn labels_details_the_rule_and_a_turn_are_saved_in_either_format() {
    let home = tempdir().unwrap();
    let mut window = Window::without_storage();
    window.play("h8 h9");
    let details = Details::from([
        ("event".into(), " NM ".into()),
        ("offers".into(), "h10".into()),
        ("round".into(), " ".into()),
    ]);
    study(&mut window, StudyCommand::Describe { names: ["Kari".into(), "Ola".into()], details });
    study(&mut window, StudyCommand::Label(Cell::new(0, 0), "A".into()));
    study(&mut window, StudyCommand::SetRule(Rule::Renju));
    study(&mut window, StudyCommand::Turn(Turn::CLOCKWISE));
    for name in ["a.sgf", "a.bondesjakk"] {
        assert!(window.controller.has_unsaved_changes());
        window.send(FileCommand::SaveAs(Some(home.path().join(name))));
        let (table, losses) = save_file::load_any(&home.path().join(name), 0).unwrap();
        let sgf = String::from_utf8(
            save_file::export(&table, bondesjakk_formats::Export::Sgf).unwrap().0,
        )
        .unwrap();
        assert!(
            sgf.ends_with("RU[renju]PB[Kari]PW[Ola]EV[NM]XD[offers:j8]\n;B[hh]\n;W[ih]LB[aa:A])\n"),
            "{sgf}"
        );
        assert_eq!(losses, []);
    }
}

/// Guards against: it opened for play, with its variations hidden.
#[test]
fn a_repertoire_opens_for_study_and_a_game_with_undone_moves_for_play() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.bondesjakk");
    let open = |rest: &str| {
        let text = format!(
            r#"Bondesjakk(version: 2, game: FiveInARow(size: Square(15), rule: Renju, length: 5),
            players: [(name: "", number: 1), (name: "", number: 2)], opening: Taraguchi10,
            moves: ["h8 free g8 f8 e8 g9 [i9 f10] f10 [h10] i7"], {rest})"#
        );
        std::fs::write(&path, text).unwrap();
        Window::start(None, Some(&path))
    };
    assert_eq!(open("").controller.mode(), ModeKind::Play);
    let mut window = open("current: 0");
    assert_eq!(window.controller.mode(), ModeKind::Study);
    window.send(ModeCommand::Guess(Mark::X));
    window.play("h8");
    window.play("f8");
    window.play("g9");
    let guess = window.controller.guessing().unwrap().latest().unwrap();
    assert!(guess.is_right && guess.played == Cell::new(6, 8), "{guess:?}");
}

/// Guards against: the line finished the game, and stopped its clocks for good.
#[test]
fn a_five_that_is_tried_in_a_study_does_not_end_a_game_with_a_clock() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let clock = TimeControl { initial: Duration::from_secs(600), increment: Duration::ZERO };
    let table = Table::default().with_rules(Default::default(), Some(clock));
    window.send(PlayCommand::New(table.into()));
    window.play("h8 a1");
    window.send(StudyCommand::Begin);
    let short_of_five = "h8 a1 i8 a3 j8 a5 k8 a7";
    assert!(window.play("i8 a3 j8 a5 k8 a7 l8").contains(&Event::EndingLeftOut));
    assert_eq!(window.history(), short_of_five);
    let pasted = window.send(FileCommand::Paste(format!("{short_of_five} g8")));
    assert!(pasted.contains(&Event::EndingLeftOut));

    let window = window.restart(home.path());
    assert!(!window.controller.table().is_finished());
    assert_eq!((&*window.main_line(), &*window.history()), (short_of_five, "h8 a1"));
}
