use egui::accesskit::Role;
use tempfile::tempdir;
use whole_app_tests::Window;

#[test]
fn the_computer_takes_a_side_in_mid_game_and_undo_comes_back_to_the_person() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 a1 h9");
    window.button("Players…");
    window.click(Role::ComboBox, "Who plays as player 2");
    window.button("Gruff (level 5)");
    window.button("Apply");
    window.wait_until(|window| window.ply() == 4);
    window.expect("Gruff played");
    window.button("Hint");
    window.wait_until(|window| window.says("Hint: "));
    window.button("Undo");
    assert_eq!(window.ply(), 2);
    window.menu(&["Game", "Change sides"]);
    window.wait_until(|window| window.ply() == 3);
    window.expect("Your turn");
}
