//! A migration that is cut short ends as one that was not.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use controller::Recorder;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use store::{GameFilter, Whose};
use tempfile::TempDir;

use crate::victim::{run_and_kill, sound_store, start, was_cut_short};

pub fn migrate(home: &Path) -> ! {
    println!("0");
    let _controller = start(home, &mut Recorder::default());
    loop {
        std::thread::sleep(Duration::from_secs(1));
    }
}

pub fn kill(folder: &Path, kills: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let expected =
        ["v1", "v2"].map(|version| (version, contents(old_home(folder, version).path())));
    let (home, since) = (old_home(folder, "v2"), Instant::now());
    let _controller = start(home.path(), &mut Recorder::default());
    let longest_life = since.elapsed().mul_f32(1.2);

    let (mut cut_short, mut old_files_left) = (0, 0);
    for (version, expected) in expected.iter().cycle().take(kills) {
        let home = old_home(folder, version);
        run_and_kill(home.path(), "migrate", longest_life, &mut rng);
        cut_short += usize::from(
            ["games.sqlite", "library.sqlite"].iter().any(|file| was_cut_short(home.path(), file)),
        );
        old_files_left += usize::from(home.path().join("network").exists());
        assert_eq!(contents(home.path()), *expected);
    }
    println!(
        "migration: {kills} kills, {cut_short} in a transaction, {old_files_left} with the old files still there; nothing lost"
    );
}

fn old_home(folder: &Path, version: &str) -> TempDir {
    let (home, saved) = (
        tempfile::tempdir_in(folder).unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("saved"),
    );
    for (from, to) in
        [(format!("{version}/autosave"), "autosave/0123"), ("network-v1/host".into(), "network")]
    {
        fs::create_dir_all(home.path().join(to)).unwrap();
        for file in saved.join(from).read_dir().unwrap().map(Result::unwrap) {
            fs::copy(file.path(), home.path().join(to).join(file.file_name())).unwrap();
        }
    }
    fs::copy(saved.join(version).join("settings.ron"), home.path().join("settings.ron")).unwrap();
    fs::copy(saved.join(format!("library/{version}.sqlite")), home.path().join("library.sqlite"))
        .unwrap();
    home
}

/// All that the store has once a program has opened it, as text.
fn contents(home: &Path) -> String {
    let mut store = sound_store(home);
    let games = store.games(Whose::Everybody, GameFilter::Kept, 0, 100).unwrap();
    let mut texts: Vec<_> = games
        .iter()
        .map(|game| save_file::encode(&store.entry(game.key).unwrap().table).unwrap())
        .collect();
    texts.sort();
    let network = (
        store.network_key().map(String::from),
        store.friends(),
        store.shared_tables().map(|tables| tables.len()),
    );
    format!(
        "{:?}",
        (store.people(), store.all_progress(), store.rivalries(Whose::Everybody), network, texts)
    )
}
