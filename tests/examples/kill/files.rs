//! The moves of a game, the settings and a saved file.

use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk_core::{BoardSize, Cell, Rule, Setup};
use controller::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use table::*;

use crate::victim::{USUAL_LIFE, run_and_kill, settle, sound_store, start, was_cut_short};

/// Faster than the disk takes them.
const BETWEEN_MOVES: Duration = Duration::from_millis(2);
const SAVED: &str = "saved.bondesjakk";

/// Moves and saves without pause, as a window does, and prints the number of each move that it shows.
pub fn play(home: &Path) -> ! {
    let ui = &mut Recorder::default();
    let mut controller = start(home, ui);
    let mut shown = controller.table().game().step();
    let mut asked_for = shown;
    let mut last_click = Instant::now() - BETWEEN_MOVES;
    loop {
        if asked_for == shown && last_click.elapsed() >= BETWEEN_MOVES {
            controller.handle(PlayCommand::Place(Cell::new(2 * shown as i32, 0)), ui);
            asked_for += 1;
            last_click = Instant::now();
        } else if !controller.is_busy() {
            let is_asked = std::mem::take(ui).questions.pop().is_some();
            let save = Command::File(FileCommand::SaveAs(Some(home.join(SAVED))));
            controller.handle(if is_asked { Command::Answer(Answer::Yes) } else { save }, ui);
        }
        controller.poll(ui);
        if controller.table().game().step() > shown {
            shown += 1;
            println!("{shown}");
        }
        std::thread::sleep(Duration::from_micros(200));
    }
}

pub fn kill(folder: &Path, kills: usize) {
    let home = tempfile::tempdir_in(folder).unwrap();
    let (home, mut rng) = (home.path(), ChaCha8Rng::seed_from_u64(1));
    let ui = &mut Recorder::default();
    let mut first = start(home, ui);
    let endless = Game::five(Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap());
    first.handle(PlayCommand::New(Table::new(endless, []).into()), ui);
    first.handle(FileCommand::SaveAs(Some(home.join(SAVED))), ui);
    settle(&mut first, ui);
    drop(first);

    let (mut kills_by_moves_lost, mut cut_short) = ([0; 3], 0);
    for _ in 0..kills {
        let played = run_and_kill(home, "play", USUAL_LIFE, &mut rng);
        cut_short += usize::from(was_cut_short(home, "games.sqlite"));
        sound_store(home);

        let ui = &mut Recorder::default();
        let found = start(home, ui).table().game().board_moves();
        assert_eq!(ui.events, [Event::Started]);
        save_file::load(&home.join(SAVED)).expect("the saved file");
        assert_eq!(Folders::new(home, home).settings().recent().count(), 1, "the settings");
        kills_by_moves_lost[played.saturating_sub(found).min(2)] += 1;
    }
    let [none, one, more] = kills_by_moves_lost;
    println!(
        "moves: {kills} kills, {cut_short} in a transaction; moves lost: none {none}, one {one}, more {more}"
    );
    assert_eq!(more, 0);
}
