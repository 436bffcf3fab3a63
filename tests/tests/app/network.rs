//! Two windows on loopback.

use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{
    Event, Key, Modifiers, MouseWheelUnit, TouchPhase, ViewportCommand, ViewportId, pos2, vec2,
};
use egui_kittest::kittest::Queryable;
use locale::Language;
use sound::Sound;
use tempfile::tempdir;
use whole_app_tests::Window;

#[track_caller]
pub fn until(windows: &mut [&mut Window], done: impl Fn(&[&mut Window]) -> bool) {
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

pub fn host_and_guest(homes: &[tempfile::TempDir; 2], guests_size: [f32; 2]) -> [Window; 2] {
    let mut host = Window::open(homes[0].path());
    let mut guest = Window::start(homes[1].path(), Some(Language::English), guests_size);
    for button in ["Play a friend", "Invite a friend", "Start the game"] {
        host.button(button);
    }
    paste_invitation(&mut host, &mut guest);
    [host, guest]
}

/// Guards against: sounds and the next tick were asked for only while the window was drawn.
#[test]
fn a_minimised_window_sounds_asks_for_attention_and_keeps_ticking() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut host_and_guest(&homes, [1040.0, 760.0]);
    let heard = guest.listen();
    let mut wait_minimised_for = |host: &mut Window, sound| {
        let (start, mut commands) = (Instant::now(), Vec::new());
        while !heard.try_iter().any(|(heard, _)| heard == sound) {
            assert!(start.elapsed() < Duration::from_secs(120), "{sound:?} was never heard");
            host.settle();
            commands.extend(guest.step_minimised().remove(&ViewportId::ROOT).unwrap_or_default());
        }
        assert!(matches!(commands[..], [ViewportCommand::RequestUserAttention(_)]), "{commands:?}");
        (0..3).for_each(|_| _ = guest.step_minimised());
        assert!(guest.0.ctx.has_requested_repaint());
    };
    host.play("h8");
    wait_minimised_for(host, Sound::Cross);
    host.button("Undo");
    wait_minimised_for(host, Sound::Question);

    guest.0.step();
    let commands = &guest.0.output().viewport_output[&ViewportId::ROOT].commands;
    let taken_back = ViewportCommand::RequestUserAttention(egui::UserAttentionType::Reset);
    assert!(commands.contains(&taken_back), "{commands:?}");
}

#[test]
fn a_question_is_in_view_however_the_panel_is_scrolled() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut host_and_guest(&homes, [400.0, 300.0]);
    host.play("h8");
    until(&mut [host, guest], |windows| windows[1].ply() == 1);
    for (button, answer) in [("Undo", "No"), ("Offer a draw", "Play on")] {
        for _ in 0..10 {
            let wheel = Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, -40.0),
                phase: TouchPhase::Move,
                source: egui::MouseWheelSource::Trackpad,
                modifiers: Modifiers::NONE,
            };
            guest.in_one_frame(vec![Event::PointerMoved(pos2(385.0, 60.0)), wheel]);
            guest.settle();
        }
        let leave = guest.find(Role::Button, "Leave").rect();
        assert!(leave.bottom() < 30.0, "the panel did not scroll: {leave:?}");
        host.button(button);
        until(&mut [host, guest], |windows| {
            windows[1].labels().iter().any(|label| label == answer)
        });
        let place = guest.find(Role::Button, answer).rect();
        assert!(place.top() > 30.0 && place.bottom() < 300.0, "{place:?}");
        guest.button(answer);
        until(&mut [host, guest], |windows| !windows[0].says("Waiting for an answer"));
    }
}

#[test]
fn leaving_in_a_second_window_is_told_to_the_first_and_to_the_friend() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [mut closed, mut guest] = host_and_guest(&homes, [1040.0, 760.0]);
    closed.play("h8");
    until(&mut [&mut closed, &mut guest], |windows| windows[1].ply() == 1);
    drop(closed);

    let [put_aside, playing, too_late] = &mut [(); 3].map(|()| Window::open(homes[0].path()));
    let carry_on = |window: &mut Window| {
        window.button("Play a friend");
        window.click(Role::ListItem, "Player 1 against Player 2. 1 move");
    };
    carry_on(playing);
    until(&mut [playing, &mut guest], |windows| windows[0].says("Connected"));
    carry_on(too_late);
    too_late.wait_until(|window| window.says(&window.texts().parting_other_window()));
    assert!(!too_late.labels().contains(&"Leave".to_owned()));

    put_aside.button("Leave");
    put_aside.0.get_all_by_role_and_label(Role::Button, "Leave").last().unwrap().click();
    until(&mut [playing, put_aside], |windows| windows[0].says("in another window"));
    until(&mut [playing, &mut guest], |windows| windows[1].says("Player 1 has left the game"));
}

fn said(window: &Window) -> Vec<String> {
    window.controller().online().chat().iter().map(|line| line.message.text.clone()).collect()
}

fn fields(window: &Window) -> Vec<(String, String)> {
    use egui_kittest::kittest::NodeT;
    let fields = window.0.query_all_by_role(Role::TextInput);
    let label = |field: &egui_kittest::Node| field.accesskit_node().label().unwrap_or_default();
    fields.map(|field| (label(&field), field.value().unwrap_or_default())).collect()
}

#[test]
fn the_chat_and_the_move_field_never_get_each_others_words() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut host_and_guest(&homes, [1180.0, 680.0]);
    host.enter("hei på deg");
    let greeting = [("Type a move".into(), "hei på deg".into())];
    assert_eq!(fields(host), greeting);

    host.click(Role::RadioButton, "Chat");
    assert_eq!(fields(host), [("Write a message".into(), String::new())]);
    host.enter("h8");
    host.key(Key::Escape);
    host.write("i9?");
    host.button("Send");
    until(&mut [host, guest], |windows| windows.iter().all(|window| said(window).len() == 2));
    assert_eq!((said(guest), host.ply()), (vec!["h8".into(), "i9?".into()], 0));

    host.write("Nice");
    host.press(Modifiers::COMMAND, Key::T);
    assert_eq!(fields(host), greeting);
    host.key(Key::Escape);
    host.click(Role::RadioButton, "Chat");
    assert_eq!(fields(host), [("Write a message".into(), "Nice".into())]);
    let key = |key, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    host.in_one_frame(vec![
        key(Key::T, Modifiers::COMMAND),
        Event::Text("h8".into()),
        key(Key::Enter, Modifiers::NONE),
    ]);
    until(&mut [host, guest], |windows| windows[1].ply() == 1);
    assert_eq!(said(guest).len(), 2);
}

#[test]
fn words_for_a_chat_that_is_off_are_neither_sent_nor_played() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, _guest] = &mut host_and_guest(&homes, [1180.0, 680.0]);
    host.key(Key::ArrowUp);
    host.click(Role::RadioButton, "Chat");
    host.click(Role::CheckBox, "Allow chat");
    host.enter("h8");
    host.expect("The chat is off");
    assert_eq!((fields(host)[0].1.as_str(), said(host).len(), host.ply()), ("h8", 0, 0));
}

#[test]
fn the_simple_view_has_the_chat_and_no_move_field() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    std::fs::write(homes[1].path().join("settings.ron"), "(simple_view: true)").unwrap();
    let [host, guest] = &mut host_and_guest(&homes, [1180.0, 680.0]);
    assert_eq!(fields(guest), []);
    guest.button("Chat");
    guest.enter("Hei!");
    until(&mut [guest, host], |windows| said(windows[1]) == ["Hei!"]);
}

#[test]
fn home_keeps_a_friends_game_first_and_gives_way_when_it_ends() {
    let homes = [(); 2].map(|()| tempdir().unwrap());
    let [host, guest] = &mut homes.each_ref().map(|home| Window::open(home.path()));
    host.button("Play a friend");
    host.button("Invite a friend");
    host.button("Start the game");
    paste_invitation(host, guest);
    host.play("h8");
    until(&mut [host, guest], |windows| windows[1].ply() == 1);
    host.button("Home");
    guest.play("h9");
    until(&mut [host, guest], |windows| windows[0].says("Your turn: ") && windows[1].ply() == 2);
    host.key(Key::Enter);
    assert!(host.controller().is_playing_online() && !host.says("Next lesson"));

    host.button("Home");
    guest.button("Resign");
    guest.button("Resign");
    until(&mut [host, guest], |windows| windows[0].says("Well played!"));
}
