//! An import is whole or not there at all, and costs the game beside it no move.

use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk_core::{BoardSize, Cell, Rule, Setup};
use controller::*;
use library::{Filter, Library};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use table::*;

use crate::victim::{run_and_kill, settle, sound_store, start, was_cut_short};

/// More than one transaction's worth.
const GAMES: u32 = 25_000;
const FILE: &str = "club.sgf";

/// Plays on during the import, and prints the number of each move that it shows.
pub fn import(home: &Path) -> ! {
    let ui = &mut Recorder::default();
    let mut controller = start(home, ui);
    controller.handle(LibraryCommand::Import(vec![home.join(FILE)]), ui);
    loop {
        let shown = controller.table().game().step();
        println!("{shown}");
        controller.handle(PlayCommand::Place(Cell::new(2 * shown as i32, 0)), ui);
        settle(&mut controller, ui);
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn kill(folder: &Path, kills: usize) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let (home, mut rng) = (home.path(), ChaCha8Rng::seed_from_u64(3));
    let games = (0..GAMES).map(|number| format!("(;PB[{number}];B[hh];W[hg];B[ig];W[aa])\n"));
    std::fs::write(home.join(FILE), games.collect::<String>()).unwrap();
    let ui = &mut Recorder::default();
    let endless = Game::five(Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap());
    start(home, ui).handle(PlayCommand::New(Table::new(endless, []).into()), ui);

    let open_library = || Library::open(&home.join("library.sqlite")).expect("a sound library");
    let since = Instant::now();
    library::import_files(&mut open_library(), &[home.join(FILE)], &Default::default(), |_| {})
        .unwrap();
    let longest_life = since.elapsed().mul_f32(1.3);

    let (mut cut_short, mut whole) = (0, 0);
    for _ in 0..kills {
        let mut library = open_library();
        for collection in library.collections().unwrap() {
            library.delete_collection(collection.id).unwrap();
        }
        let played = run_and_kill(home, "import", longest_life, &mut rng);
        cut_short += usize::from(was_cut_short(home, "library.sqlite"));
        let found = open_library().find(&Filter::default()).unwrap().tally.games;
        assert!(found == 0 || found == GAMES, "{found} games of an import");
        whole += usize::from(found == GAMES);
        let connection = rusqlite::Connection::open(home.join("library.sqlite")).unwrap();
        assert_eq!(
            connection
                .pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))
                .unwrap(),
            "ok"
        );
        sound_store(home);
        assert!(start(home, &mut Recorder::default()).table().game().step() + 1 >= played);
    }
    println!(
        "imports: {kills} kills, {cut_short} in a transaction; {whole} imports whole, and nothing seen of the rest"
    );
}
