//! Profiles, and the games that are kept.

use ::library::Whose;
use controller::*;
use table::*;
use tempfile::tempdir;

use crate::window::Window;

pub const WIN: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn names(table: &Table) -> Vec<&str> {
    table.players().iter().map(|player| player.name.as_str()).collect()
}

fn rated_games(window: &Window) -> u32 {
    window.controller.settings().progress.rating().games
}

#[test]
fn nothing_is_created_before_there_is_something_to_keep() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    assert_eq!(window.shelf(Whose::Everybody).count, 0);
    assert!(!home.path().join("library.sqlite").exists());
}

#[test]
fn a_rematch_that_comes_at_once_asks_nothing_and_the_game_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    window.send(PlayCommand::Rematch);
    window.settle();
    assert_eq!((window.ply(), &window.ui.questions[..]), (0, &[][..]));
    let shelf = window.shelf(Whose::Guest);
    assert_eq!(shelf.games[0].table.as_ref().unwrap().ending(), Some(Ending::Winner(0)));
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
    assert!(!window.controller.has_unsaved_changes());
    let shelf = window.shelf(Whose::Everybody);
    let wins: Vec<_> = shelf.scores[0].players.iter().map(|(_, wins)| *wins).collect();
    assert_eq!((shelf.count, wins), (1, vec![1, 0]));
    let kept = save_file::encode(shelf.games[0].table.as_ref().unwrap()).unwrap();
    assert!(kept.contains("nesten") && kept.contains("o15"));
}

#[test]
fn a_kept_game_that_loses_its_ending_is_unsaved_and_the_library_keeps_the_whole() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    window.settle();
    window.send(StudyCommand::DeleteLine);
    window.settle();
    assert!(window.controller.has_unsaved_changes());
    assert_eq!(window.shelf(Whose::Guest).games[0].table.as_ref().unwrap().game().board_moves(), 9);
}

#[test]
fn a_deleted_game_does_not_come_back_with_a_comment() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    let key = window.shelf(Whose::Guest).games[0].key;
    window.library(LibraryCommand::DeleteGame(key));
    window.send(StudyCommand::Comment("borte".into()));
    assert_eq!(window.shelf(Whose::Guest).count, 0);
    assert!(window.controller.has_unsaved_changes());
}

#[test]
fn a_shelved_game_is_saved_as_a_file_while_the_open_game_stays() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(WIN);
    let key = window.shelf(Whose::Guest).games[0].key;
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
    assert_eq!(window.ui.questions, [Question::SaveFirst]);
    window.answer(Answer::No);
    assert_eq!(window.ply(), 9);
}

#[test]
fn the_first_profile_takes_over_and_each_has_its_own_rating() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.lose_rated_game("");
    window.send(Setting::Achieved(Achievement::Solved(7)));
    let guests = window.controller.settings().progress.clone();
    let ann = window.add_person("Ann");
    assert_eq!(window.controller.settings().progress, guests);
    assert_eq!(window.shelf(Whose::Person(ann)).ratings, [guests.rating().points]);

    let bob = window.add_person("Bob");
    assert_eq!(rated_games(&window), 0);
    window.lose_rated_game("ann");
    window.lose_rated_game("");
    window.lose_rated_game("a visitor");
    drop(window);

    let mut window = Window::open(home.path());
    let household = window.controller.household();
    assert_eq!([ann, bob].map(|person| household.rating_of(person).games), [2, 1]);
    assert_eq!(household.chosen().unwrap().name, "Bob");
    window.library(LibraryCommand::Choose(None));
    assert_eq!(rated_games(&window), 1);
}

#[test]
fn a_profile_takes_a_seat_and_its_new_name_shows_in_old_games() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let ann = window.add_person("Ann");
    window.add_person("Bob");
    assert_eq!(names(window.controller.table()), ["Bob", ""]);
    window.library(LibraryCommand::Choose(Some(ann)));
    window.play(WIN);
    window.library(LibraryCommand::ChangePerson { id: ann, name: "Åse".into(), colour: 1 });
    assert_eq!(names(window.controller.table()), ["Åse", ""]);
    assert_eq!(
        names(window.shelf(Whose::Person(ann)).games[0].table.as_ref().unwrap()),
        ["Åse", ""]
    );

    window.library(LibraryCommand::DeletePerson(ann));
    assert!(window.controller.household().chosen().is_none());
    assert_eq!(names(window.shelf(Whose::Everybody).games[0].table.as_ref().unwrap()), ["Åse", ""]);
}

#[test]
fn two_windows_add_to_one_profile_and_see_each_other() {
    let home = tempdir().unwrap();
    let mut first = Window::open(home.path());
    let mut second = Window::open(home.path());
    let ann = first.add_person("Ann");
    second.wait_until(|controller| !controller.household().people().is_empty());
    second.library(LibraryCommand::Choose(Some(ann)));
    for _ in 0..2 {
        first.lose_rated_game("");
        second.lose_rated_game("");
    }
    assert_eq!(names(Window::open(home.path()).controller.table()), ["Ann", ""]);
    first.wait_until(|controller| controller.settings().progress.rating().games == 4);
    assert_eq!(first.shelf(Whose::Person(ann)).count, 4);
}
