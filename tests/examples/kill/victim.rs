use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use controller::{Controller, Folders, Recorder};
use rand::{Rng, RngExt};

const LONGEST_LIFE: Duration = Duration::from_millis(100);

pub fn start(home: &Path, ui: &mut Recorder) -> Controller {
    let options =
        controller::Options { folders: Some(Folders::new(home, home)), ..Default::default() };
    let mut controller = Controller::start(options, Arc::new(|| {}));
    controller.poll(ui);
    controller
}

/// Runs this program in `role`, kills it soon after its first line, and gives the last number it printed.
pub fn run_and_kill(home: &Path, role: &str, rng: &mut impl Rng) -> usize {
    let mut victim = Command::new(std::env::current_exe().unwrap());
    let mut victim = victim.arg(home).arg(role).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    std::thread::sleep(LONGEST_LIFE.mul_f64(rng.random()));
    victim.kill().unwrap();
    victim.wait().unwrap();
    lines.last().unwrap_or(first).parse().unwrap()
}
