//! Two windows on loopback.

use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use tempfile::tempdir;
use whole_app_tests::Window;

#[track_caller]
fn until(windows: &mut [&mut Window], done: impl Fn(&[&mut Window]) -> bool) {
    let start = Instant::now();
    while !done(windows) {
        assert!(
            start.elapsed() < Duration::from_secs(120),
            "it never happened: {:?}",
            windows.iter().map(|window| window.labels()).collect::<Vec<_>>()
        );
        windows.iter_mut().for_each(|window| window.settle());
    }
}

fn paste_invitation(host: &mut Window, guest: &mut Window) {
    let invitation = |window: &Window| window.controller().online().status()?.invitation.clone();
    host.wait_until(|window| invitation(window).is_some());
    guest.in_one_frame(vec![Event::Paste(format!(
        "Bli med! {} Hilsen Åse",
        invitation(host).unwrap()
    ))]);
    until(&mut [host, guest], |windows| {
        windows.iter().all(|window| window.says(&window.texts().online_connected()))
    });
}

#[test]
fn an_invitation_pasted_anywhere_gives_a_game_with_chat_a_takeback_and_a_loser() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut homes.each_ref().map(|home| Window::open(home.path()));
    host.button("Play a friend");
    host.write("Åse");
    host.button("Invite a friend");
    host.button("Start the game");
    guest.press(Modifiers::COMMAND, Key::N);
    paste_invitation(host, guest);
    assert!(!guest.says("Board size"));

    host.play("h8");
    until(&mut [host, guest], |windows| windows[1].ply() == 1);
    guest.click(Role::RadioButton, "Chat");
    guest.click(Role::TextInput, "Write a message");
    guest.enter("Hei!");
    until(&mut [guest, host], |windows| windows[1].says("Chat (1)"));
    host.button("Undo");
    until(&mut [host, guest], |windows| windows[1].says("Åse asks to take back a move."));
    guest.button("Yes");
    until(&mut [host, guest], |windows| windows.iter().all(|window| window.ply() == 0));

    host.play("a1");
    until(&mut [host, guest], |windows| windows[1].ply() == 1);
    guest.key(Key::F6);
    assert!(!guest.controller().is_studying());
    guest.button("Resign");
    guest.button("Resign");
    let (won, lost) = (host.texts().result_won(), host.texts().result_lost());
    until(&mut [host, guest], |windows| windows[0].says(&won) && windows[1].says(&lost));
}

#[test]
fn a_damaged_invitation_is_named_and_the_game_stays() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8");
    window.in_one_frame(vec![Event::Paste("bondesjakk:04abc".into())]);
    window.expect("A part of the invitation is missing or changed.");
    assert_eq!((window.ply(), window.controller().online().status()), (1, None));
}
