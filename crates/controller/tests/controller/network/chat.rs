//! Chat that is kept, and that waits for a friend who is away.

use controller::online::State;
use controller::*;
use protocol::Phrase;
use table::Table;

use crate::network::party::{Party, Window};
use crate::network::wires::Faults;
use crate::window::WIN;

fn chat(window: &Window) -> Vec<&str> {
    window.controller.online().chat().iter().map(|line| &*line.message.text).collect()
}

#[test]
fn lines_wait_for_the_friend_arrive_once_and_outlast_a_restart() {
    for writer in [0, 1] {
        let mut party = Party::of_two();
        party.faults = Faults { repeat: 0.5, ..Faults::default() };
        party.play("h8");
        party.windows[1 - writer].send(PlayCommand::New(Table::default().into()));
        party.until(|windows| windows[writer].is(State::Reconnecting));
        party.windows[writer].send(OnlineCommand::Say("are you there?".into()));
        party.windows[writer].send(OnlineCommand::SayPhrase(Phrase::Bye, "Vi ses!".into()));
        party.restart(writer);
        assert!(party.windows.iter_mut().all(Window::resume));
        party.until(|windows| windows.iter().all(|window| chat(window).len() == 2));
        party.wires.cut_lines(1);
        party.play("i9");
        for number in [0, 1] {
            party.restart(number);
            let window = &party.windows[number];
            assert_eq!(chat(window), ["are you there?", "Vi ses!"]);
            let last = &window.controller.online().chat()[1];
            assert_eq!(
                (last.message.known_phrase(), last.is_ours),
                (Some(Phrase::Bye), number == writer)
            );
        }
    }
}

#[test]
fn it_stays_with_the_finished_game_and_is_in_no_file() {
    let mut party = Party::of_two();
    party.windows[1].send(OnlineCommand::Say("between us".into()));
    party.play(WIN);
    party.restart(0);
    let window = &mut party.windows[0];
    assert_eq!(chat(window), ["between us"]);
    let path = window.home.path().join("game.bondesjakk");
    window.send(FileCommand::SaveAs(Some(path.clone())));
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.contains("Bob") && !saved.contains("between us"));
    window.send(PlayCommand::New(Table::default().into()));
    assert!(chat(window).is_empty());
}

#[test]
fn a_line_that_comes_behind_another_game_is_marked_until_the_game_is_opened() {
    let mut party = Party::of_two();
    party.play("h8");
    party.windows[1].send(OnlineCommand::AllowDelivery(true));
    party.windows[1].send(PlayCommand::New(Table::default().into()));
    party.windows[0].send(OnlineCommand::Say("hello?".into()));
    party.windows[1].home();
    let news = |window: &Window| window.controller.game_page().unwrap().games[0].summary.news;
    party.until(|windows| news(&windows[1]) == Some(store::News::Chat));
    party.windows[1].resume();
    party.until(|windows| windows[1].is(State::Connected) && news(&windows[1]).is_none());
    assert!(party.windows[1].heard.network.contains(&OnlineEvent::UnreadChat));
    assert_eq!(chat(&party.windows[1]), ["hello?"]);
}
