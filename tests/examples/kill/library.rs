//! The library: no game that was shown as left behind is lost, and none is kept or rated twice.

use std::path::Path;
use std::time::Duration;

use controller::*;
use library::{Library, Whose};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use table::*;

use crate::victim::{run_and_kill, start};

fn settle(controller: &mut Controller, ui: &mut Recorder) {
    while controller.is_busy() {
        std::thread::sleep(Duration::from_micros(200));
        controller.poll(ui);
    }
}

fn open(home: &Path, ui: &mut Recorder) -> Controller {
    let mut controller = start(home, ui);
    settle(&mut controller, ui);
    assert_eq!(controller.household().fault(), None);
    controller
}

/// Gives up one rated game after another, and prints how many it has left behind.
pub fn finish_games(home: &Path) -> ! {
    let ui = &mut Recorder::default();
    let mut controller = open(home, ui);
    // The computer's reply is not waited for.
    controller.hold(true);
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    let table = Table::new(Game::five(Default::default()), [Player::new(1, "Ann"), computer]);
    let mut left_behind = 0;
    loop {
        controller.handle(PlayCommand::New(table.clone().into()), ui);
        settle(&mut controller, ui);
        if ui.questions.pop().is_some() {
            assert_eq!(left_behind, 0, "only the game that a kill cut short may be unsaved");
            controller.handle(Answer::No, ui);
        }
        println!("{left_behind}");
        controller.handle(PlayCommand::Type("h8".into()), ui);
        controller.handle(PlayCommand::Resign, ui);
        left_behind += 1;
    }
}

pub fn kill(folder: &Path, kills: usize) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let (home, mut rng) = (home.path(), ChaCha8Rng::seed_from_u64(2));
    let ui = &mut Recorder::default();
    let mut first = open(home, ui);
    first.handle(LibraryCommand::AddPerson { name: "Ann".into(), colour: 0 }, ui);
    settle(&mut first, ui);
    let ann = first.household().chosen().unwrap().id;
    drop(first);

    let (mut games, mut rated, mut cut_short, mut unrated) = (0, 0, 0, 0);
    for _ in 0..kills {
        let left_behind = run_and_kill(home, "finish", &mut rng) as u32;
        cut_short += usize::from(home.join("library.sqlite-journal").exists());
        let rated_now = open(home, &mut Recorder::default()).household().rating_of(ann).games;
        let library = Library::open(&home.join("library.sqlite")).expect("a sound library");
        let games_now = library.count_games(Whose::Person(ann)).unwrap();
        let (new_games, new_ratings) = (games_now - games, rated_now - rated);
        assert!(
            (left_behind..=left_behind + 1).contains(&new_games),
            "{new_games} of {left_behind}"
        );
        assert!(
            new_ratings <= new_games && new_ratings + 1 >= left_behind,
            "{new_ratings} of {new_games}"
        );
        unrated += new_games - new_ratings;
        games = games_now;
        rated = rated_now;
    }
    println!("{kills} kills, {cut_short} transactions cut short, the library never damaged");
    println!("{games} games kept, none lost or kept twice; {unrated} lost their rating");
}
