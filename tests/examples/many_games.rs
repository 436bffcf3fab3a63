//! Fills a store with finished games, for measuring.
//! Usage: many_games DATA_FOLDER GAMES

use controller::Folders;
use store::{Entry, Facts, OpenEntry, Standing, Store, Update};
use table::{Game, Player, Table};
use whole_app_tests::long_game;

fn main() {
    let [folder, games] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        panic!("usage: many_games DATA_FOLDER GAMES")
    };
    let folders = Folders::new(folder.as_ref(), folder.as_ref()).for_store();
    let mut store = Store::open(&folders, &mut Vec::new()).unwrap();
    let window = store.claim_window().unwrap();
    for number in 0..games.parse().unwrap() {
        let players = [Player::new(1, "Ann"), Player::new(2, &format!("Friend {}", number % 20))];
        let mut table =
            Table::new(Game::from_marks(&long_game(15, 20 + number % 40, 15, 1)), players);
        table.play(&club::Move::Resign(bondesjakk_core::Mark::O).into(), false).unwrap();
        let facts = Facts::of_new(&table);
        let mut entry = OpenEntry::new(Entry::new(table, facts.clone()));
        entry.record(Update { facts, ended_as: Some(Standing::Unrated), ..Update::default() });
        store.write_entry(&mut entry, Some((&window, store::Layer::Game))).unwrap();
    }
}
