//! Commands that need the disk end later, but in order and with nothing lost.

use std::time::{Duration, Instant};

use bondesjakk_core::Cell;
use controller::*;
use tempfile::tempdir;

use crate::window::Window;

impl Window {
    pub fn poll_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < crate::window::HANG, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.controller.poll(&mut self.ui);
        }
    }

    fn let_it_finish(&mut self) {
        self.poll_until(|window| !window.controller.is_busy());
    }
}

#[test]
fn a_move_that_outruns_the_disk_is_shown_only_when_the_one_before_is_safe() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    let store = store::Store::connect(&Folders::new(home.path(), home.path()).for_store()).unwrap();
    for x in 0..15 {
        window.controller.handle(PlayCommand::Place(Cell::new(x, 0)), &mut window.ui);
    }
    window.poll_until(|window| {
        let stored = store.entry(window.controller.shown_key().unwrap());
        assert!(stored.map_or(0, |entry| entry.table.game().board_moves()) + 1 >= window.ply());
        !window.controller.is_busy()
    });
    assert_eq!(window.ply(), 15);
}

#[test]
fn commands_for_files_wait_for_each_other() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.bondesjakk");
    let mut window = Window::open(home.path());
    window.play("h8");
    for command in [
        Command::File(FileCommand::SaveAs(Some(path.clone()))),
        Command::File(FileCommand::Save),
        Command::Play(PlayCommand::New(Box::default())),
        Command::Quit,
    ] {
        window.controller.handle(command, &mut window.ui);
    }
    window.let_it_finish();
    assert_eq!((window.ui.questions.len(), window.ui.events.last()), (0, Some(&Event::Quit)));
    assert_eq!((window.ply(), save_file::load(&path).unwrap().game().board_moves()), (0, 1));
}

#[test]
fn work_done_while_a_file_is_written_or_read_is_not_taken_for_saved() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.bondesjakk");
    let comment = |text: &str| Command::Study(StudyCommand::Comment(text.into()));
    let mut window = Window::open(home.path());
    window.controller.handle(FileCommand::SaveAs(Some(path.clone())), &mut window.ui);
    window.send(comment("a"));
    window.let_it_finish();
    assert!(window.controller.has_unsaved_changes());

    window.send(FileCommand::Save);
    window.let_it_finish();
    window.send(FileCommand::Open(Some(path)));
    window.send(comment("b"));
    window.let_it_finish();
    assert_eq!(window.controller.table().game().comment(), Some("b"));
    assert!(window.controller.has_unsaved_changes());
}
