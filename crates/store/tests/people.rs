//! Profiles, and whose games and ratings are whose.

use store::*;
use table::{AllowedSeats, Branching, Change, Control, Game, Player, Reading, Table};

const X_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const O_WINS: &str = "a9 h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn play(store: &mut Store, players: [Player; 2], moves: &str) -> Written {
    let table = Table::new(Game::five(Default::default()), players);
    let act = table.game().read_typed(moves, Reading::AsPlayer).unwrap();
    let played = table.rehearse(&act, &AllowedSeats::All, Branching::Replaces).unwrap();
    let mut entry = OpenEntry::new(Entry::new(table, Facts::default()));
    entry.record(Update {
        changes: vec![Change::Played(played)],
        facts: Facts { is_listed: true, ..Facts::default() },
        ended_as: Some(Standing::Rateable),
        ..Update::default()
    });
    store.write_entry(&mut entry, None).unwrap()
}

fn named(names: [&str; 2]) -> [Player; 2] {
    [Player::new(1, names[0]), Player::new(2, names[1])]
}

fn scores(store: &Store, whose: Whose) -> Vec<(String, u32)> {
    let players = store.rivalries(whose).unwrap().into_iter().flat_map(|rivalry| rivalry.players);
    players.map(|(player, wins)| (player.unwrap().name, wins)).collect()
}

#[test]
fn only_the_first_person_takes_over_what_the_guest_had() {
    let mut store = Store::in_memory().unwrap();
    let computer = Player { control: Control::Computer(2), ..Player::new(2, "") };
    let rating = play(&mut store, [Player::new(1, ""), computer], X_WINS).rating.unwrap();
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| store.add_person(name, &store::Avatar::initial(1)).unwrap());
    let progress = store.all_progress().unwrap();
    assert_eq!(
        [Some(ann), Some(bob), None].map(|person| progress[&person].rating().games),
        [1, 0, 0]
    );
    assert_eq!(store.ratings(Some(ann)), Ok(vec![rating.points]));
    let counts = [Whose::Person(ann), Whose::Person(bob), Whose::Guest]
        .map(|whose| store.count_games(whose, GameFilter::Kept).unwrap());
    assert_eq!(counts, [1, 0, 0]);
}

#[test]
fn a_name_stays_text_and_is_had_by_one() {
    let mut store = Store::in_memory().unwrap();
    let odd = "Å'); DROP TABLE people;--";
    let id = store.add_person(odd, &store::Avatar::initial(0)).unwrap();
    assert_eq!(
        store.add_person(&format!(" {} ", odd.to_lowercase()), &store::Avatar::initial(0)),
        Err(StoreError::NameTaken)
    );
    assert_eq!(store.add_person(" ", &store::Avatar::initial(0)), Err(StoreError::BadName));
    assert_eq!(
        store.change_person(id, &"å".repeat(MAX_NAME_CHARS + 1), &store::Avatar::initial(0)),
        Err(StoreError::BadName)
    );
    assert_eq!(store.people().unwrap()[0].name, odd);
}

#[test]
fn the_score_follows_a_person_through_seats_and_names() {
    let mut store = Store::in_memory().unwrap();
    play(&mut store, named(["åse", "Bob"]), X_WINS);
    let aase = store.add_person("Åse", &store::Avatar::initial(0)).unwrap();
    play(&mut store, named(["Bob", "ÅSE"]), O_WINS);
    store.change_person(aase, "Mor", &store::Avatar::initial(3)).unwrap();
    play(&mut store, named(["Bob", "Mor"]), X_WINS);
    assert_eq!(scores(&store, Whose::Person(aase)), [("Mor".into(), 2), ("Bob".into(), 1)]);

    store.delete_person(aase).unwrap();
    assert_eq!(scores(&store, Whose::Everybody), [("Bob".into(), 1), ("Mor".into(), 2)]);
}

#[test]
fn an_avatar_is_kept_and_one_that_makes_no_sense_gives_the_initial() {
    let home = tempfile::tempdir().unwrap();
    let folders = StoreFolders { data: home.path().into(), settings: home.path().join("none") };
    let mut store = Store::open(&folders, &mut Vec::new()).unwrap();
    let avatar = |face| Avatar { colour: 2, face };
    let stored = |store: &Store| store.people().unwrap().remove(0).avatar;
    let goat = avatar(Face::Animal(coach::farm::Animal::Goat));
    let id = store.add_person("Ann", &goat).unwrap();
    assert_eq!(stored(&store), goat);
    let largest = Picture::new(&[7; MAX_PICTURE_BYTES]).unwrap();
    for next in [avatar(Face::Picture(largest)), goat, avatar(Face::Initial)] {
        store.change_person(id, "Ann", &next).unwrap();
        assert_eq!(stored(&store), next);
    }
    assert_eq!(Picture::new(&[7; MAX_PICTURE_BYTES + 1]), None);

    let file = rusqlite::Connection::open(folders.store()).unwrap();
    for damage in ["animal = 9", "animal = 'cow'", "picture = 'text'", "picture = zeroblob(200000)"]
    {
        file.execute(&format!("UPDATE people SET {damage}"), []).unwrap();
        assert_eq!(stored(&store), avatar(Face::Initial), "{damage}");
    }
}
