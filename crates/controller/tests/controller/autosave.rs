use std::fs;

use controller::*;

use crate::window::Window;

#[test]
fn the_next_start_shows_the_game_with_its_file_and_unsaved_changes() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let path = window.save_as(home.path().join("a.bondesjakk"));
    window.play("h8 i9");
    assert_eq!(window.send(Command::Quit), [Event::Quit]);
    drop(window);

    let window = Window::open(home.path());
    assert_eq!(window.ply(), 2);
    assert_eq!(window.controller.path(), Some(path.as_path()));
    assert!(window.controller.has_unsaved_changes());
}

#[test]
fn damaged_settings_are_set_aside_before_they_are_replaced() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), "(progress: (rating").unwrap();
    Window::open(home.path()).send(Setting::Threats(true));
    assert!(Window::open(home.path()).controller.settings().threats);
    assert_eq!(
        std::fs::read(home.path().join("settings.damaged.ron")).unwrap(),
        b"(progress: (rating"
    );
}

#[test]
fn a_failing_autosave_makes_quit_ask() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::open(not_a_folder.path());
    for cell in ["h8", "i9"] {
        window.play(cell);
        window.controller.flush();
    }
    window.send(Command::Quit);
    assert_eq!(window.ui.questions, [Question::SaveFirst]);
}

#[test]
fn two_windows_keep_each_others_settings_and_damaged_ones_fall_back() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (Window::open(home.path()), Window::open(home.path()));
    first.send(Setting::Language("nn".into()));
    drop(first);
    second.send(Setting::Look(Look::Wood));
    drop(second);
    let kept = Window::open(home.path()).controller.settings().clone();
    assert_eq!((kept.language.as_deref(), kept.look), (Some("nn"), Look::Wood));

    fs::write(home.path().join("settings.ron"), b"(look: Wo\xff").unwrap();
    assert_eq!(*Window::open(home.path()).controller.settings(), Settings::default());
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_that_is_not_unicode_is_remembered() {
    use std::os::unix::ffi::OsStrExt;
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(std::ffi::OsStr::from_bytes(b"bl\xe5.bondesjakk"));
    Window::open(home.path()).save_as(path.clone());
    let window = Window::open(home.path());
    assert_eq!(window.controller.settings().recent().next(), Some(path.as_path()));
    assert_eq!(window.controller.path(), Some(path.as_path()));
}

#[test]
fn a_read_error_is_not_damage_and_loses_no_change() {
    let home = tempfile::tempdir().unwrap();
    let settings = home.path().join("settings.ron");
    Window::open(home.path()).send(Setting::Look(Look::Wood));
    let stored = fs::read(&settings).unwrap();
    // Reading fails for as long as a folder stands in the file's place.
    fs::remove_file(&settings).unwrap();
    fs::create_dir(&settings).unwrap();
    let mut window = Window::open(home.path());
    window.send(Setting::MoveNumbers(true));
    window.controller.flush();
    window.controller.poll(&mut window.ui);
    assert!(matches!(window.ui.events.last(), Some(Event::Problem(Problem::Settings(_)))));
    assert!(!home.path().join("settings.damaged.ron").exists());

    fs::remove_dir(&settings).unwrap();
    fs::write(&settings, stored).unwrap();
    window.controller.flush();
    window.controller.poll(&mut window.ui);
    for settings in
        [window.controller.settings(), &Folders::new(home.path(), home.path()).settings()]
    {
        assert_eq!((settings.look, settings.move_numbers), (Look::Wood, true));
    }
}

#[test]
fn an_autosave_whose_lock_cannot_be_written_is_still_reopened() {
    let home = tempfile::tempdir().unwrap();
    Window::open(home.path()).play("h8 i9");
    // Unlike a permission, this stops an administrator too.
    let lock = home
        .path()
        .join("autosave")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path()
        .join("lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    assert_eq!(Window::open(home.path()).ply(), 2);
}
