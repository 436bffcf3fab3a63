//! Kills a playing and saving controller at random moments, and checks what it leaves on disk.
//!
//! Usage: `cargo run --release -p whole-app-tests --example kill -- FOLDER KILLS`

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bondesjakk_core::{BoardSize, Cell, Rule, Setup};
use controller::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// Faster than anybody plays.
const BETWEEN_MOVES: Duration = Duration::from_millis(50);
const SAVED: &str = "saved.bondesjakk";

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [home, word] if word == "play" => play(home.as_ref()),
        [folder, kills] => kill(folder.as_ref(), kills.parse().expect("a number of kills")),
        _ => panic!("usage: kill FOLDER KILLS"),
    }
}

fn start(home: &Path, ui: &mut Recorder) -> Controller {
    Controller::start(Some(Folders::new(home, home)), None, Arc::new(|| {}), ui)
}

/// Saves without pause between the moves, and prints the number of each move that a window would show.
fn play(home: &Path) -> ! {
    let ui = &mut Recorder::default();
    let mut controller = start(home, ui);
    loop {
        let ply = controller.table().game().ply();
        controller.handle(Command::Place(Cell::new(2 * ply as i32, 0)), ui);
        println!("{}", ply + 1);
        let moved = Instant::now();
        while moved.elapsed() < BETWEEN_MOVES {
            controller.handle(Command::SaveAs(Some(home.join(SAVED))), ui);
            controller.handle(Command::Answer(Answer::Yes), ui);
            *ui = Recorder::default();
        }
    }
}

fn kill(folder: &Path, kills: usize) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let (home, mut rng) = (home.path(), ChaCha8Rng::seed_from_u64(1));
    let ui = &mut Recorder::default();
    let mut first = start(home, ui);
    let endless = AnyGame::five(Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap());
    first.handle(Command::New(Table::new(endless, []).into()), ui);
    first.handle(Command::SaveAs(Some(home.join(SAVED))), ui);
    drop(first);

    let mut kills_by_moves_lost = [0; 3];
    for _ in 0..kills {
        let mut player = process::Command::new(std::env::current_exe().unwrap());
        let mut player = player.arg(home).arg("play").stdout(Stdio::piped()).spawn().unwrap();
        let mut plies = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first_move = plies.next().unwrap();
        std::thread::sleep((3 * BETWEEN_MOVES).mul_f64(rng.random()));
        player.kill().unwrap();
        player.wait().unwrap();
        let played: usize = plies.last().unwrap_or(first_move).parse().unwrap();

        let ui = &mut Recorder::default();
        let found = start(home, ui).table().game().ply();
        assert_eq!(ui.events, [Event::Started]);
        save::load(&home.join(SAVED)).expect("the saved file");
        assert_eq!(Folders::new(home, home).settings().recent().count(), 1, "the settings");
        kills_by_moves_lost[played.saturating_sub(found).min(2)] += 1;
    }
    let slot = home.join("autosave").read_dir().unwrap().next().unwrap().unwrap().path();
    let files =
        [home, &slot].map(|folder| folder.read_dir().unwrap()).into_iter().flatten().flatten();
    let cut_short =
        files.filter(|file| file.file_name().to_string_lossy().starts_with('.')).count();
    let [none, one, more] = kills_by_moves_lost;
    println!("{kills} kills, {cut_short} writes cut short, no file damaged");
    println!("moves lost: none {none}, one {one}, more {more}");
    assert_eq!(more, 0);
}
