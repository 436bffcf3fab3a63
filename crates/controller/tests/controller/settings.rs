use std::fs;

use controller::*;

use crate::window::Window;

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
    window.flush();
    assert!(matches!(window.ui.events.last(), Some(Event::Problem(Problem::Settings(_)))));
    assert!(!home.path().join("settings.damaged.ron").exists());

    fs::remove_dir(&settings).unwrap();
    fs::write(&settings, stored).unwrap();
    window.refresh();
    for settings in
        [window.controller.settings(), &Folders::new(home.path(), home.path()).settings()]
    {
        assert_eq!((settings.look, settings.move_numbers), (Look::Wood, true));
    }
}
