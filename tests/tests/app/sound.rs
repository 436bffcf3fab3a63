use std::sync::mpsc::Receiver;
use std::time::Duration;

use sound::Sound::{self, *};
use table::{Table, TimeControl};
use tempfile::tempdir;
use whole_app_tests::Window;

fn sounds(heard: &Receiver<(Sound, f32)>) -> Vec<Sound> {
    heard.try_iter().map(|(sound, _)| sound).collect()
}

#[test]
fn marks_and_a_win_are_heard_but_not_looking_back() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8 a1 i8 a2 j8 a3");
    let heard = window.listen();
    window.play("k8 a4 l8");
    assert_eq!(sounds(&heard), [Cross, Nought, Cross, Win]);
    window.button("Undo");
    window.button("Redo");
    assert_eq!(sounds(&heard), []);
}

#[test]
fn the_volume_and_mute_hold_after_a_restart() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.menu(&["View", "Sound", "Volume 40%"]);
    window.button("Mute");
    drop(window);
    let mut window = Window::open(home.path());
    let heard = window.listen();
    window.play("h8");
    window.button("Turn the sound on");
    window.play("h9");
    assert_eq!(Vec::from_iter(heard.try_iter()), [(Nought, 0.4)]);
}

#[test]
fn a_clock_that_runs_low_warns_once() {
    let home = tempdir().unwrap();
    let clock = TimeControl { initial: Duration::from_secs(9), increment: Duration::ZERO };
    let path = home.path().join("blitz.bondesjakk");
    save_file::save(&Table::default().with_rules(Default::default(), Some(clock)), &path).unwrap();
    let mut window = Window::open(home.path());
    window.drop_file(&path);
    let heard = window.listen();
    window.play("h8");
    window.0.run_steps(5);
    assert_eq!(sounds(&heard).iter().filter(|&&sound| sound == LowTime).count(), 1);
}
