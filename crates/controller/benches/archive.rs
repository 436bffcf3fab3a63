//! The library with many games of 40 moves, imported from a file in RenjuNet's format.
//! Usage: cargo bench -p controller --bench archive [-- GAMES [FOLDER]]

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk_core::*;
use library::{Filter, Library};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const PLAYERS: u32 = 6000;
const EVENTS: u32 = 3000;

/// Each mark falls near the one before, the first few as in a named opening.
fn moves(rng: &mut ChaCha8Rng) -> String {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    let mut game = Game::new(Position::new(setup));
    let mut last = setup.size().centre();
    while game.ply() < 40 {
        let reach = [0, 1, 1, 2].get(game.ply()).copied().unwrap_or_else(|| rng.random_range(2..6));
        let cell = Cell::new(
            last.x + rng.random_range(-reach..=reach),
            last.y + rng.random_range(-reach..=reach),
        );
        if game.play(Move::Place(cell)).is_ok() {
            last = cell;
        }
        if game.position().outcome().is_some() {
            game.delete();
        }
    }
    game.history().map(|played| move_name(played, setup.size()) + " ").collect()
}

fn write_database(path: &Path, games: u32) -> std::io::Result<()> {
    let (mut file, mut rng) = (BufWriter::new(File::create(path)?), ChaCha8Rng::seed_from_u64(1));
    writeln!(file, r#"<database><rules><rule id="1" name="Taraguchi-10"/></rules><players>"#)?;
    for id in 0..PLAYERS {
        writeln!(file, r#"<player id="{id}" name="Player" surname="Nº{id:04}"/>"#)?;
    }
    writeln!(file, "</players><tournaments>")?;
    for id in 0..EVENTS {
        writeln!(file, r#"<tournament id="{id}" name="Event {id}" year="{}"/>"#, 1990 + id % 36)?;
    }
    writeln!(file, "</tournaments><games>")?;
    for id in 0..games {
        let [black, white, event] =
            [PLAYERS, PLAYERS, EVENTS].map(|count| rng.random_range(0..count));
        let result = ["1", "0", "0.5"][rng.random_range(0..3)];
        write!(
            file,
            r#"<game id="{id}" tournament="{event}" round="1" rule="1" black="{black}" white="{white}" bresult="{result}">"#
        )?;
        writeln!(file, "<move>{}</move></game>", moves(&mut rng))?;
    }
    writeln!(file, "</games></database>")
}

/// With the library opened anew each time, as the window does it.
fn report(what: &str, path: &Path, search: impl Fn(&Library) -> usize) {
    let mut found = 0;
    let mut times = [Duration::ZERO; 11].map(|_| {
        let start = Instant::now();
        found = search(&Library::open(path).unwrap());
        start.elapsed()
    });
    times.sort();
    println!("{what}: {found} games in {:.1?} (the median of 11)", times[5]);
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games = arguments.next().map_or(200_000, |games| games.parse().unwrap());
    let temporary = tempfile::tempdir().unwrap();
    let folder = arguments.next().map_or(temporary.path().to_owned(), Into::into);
    let (file, path) = (folder.join("games.rif"), folder.join("library.sqlite"));
    write_database(&file, games).unwrap();

    let start = Instant::now();
    let imported = library::import_files(
        &mut Library::open(&path).unwrap(),
        &[file],
        &Default::default(),
        |_| {},
    );
    let megabytes = std::fs::metadata(&path).unwrap().len() / 1_000_000;
    println!(
        "import: {} games in {:.1?}, {megabytes} MB on disk",
        imported.unwrap().unwrap().added,
        start.elapsed()
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "{}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or("peak memory unknown")
    );

    report("open", &path, |library| library.collections().unwrap().len());
    let by_player = |name: &str| Filter { player: name.into(), ..Filter::default() };
    for (moves, player) in [("", ""), ("h8", ""), ("h8 h9 i9", ""), ("", "Nº0042")] {
        let position =
            Position::composed(Setup::default(), parse_cells(moves, BoardSize::default()).unwrap())
                .unwrap();
        report(&format!("position '{moves}' {player}"), &path, |library| {
            library.explore(&position, &by_player(player)).unwrap().games.len()
        });
    }
    for player in ["Nº0042", "Nº01", "Nº1", "Player", ""] {
        report(&format!("player '{player}'"), &path, |library| {
            library.find(&by_player(player)).unwrap().games.len()
        });
    }
}
