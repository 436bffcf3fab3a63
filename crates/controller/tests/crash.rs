//! A program of its own, because the panic hook belongs to the whole process.

use std::sync::Arc;

use controller::*;

#[test]
fn a_panic_leaves_the_game_and_a_log_that_the_next_start_points_to_once() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(home.path(), &home.path().join("not made yet"));
    let start = || {
        let mut ui = Recorder::default();
        let options = Options { folders: Some(folders.clone()), ..Options::default() };
        let mut controller = Controller::start(options, Arc::new(|| {}));
        controller.poll(&mut ui);
        while controller.is_busy() {
            std::thread::yield_now();
            controller.poll(&mut ui);
        }
        (controller, ui)
    };
    folders.log_panics();
    std::panic::catch_unwind(|| {
        let (mut controller, mut ui) = start();
        controller.handle(PlayCommand::Type("h8 i9 j10".into()), &mut ui);
        panic!("on purpose");
    })
    .unwrap_err();

    let told = Event::Problem(Problem::Crashed(folders.crash_log()));
    let (controller, ui) = start();
    assert_eq!(controller.table().game().board_moves(), 3);
    assert!(ui.events.contains(&told));
    let log = std::fs::read_to_string(folders.crash_log()).unwrap();
    assert!(log.contains("on purpose") && log.contains("crash.rs"), "{log}");
    assert!(!start().1.events.contains(&told));
}
