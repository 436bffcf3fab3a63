use egui::accesskit::Role;
use tempfile::tempdir;
use whole_app_tests::Window;

#[test]
fn the_language_changes_in_mid_game_and_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.menu(&["Language", "Norsk nynorsk"]);
    window.expect("Spelar 2");
    window.find(Role::Cell, "h8, Kryss");
    drop(window);
    Window::start(home.path(), None, [800.0, 600.0]).expect("Angra");
}

#[test]
fn the_windows_size_is_remembered() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.0.run_steps(8);
    assert_eq!(window.controller().settings().window(), None);
    window.0.set_size(egui::vec2(900.0, 640.0));
    window.0.run_steps(8);
    drop(window);
    let place = controller::Folders::new(home.path(), home.path()).settings().window();
    let options = bondesjakk::window_options_at(place);
    assert_eq!(options.viewport.inner_size, Some(egui::vec2(900.0, 640.0)));
}
