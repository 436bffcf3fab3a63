//! Two windows with the same game open.

use controller::*;
use store::Whose;
use table::*;
use tempfile::{TempDir, tempdir};

use crate::window::{WIN, Window};

fn both_at(moves: &str) -> (TempDir, Window, Window) {
    let home = tempdir().unwrap();
    let (mut first, mut second) = (Window::open(home.path()), Window::open(home.path()));
    first.play(moves);
    second.library(LibraryCommand::Open(first.key()));
    (home, first, second)
}

/// Neither window hears of the other before both have acted.
fn at_once(first: &mut Window, second: &mut Window, commands: [Vec<Command>; 2]) {
    for (window, commands) in [&mut *first, &mut *second].into_iter().zip(commands) {
        commands.into_iter().for_each(|command| window.controller.handle(command, &mut window.ui));
    }
    first.flush();
    second.flush();
    first.refresh();
    second.refresh();
}

fn comment_at(moves: usize, text: &str) -> Vec<Command> {
    vec![
        StudyCommand::Begin.into(),
        GoCommand::ToMove(moves).into(),
        StudyCommand::Comment(text.into()).into(),
    ]
}

/// Guards against: one of the comments vanished.
#[test]
fn both_comments_stay_also_on_the_same_move() {
    for places in [[2, 5], [3, 3]] {
        let (home, mut first, mut second) = both_at(WIN);
        at_once(
            &mut first,
            &mut second,
            [comment_at(places[0], "first"), comment_at(places[1], "second")],
        );
        assert_eq!([first.ply(), second.ply()], places, "each stays where it was");
        let mut third = Window::open(home.path());
        let [stored] = &third.page(Whose::Guest).games[..] else { panic!() };
        for table in
            [first.controller.table(), second.controller.table(), stored.table.as_ref().unwrap()]
        {
            let text = save_file::encode(table).unwrap();
            assert_eq!(
                [text.matches("first").count(), text.matches("second").count()],
                [1, 1],
                "{text}"
            );
        }
    }
}

#[test]
fn different_moves_become_variations_of_one_game() {
    let (_home, mut first, mut second) = both_at("h8");
    at_once(
        &mut first,
        &mut second,
        ["a1", "o15"].map(|square| vec![PlayCommand::Type(square.into()).into()]),
    );
    assert_eq!([first.game().record().len(), second.game().record().len()], [3, 3]);
    assert_eq!(first.page(Whose::Guest).count, 1);
}

#[test]
fn a_window_follows_the_others_moves_and_leaves_the_computers_reply_to_it() {
    let (_home, mut first, mut second) = both_at("h8 i9");
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    first.send(PlayCommand::Seat(vec![Player::new(1, ""), computer]));
    first.controller.hold(true);
    first.play("a1");
    second.poll_until(|window| window.ply() == 3);
    assert!(!second.controller.is_thinking());
    first.controller.hold(false);
    first.settle();
    second.poll_until(|window| window.history() == first.history());
    assert_eq!(second.game().record().len(), 4);
}

#[test]
fn versions_that_cannot_be_joined_stay_as_two_games() {
    let (_home, mut first, mut second) = both_at("h8 i9");
    at_once(
        &mut first,
        &mut second,
        [vec![StudyCommand::SetRule(bondesjakk_core::Rule::Renju).into()], comment_at(1, "kept")],
    );
    let texts: Vec<_> = first
        .page(Whose::Guest)
        .games
        .iter()
        .map(|game| save_file::encode(game.table.as_ref().unwrap()).unwrap())
        .collect();
    assert!(
        ["kept", "Renju"].iter().all(|word| texts.iter().any(|text| text.contains(word))),
        "{texts:?}"
    );
}

#[test]
fn each_window_comes_back_with_its_own_game() {
    let home = tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Window::open(home.path()));
    windows[0].play("a1");
    windows[1].play("b2 b3");
    drop(windows);
    let mut games = [(); 2].map(|()| Window::open(home.path())).map(|window| window.history());
    games.sort();
    assert_eq!(games, ["a1", "b2 b3"]);
}
