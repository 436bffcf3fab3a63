//! With `never_wait_for_disk`, commands end later, but in order and with nothing lost.

use std::path::Path;
use std::time::{Duration, Instant};

use bondesjakk_core::Cell;
use controller::*;
use tempfile::tempdir;

use crate::window::Window;

impl Window {
    pub fn poll_until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.controller.poll(&mut self.ui);
        }
    }

    fn let_it_finish(&mut self) {
        self.poll_until(|window| !window.controller.is_busy());
    }
}

fn impatient(home: &Path) -> Window {
    Window::open(home)
}

#[test]
fn a_move_that_outruns_the_disk_is_shown_only_when_the_one_before_is_safe() {
    let home = tempdir().unwrap();
    let mut window = impatient(home.path());
    for x in 0..15 {
        window.send(PlayCommand::Place(Cell::new(x, 0)));
    }
    window.poll_until(|window| {
        if window.ply() > 1 {
            let slot = home.path().join("autosave").read_dir().unwrap().next().unwrap().unwrap();
            let stored =
                save_file::load(&slot.path().join("game.bondesjakk")).unwrap().game().board_moves();
            assert!(stored + 1 >= window.ply());
        }
        !window.controller.is_busy()
    });
    assert_eq!(window.ply(), 15);
}

#[test]
fn commands_for_files_wait_for_each_other() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.bondesjakk");
    let mut window = impatient(home.path());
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
    let mut window = impatient(home.path());
    window.send(FileCommand::SaveAs(Some(path.clone())));
    window.send(comment("a"));
    window.let_it_finish();
    assert!(window.controller.has_unsaved_changes());

    window.send(FileCommand::Save);
    window.let_it_finish();
    window.send(FileCommand::Open(Some(path)));
    window.send(comment("b"));
    window.let_it_finish();
    // The comment came before the file had opened, or else on the opened game.
    assert_eq!(window.controller.table().game().comment(), Some("b"));
    assert!(window.controller.has_unsaved_changes());
}

#[test]
fn left_games_are_found_and_resumed() {
    let home = tempdir().unwrap();
    let mut other = Window::open(home.path());
    other.play("h8 i9 j10");
    other.controller.flush();
    let mut window = impatient(home.path());
    drop(other);
    window.controller.look_for_left_games();
    window.let_it_finish();
    let [game] = window.controller.found_left_games() else { panic!() };
    assert_eq!(game.moves, 3);
    window.send(FileCommand::Resume(game.folder.clone()));
    window.let_it_finish();
    assert_eq!(window.main_line(), "h8 i9 j10");
}
