//! A profile's avatar and settings, and the window that they are shown in.

use std::fs;
use std::path::{Path, PathBuf};

use coach::farm::Animal;
use controller::Folders;
use egui::accesskit::Role;
use egui::{Key, ViewportId, vec2};
use locale::Language;
use store::Face;
use tempfile::tempdir;
use whole_app_tests::Window;

fn icon() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/icon/bondesjakk.png")
}

fn open_new_profile(window: &mut Window, name: &str) {
    window.key(Key::F2);
    if !window.controller().profiles().people().is_empty() {
        window.button(&window.texts().people_add());
    }
    window.write(name);
}

fn make_profile(window: &mut Window, name: &str, choices: &[&str]) {
    open_new_profile(window, name);
    for choice in choices {
        window.click(Role::RadioButton, choice);
    }
    window.button(&window.texts().people_make());
}

fn choose(window: &mut Window, name: &str) {
    window.key(Key::F2);
    window.click(Role::RadioButton, name);
}

fn faces(window: &Window) -> Vec<Face> {
    let people = window.controller().profiles().people();
    people.iter().map(|person| person.avatar.face.clone()).collect()
}

#[test]
fn a_new_profile_gets_an_animal_that_nobody_has_unless_it_picks_one() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    make_profile(&mut window, "Ann", &["Horse"]);
    make_profile(&mut window, "Bob", &[]);
    make_profile(&mut window, "Cy", &[]);
    make_profile(&mut window, "Di", &["pink"]);
    let animals = [Animal::Horse, Animal::Owl, Animal::Cow].map(Face::Animal);
    assert_eq!(faces(&window), [&animals[..], &[Face::Initial]].concat());
}

#[test]
fn a_picture_is_chosen_from_a_file_that_may_then_go_away() {
    let home = tempdir().unwrap();
    let (photo, phones) = (home.path().join("me.png"), home.path().join("me.heic"));
    fs::copy(icon(), &photo).unwrap();
    fs::write(&phones, b"\0\0\0\x18ftypheic\0\0\0\0").unwrap();
    let mut window = Window::open(home.path());
    open_new_profile(&mut window, "Ann");
    window.drop_file(&phones);
    window.wait_until(|window| window.says("“me.heic” is in the HEIC format."));
    window.button("Choose a picture…");
    window.key(Key::Escape);
    window.button("Choose a picture…");
    window.enter(photo.to_str().unwrap());
    window.wait_until(|window| window.says("Your own picture"));
    assert!(!window.says("HEIC"));
    window.button("Make the profile");
    drop(window);

    fs::remove_file(photo).unwrap();
    let window = Window::open(home.path());
    window.expect("Playing as Ann");
    assert!(matches!(faces(&window)[..], [Face::Picture(_)]));
}

#[test]
fn a_profile_brings_its_language_and_text_size_also_to_the_next_start() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    make_profile(&mut window, "Mum", &[]);
    make_profile(&mut window, "Ola", &["Norsk nynorsk", "125%", "Simple view"]);
    let looks = |window: &Window| {
        let is_simple = window.controller().settings().simple_view;
        (window.texts().language(), window.0.ctx.zoom_factor(), is_simple)
    };
    assert_eq!(looks(&window), (Language::Nynorsk, 1.25, true));

    window.key(Key::F2);
    window.button("Endra Mum");
    window.click(Role::RadioButton, "Norsk bokmål");
    window.button(&window.texts().action_apply());
    assert_eq!(looks(&window), (Language::Nynorsk, 1.25, true));
    window.click(Role::RadioButton, "Mum");
    assert_eq!(looks(&window), (Language::Bokmal, 1.0, false));
    choose(&mut window, "Ola");
    drop(window);
    assert_eq!(
        looks(&Window::start(home.path(), None, [1180.0, 680.0])),
        (Language::Nynorsk, 1.25, true)
    );
}

#[test]
fn the_language_of_one_start_lasts_until_another_profile_is_chosen() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    make_profile(&mut window, "Mum", &["Norsk bokmål"]);
    make_profile(&mut window, "Ola", &["Norsk nynorsk"]);
    drop(window);

    let mut window = Window::open(home.path());
    choose(&mut window, "Ola");
    assert_eq!(window.texts().language(), Language::English);
    choose(&mut window, "Mum");
    assert_eq!(window.texts().language(), Language::Bokmal);
    choose(&mut window, "Ola");
    assert_eq!(window.texts().language(), Language::Nynorsk);
}

#[test]
fn the_simple_view_has_no_typed_moves() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    make_profile(&mut window, "Ola", &["Simple view"]);
    window.play("a1");
    window.press(egui::Modifiers::COMMAND, Key::T);
    window.write("h8");
    assert!(!window.says("Type a move") && !window.0.ctx.text_edit_focused());
}

#[test]
fn the_form_is_whole_in_a_small_window_in_every_language() {
    for language in Language::ALL {
        let home = tempdir().unwrap();
        let mut window = Window::start(home.path(), Some(language), [400.0, 300.0]);
        open_new_profile(&mut window, "Ann");
        window.drop_file(home.path());
        window.wait_until(|window| !window.says(&window.texts().picture_reading()));
        assert_eq!(window.clipped_texts(), [""; 0], "{language:?}");
    }
}

/// Guards against: the size that a desktop gave before it said "maximised" was kept as the earlier size.
#[test]
fn a_window_that_is_maximised_and_closed_at_once_keeps_its_earlier_size() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.0.run_steps(8);
    window.0.set_size(vec2(900.0, 640.0));
    window.0.run_steps(8);
    window.0.set_size(vec2(1366.0, 700.0));
    window.0.step();
    let viewport = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.maximized = Some(true);
    viewport.events.push(egui::ViewportEvent::Close);
    window.0.step();
    drop(window);
    let place = Folders::new(home.path(), home.path()).settings().window().unwrap();
    assert_eq!((place.size, place.is_maximised), ((900.0, 640.0), true));
}

#[test]
fn words_in_the_move_field_outlast_the_game_until_a_move_is_typed() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.enter("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    window.enter("good game");
    window.button("Rematch");
    assert_eq!(window.find(Role::TextInput, "Type a move").value().unwrap(), "good game");
    window.enter("h8");
    assert_eq!(window.ply(), 1);
}

#[test]
fn a_click_far_down_in_the_form_does_not_scroll_back_to_the_name() {
    let home = tempdir().unwrap();
    let mut window = Window::start(home.path(), Some(Language::English), [800.0, 420.0]);
    open_new_profile(&mut window, "Ann");
    window.find(Role::RadioButton, "Full view").scroll_to_me();
    window.0.run_steps(60);
    let before = window.find(Role::RadioButton, "Full view").rect();
    window.click(Role::RadioButton, "Full view");
    window.0.run_steps(60);
    assert_eq!(window.find(Role::RadioButton, "Full view").rect(), before);
}
