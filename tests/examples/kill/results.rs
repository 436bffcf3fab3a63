//! The last move: no game is lost or listed twice, and none has a result without its rating.

use std::path::Path;

use controller::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use store::{GameFilter, Whose};
use table::*;

use crate::victim::{USUAL_LIFE, run_and_kill, settle, sound_store, start, was_cut_short};

/// Gives up one rated game after another, and prints how many ratings it has been told of.
pub fn finish_games(home: &Path) -> ! {
    let ui = &mut Recorder::default();
    let mut controller = start(home, ui);
    // The computer's reply is not waited for.
    controller.hold(true);
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    let table = Table::new(Game::five(Default::default()), [Player::new(1, "Ann"), computer]);
    loop {
        println!("{}", ui.events.iter().filter(|event| matches!(event, Event::Rated(_))).count());
        controller.handle(PlayCommand::New(table.clone().into()), ui);
        controller.handle(PlayCommand::Type("h8".into()), ui);
        controller.handle(PlayCommand::Resign, ui);
        settle(&mut controller, ui);
    }
}

pub fn kill(folder: &Path, kills: usize) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let (home, mut rng) = (home.path(), ChaCha8Rng::seed_from_u64(2));
    let ann = sound_store(home).add_person("Ann", &store::Avatar::initial(0)).unwrap();

    let (mut finished_before, mut listed_before, mut cut_short) = (0, 0, 0);
    for _ in 0..kills {
        let told = run_and_kill(home, "finish", USUAL_LIFE, &mut rng);
        cut_short += usize::from(was_cut_short(home, "games.sqlite"));
        let store = sound_store(home);
        let games = store.games(Whose::Person(ann), GameFilter::Kept, 0, u32::MAX).unwrap();
        let finished = games.iter().filter(|game| game.is_finished).count();
        let scored: u32 = store
            .rivalries(Whose::Person(ann))
            .unwrap()
            .iter()
            .flat_map(|score| &score.players)
            .map(|(_, wins)| wins)
            .sum();
        let rated = store.all_progress().unwrap()[&Some(ann)].rating().games;
        assert_eq!([rated, scored], [finished as u32; 2], "every result has its rating");
        assert!(finished - finished_before >= told, "a rating that was shown is gone");
        assert!(
            games.len() - listed_before <= finished - finished_before + 1,
            "only the last game may lack its end"
        );
        (finished_before, listed_before) = (finished, games.len());
    }
    println!(
        "results: {kills} kills, {cut_short} in a transaction; {finished_before} games finished, each with its rating"
    );
}
