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

/// A change to each of the settings that a profile has for itself.
fn personal_changes() -> [Setting; 13] {
    [
        Setting::Language("nn".into()),
        Setting::Theme(Theme::Dark),
        Setting::Look(Look::Wood),
        Setting::Coordinates(false),
        Setting::MoveNumbers(true),
        Setting::Animations(false),
        Setting::Threats(true),
        Setting::SimpleView(true),
        Setting::Remarks(false),
        Setting::ReviewStyle(ReviewStyle::Deep),
        Setting::Volume(40),
        Setting::Muted(true),
        Setting::TextSize(150),
    ]
}

/// How many of [`personal_changes`] are in force.
fn changes_in(settings: &Settings) -> usize {
    let changed = [
        settings.language.as_deref() == Some("nn"),
        settings.theme == Theme::Dark,
        settings.look == Look::Wood,
        !settings.coordinates,
        settings.move_numbers,
        !settings.animations,
        settings.threats,
        settings.simple_view,
        !settings.remarks,
        settings.review_style == ReviewStyle::Deep,
        settings.volume() == 40,
        settings.is_muted(),
        settings.text_size() == 150,
    ];
    changed.into_iter().filter(|&is_changed| is_changed).count()
}

fn stored(home: &tempfile::TempDir) -> Settings {
    Folders::new(home.path(), home.path()).settings()
}

#[test]
fn each_profile_has_its_own_settings_and_a_new_one_starts_from_the_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let ann = window.add_person("Ann");
    let bob = window.add_person("Bob");
    personal_changes().into_iter().for_each(|change| _ = window.send(change));
    window.send(Setting::Chat(false));
    window.send(Setting::ForNewProfile(vec![Setting::TextSize(200)]));
    let child = window.add_person("Child");
    assert_eq!(window.controller.settings().text_size(), 200);
    for (person, changes) in [(None, 0), (Some(child), 12), (Some(ann), 0), (Some(bob), 13)] {
        window.library(LibraryCommand::Choose(person));
        assert_eq!(changes_in(window.controller.settings()), changes, "{person:?}");
        assert!(!window.controller.settings().has_chat());
    }
    window.send(Setting::ForProfile(ann, vec![Setting::SimpleView(true)]));
    drop(window);

    // The next start and the terminal read these before the store is open.
    let settings = stored(&home);
    assert_eq!((changes_in(&settings), changes_in(&settings.of(Some(ann)))), (13, 1));
}

#[test]
fn two_windows_write_each_to_its_own_profile() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Window::open(home.path());
    let ann = first.add_person("Ann");
    let mut second = Window::open(home.path());
    let bob = second.add_person("Bob");
    first.send(Setting::TextSize(125));
    first.settle();
    second.send(Setting::Look(Look::Wood));
    second.settle();
    let looks = |settings: &Settings| (settings.text_size(), settings.look);
    assert_eq!(looks(second.controller.settings()), (100, Look::Wood));
    assert_eq!(looks(&stored(&home).of(Some(ann))), (125, Look::Paper));

    first.refresh();
    assert_eq!(looks(first.controller.settings()), (125, Look::Paper));
    first.library(LibraryCommand::Choose(Some(bob)));
    assert_eq!(looks(first.controller.settings()), (100, Look::Wood));
}

#[test]
fn a_deleted_profile_takes_its_settings_with_it() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let people = ["Ann", "Bob"].map(|name| window.add_person(name));
    for id in people {
        window.send(Setting::ForProfile(id, personal_changes().into()));
        window.library(LibraryCommand::DeletePerson(id));
    }
    assert_eq!(changes_in(window.controller.settings()), 0);
    drop(window);
    assert!(!fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("Wood"));
}

#[test]
fn profiles_from_before_each_had_its_settings_keep_what_all_had() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let [ann, bob] = ["Ann", "Bob"].map(|name| window.add_person(name));
    drop(window);
    let earlier = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saved/v2/settings.ron");
    fs::copy(earlier, home.path().join("settings.ron")).unwrap();

    let mut window = Window::open(home.path());
    window.send(Setting::TextSize(200));
    for (person, size) in [(Some(ann), 125), (None, 125), (Some(bob), 200)] {
        window.library(LibraryCommand::Choose(person));
        let settings = window.controller.settings();
        assert_eq!((settings.text_size(), settings.language.as_deref()), (size, Some("nn")));
        assert_eq!((settings.look, settings.volume()), (Look::Wood, 40));
    }
}
