//! What earlier releases have stored, in `tests/saved`.

use std::fs;
use std::path::{Path, PathBuf};

use controller::*;
use store::{GameFilter, Store, StoreNotice, Whose};
use tempfile::{TempDir, tempdir};

use crate::window::Window;

pub fn saved(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saved").join(name)
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A home with all that a release has left: its settings, a window's autosave, a library and a hosted table.
fn old_home(version: &str) -> TempDir {
    let home = tempdir().unwrap();
    copy_folder(&saved(version).join("autosave"), &home.path().join("autosave/0123"));
    copy_folder(&saved("network-v1/host"), &home.path().join("network"));
    fs::copy(saved(version).join("settings.ron"), home.path().join("settings.ron")).unwrap();
    fs::copy(saved(&format!("library/{version}.sqlite")), home.path().join("library.sqlite"))
        .unwrap();
    home
}

/// All that the store has, as text.
fn contents(home: &Path) -> String {
    let (folders, notices) = (Folders::new(home, home).for_store(), &mut Vec::new());
    let store = Store::open(&folders, notices).unwrap();
    assert_eq!(*notices, []);
    let mut games = store.games(Whose::Everybody, GameFilter::Kept, 0, 100).unwrap();
    games.sort_by_key(|game| game.number);
    let texts =
        games.iter().map(|game| save_file::encode(&store.entry(game.key).unwrap().table).unwrap());
    let people =
        (store.people(), store.all_progress(), store.rivalries(Whose::Everybody), store.friends());
    format!("{people:?} {}", texts.collect::<String>())
}

#[test]
fn all_of_version_1_comes_along() {
    let home = old_home("v1");
    let mut window = Window::open(home.path());
    let autosaved = save_file::load(&saved("v1/autosave/game.bondesjakk")).unwrap();
    assert_eq!(save_file::encode(window.controller.table()), save_file::encode(&autosaved));
    assert_eq!(
        (window.controller.path(), window.controller.has_unsaved_changes()),
        (Some(Path::new("/spel/blå.bondesjakk")), true)
    );

    let profiles = window.controller.profiles();
    let guests = profiles.progress_of(None);
    assert_eq!(guests.rating(), coach::Rating { points: 812, games: 9 });
    assert!(guests.has_solved(&guests.own_puzzles()[0]));
    let kari = profiles.people().iter().find(|person| person.name == "Kari").unwrap().id;
    assert_eq!(profiles.progress_of(Some(kari)).rating().points, 767);
    let page = window.page(Whose::Person(kari));
    assert_eq!((page.count, page.scores.len(), &page.ratings[..]), (2, 2, &[767][..]));
    assert_eq!(
        window
            .page(Whose::Everybody)
            .games
            .iter()
            .filter(|game| game.summary.shared.is_some())
            .count(),
        1
    );
}

#[test]
fn version_2_comes_back_in_the_editor_with_the_game_beneath() {
    let home = old_home("v2");
    let mut window = Window::open(home.path());
    let edited = save_file::load(&saved("v2/autosave/edited.bondesjakk")).unwrap();
    assert_eq!(
        (window.controller.mode(), window.game().position()),
        (ModeKind::Edit, edited.game().club_game().unwrap().position())
    );
    assert_eq!(window.controller.profiles().progress_of(None).due_again(0).len(), 1);
    window.send(ModeCommand::BackToGame);
    assert_eq!(window.ply(), 2);
}

#[test]
fn the_guests_progress_leaves_the_settings_and_goes_whole_to_the_first_profile() {
    let home = tempdir().unwrap();
    fs::copy(saved("v1/settings.ron"), home.path().join("settings.ron")).unwrap();
    let mut window = Window::open(home.path());
    let guests = window.controller.profiles().progress().clone();
    window.add_person("Kari");
    let window = window.restart(home.path());
    let profiles = window.controller.profiles();
    assert_eq!(
        (profiles.progress(), guests.rating().points, profiles.progress_of(None).is_empty()),
        (&guests, 812, true)
    );
    assert!(!fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("progress"));
}

#[test]
fn old_files_that_outlast_the_commit_are_not_moved_in_twice() {
    for version in ["v1", "v2"] {
        let (home, killed) = (old_home(version), old_home(version));
        let migrated = contents(home.path());
        assert!(!home.path().join("autosave").exists() && !home.path().join("network").exists());
        fs::copy(home.path().join("games.sqlite"), killed.path().join("games.sqlite")).unwrap();
        assert_eq!(contents(killed.path()), migrated);
    }
}

#[test]
fn the_old_files_stay_while_the_store_cannot_be_written() {
    let home = old_home("v1");
    fs::create_dir(home.path().join("games.sqlite")).unwrap();
    let mut window = Window::open(home.path());
    assert!(window.controller.store_fault().is_some());
    // These write the settings and upgrade the library.
    window.send(Setting::Threats(false));
    window.send(ModeCommand::Explore);
    drop(window);
    fs::remove_dir(home.path().join("games.sqlite")).unwrap();
    assert_eq!(contents(home.path()), contents(old_home("v1").path()));
}

#[test]
fn a_file_that_cannot_be_read_is_named_once_and_left_in_place() {
    let home = old_home("v1");
    let path = home.path().join("autosave/0123/game.bondesjakk");
    fs::write(&path, "(version: 9").unwrap();
    let told = Event::Problem(Problem::StoreNotice(StoreNotice::NotMigrated(path.clone())));
    let was_told = [(); 2].map(|()| Window::open(home.path()).ui.events.contains(&told));
    assert_eq!((was_told, path.exists()), ([true, false], true));
}

#[test]
fn version_1_of_the_store_and_3_of_the_library_open_whole() {
    let home = tempdir().unwrap();
    fs::copy(saved("store/v1.sqlite"), home.path().join("games.sqlite")).unwrap();
    fs::copy(saved("library/v3.sqlite"), home.path().join("library.sqlite")).unwrap();
    let mut window = Window::open(home.path());
    assert_eq!(
        (window.controller.mode(), window.game().position().board().board().len()),
        (ModeKind::Edit, 4)
    );
    window.send(ModeCommand::BackToGame);

    // This game is nearly all in the journal, which has a step of each kind that five-in-a-row makes.
    let table = window.controller.table();
    assert_eq!((window.history().as_str(), window.main_line().as_str()), ("h8 h9 g7", "h8 h9 g7"));
    assert_eq!(
        (table.game().comment(), table.details()["event"].as_str(), table.game().tree_len()),
        (Some("Prøv denne"), "Julecup", 5)
    );
    assert_eq!((table.players()[0].name.as_str(), table.times()[0].as_secs() / 60), ("Åse", 11));

    let aase = window.controller.profiles().people()[0].id;
    let page = window.page(Whose::Person(aase));
    assert_eq!((page.ratings.len(), page.scores.len(), page.deleted_count), (1, 1, 1));
    window.send(OnlineCommand::ListFriends(true));
    assert_eq!((window.controller.friends().len(), window.controller.shared_games().len()), (1, 1));

    let library = library::Library::open(&home.path().join("library.sqlite")).unwrap();
    assert_eq!(
        Vec::from_iter(library.collections().unwrap().iter().map(|each| each.games)),
        [1, 1]
    );
}

#[test]
fn version_2_of_the_store_opens_whole() {
    use coach::farm::Animal;
    use store::{Face, Victory};

    let home = tempdir().unwrap();
    fs::copy(saved("store/v2.sqlite"), home.path().join("games.sqlite")).unwrap();
    let mut window = Window::open(home.path());
    assert_eq!(window.controller.table().handicap().map(|handicap| handicap.marks), Some(2));

    let profiles = window.controller.profiles();
    let [ola, aase] = profiles.people() else { panic!("{:?}", profiles.people()) };
    assert!(
        matches!(&ola.avatar.face, Face::Picture(jpeg) if jpeg.bytes().starts_with(b"\xff\xd8"))
    );
    assert_eq!(aase.avatar.face, Face::Animal(Animal::Lamb));
    let progress = profiles.progress_of(Some(aase.id));
    assert_eq!(progress.victory_over(Animal::Duck), Some(Victory::WithHelp));
    assert_eq!((progress.ladder().next_opponent(), progress.days_played()), (Animal::Lamb, 1));

    let page = window.page(Whose::Everybody);
    let won = page.games.iter().find(|game| game.summary.is_finished).unwrap();
    window.library(LibraryCommand::Review(won.summary.key));
    window.settle();
    assert_eq!((page.count, window.controller.review().unwrap().remarks.len()), (2, 9));
}

#[test]
fn version_3_of_the_store_opens_whole() {
    let home = tempdir().unwrap();
    fs::copy(saved("store/v3.sqlite"), home.path().join("games.sqlite")).unwrap();
    // No window is opened, since it might go online for the game.
    let store = store::Store::connect(&Folders::new(home.path(), home.path()).for_store()).unwrap();
    let [agreed] = &store.agreed_tables().unwrap()[..] else { panic!() };
    let (entry, undelivered) = (store.entry(agreed.game).unwrap(), &agreed.record.undelivered);
    assert_eq!(
        (entry.table.game().history_words(), &undelivered.moves),
        (vec!["h8".into()], &vec!["i9".into()])
    );
    assert_eq!(
        (&*entry.chat[0].player.name, entry.chat[0].message.known_phrase()),
        ("Åse", Some(protocol::Phrase::Hello))
    );
    assert_eq!(undelivered.chat[0].message.text, "Din tur");
    let has_phone = |(_, table): &(_, store::StoredTable)| matches!(&table.role, store::Role::Host { chairs, .. } if chairs[1].phone_code().is_some());
    assert!(store.shared_tables().unwrap().iter().any(has_phone));
}
