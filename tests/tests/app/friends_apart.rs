//! Phones' seats, moves for a friend who is away, ready phrases and new games, in the window.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use locale::Language;
use table::GameKind;
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::network::{host_and_guest, until};

#[test]
fn a_seat_for_a_phone_shows_a_code_in_place_of_the_board() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.press(Modifiers::COMMAND, Key::N);
    assert!(window.0.state().phones().status().is_none());
    for seat in [1u8, 2] {
        let choice = window.texts().control_of(seat);
        window.click(Role::ComboBox, &choice);
        window.button("Phone or tablet");
    }
    window.button("Start the game");
    window.wait_until(|window| window.says("The code for Player 2"));
    window.expect("The code for Player 1");
    window.expect("Waiting for the phones");
    assert!(!window.says("Zoom in") && !window.says("Copy the invitation"));
    window.button("Cancel");
    window.wait_until(|window| window.0.state().phones().status().is_none());
    window.expect("Zoom in");
}

#[test]
fn the_codes_fit_a_small_window_in_every_language() {
    for language in Language::ALL {
        let home = tempdir().unwrap();
        let mut window = Window::start(home.path(), Some(language), [640.0, 480.0]);
        let texts = locale::Texts::new(language);
        for button in [texts.friends_title(), texts.phone_invite(), texts.action_start()] {
            window.button(&button);
        }
        window.wait_until(|window| window.says(&texts.phone_copy()));
        assert_eq!(window.clipped_texts(), Vec::<String>::new());
    }
}

#[test]
fn a_move_for_a_friend_who_is_away_is_on_home_until_it_arrives_behind_another_game() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [mut host, mut guest] = host_and_guest(&homes, [1040.0, 760.0]);
    host.play("h8");
    until(&mut [&mut host, &mut guest], |windows| windows[1].ply() == 1);
    host.click(Role::CheckBox, "Go online for this game");
    drop(host);

    guest.wait_until(|window| window.says("just now. The game goes on."));
    guest.play("i9");
    guest.expect("It is sent only while you have this game open");
    guest.button("Go online for this game");
    guest.expect("It is sent while Bondesjakk is open here");
    guest.press(Modifiers::COMMAND, Key::N);
    guest.button("Start the game");
    assert_eq!(guest.controller().online().status(), None);
    drop(guest);

    let mut guest = Window::open(homes[1].path());
    guest.wait_until(|window| window.says("The move is on its way: "));
    guest.expect("Bondesjakk is online for one game with a friend.");
    let mut host = Window::open(homes[0].path());
    until(&mut [&mut host, &mut guest], |windows| {
        windows[0].ply() == 2 && !windows[1].says("on its way")
    });
    host.expect("will get your moves, but cannot see the board");
    host.play("j10");
    for words in ["It is your turn in", "Your turn: "] {
        until(&mut [&mut host, &mut guest], |windows| windows[1].says(words));
    }

    guest.click(Role::CheckBox, "Send and fetch moves");
    until(&mut [&mut host, &mut guest], |windows| windows[0].says("just now. The game goes on."));
}

#[test]
fn a_phrase_is_read_in_ones_own_language_and_new_game_asks_the_friend() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut host_and_guest(&homes, [1040.0, 760.0]);
    host.menu(&["Language", "Norsk nynorsk"]);
    guest.click(Role::RadioButton, "Chat");
    guest.button("Ready phrases");
    guest.button("Thanks for the game!");
    until(&mut [host, guest], |windows| windows[0].says("Takk for partiet!"));

    guest.press(Modifiers::COMMAND, Key::N);
    guest.click(Role::RadioButton, "Swamp");
    guest.button("Offer the game");
    until(&mut [host, guest], |windows| windows[0].says("føreslår eit nytt spel"));
    assert_eq!(guest.table().kind(), GameKind::Five);
    host.button("Ja");
    until(&mut [host, guest], |windows| {
        windows.iter().all(|window| window.table().kind() == GameKind::Swamp)
    });
    assert!(guest.says("Connected") && host.controller().takes_moves());
    assert!(!guest.says("Practice round"));
}
