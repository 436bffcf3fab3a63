//! Reviews are kept with their games.

use coach::review::ReviewKey;
use store::*;
use table::Table;

fn stored_game(store: &mut Store) -> GameKey {
    let mut entry = OpenEntry::new(Entry::new(Table::default(), Facts::default()));
    entry.record(Update::default());
    store.write_entry(&mut entry, None).unwrap();
    entry.key()
}

#[test]
fn a_game_keeps_its_latest_reviews_and_takes_them_along_when_it_goes() {
    let mut store = Store::in_memory().unwrap();
    let game = stored_game(&mut store);
    for key in 0..10 {
        store.keep_review(game, ReviewKey(key), "first").unwrap();
    }
    store.keep_review(game, ReviewKey(9), "second").unwrap();
    let found = |store: &Store, key| store.review(ReviewKey(key)).unwrap();
    assert_eq!(
        [1, 2, 9].map(|key| found(&store, key)),
        [None, Some("first".into()), Some("second".into())]
    );

    // The game is on no list and in no window.
    store.purge().unwrap();
    store.keep_review(game, ReviewKey(11), "too late").unwrap();
    assert_eq!([9, 11].map(|key| found(&store, key)), [None, None]);
}
