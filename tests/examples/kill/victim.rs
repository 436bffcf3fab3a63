use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use controller::{Controller, Event, Folders, Recorder};
use rand::{Rng, RngExt};
use store::Store;

pub const USUAL_LIFE: Duration = Duration::from_millis(100);

pub fn start(home: &Path, ui: &mut Recorder) -> Controller {
    let options =
        controller::Options { folders: Some(Folders::new(home, home)), ..Default::default() };
    let mut controller = Controller::start(options, Arc::new(|| {}));
    settle(&mut controller, ui);
    assert_eq!(controller.store_fault(), None);
    assert!(!ui.events.iter().any(|event| matches!(event, Event::Problem(_))), "{:?}", ui.events);
    controller
}

pub fn settle(controller: &mut Controller, ui: &mut Recorder) {
    while controller.is_busy() {
        std::thread::sleep(Duration::from_micros(200));
        controller.poll(ui);
    }
}

/// Reads all of it, and fails if it is damaged or had to be restored.
pub fn sound_store(home: &Path) -> Store {
    let mut notices = Vec::new();
    let store = Store::open_checked(&Folders::new(home, home).for_store(), &mut notices).unwrap();
    assert_eq!(notices, []);
    store
}

/// Whether the kill came in the middle of a transaction on that file.
pub fn was_cut_short(home: &Path, file: &str) -> bool {
    home.join(format!("{file}-journal")).exists()
}

/// Runs this program in `role`, kills it soon after its first line, and gives the last number it printed.
pub fn run_and_kill(home: &Path, role: &str, longest_life: Duration, rng: &mut impl Rng) -> usize {
    let mut victim = Command::new(std::env::current_exe().unwrap());
    let mut victim = victim.arg(home).arg(role).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    std::thread::sleep(longest_life.mul_f64(rng.random()));
    victim.kill().unwrap();
    victim.wait().unwrap();
    lines.last().unwrap_or(first).parse().unwrap()
}
