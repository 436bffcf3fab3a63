//! What friends do at a table.

use std::time::Duration;

use controller::online::{CloseReason, Sitter, State};
use controller::*;
use protocol::Why;
use swamp_board::Players;
use table::*;

use crate::migration::{copy_folder, saved};
use crate::network::party::{Party, Window, new_home};
use crate::window::WIN;

fn names(window: &Window) -> Vec<&str> {
    window.controller.table().players().iter().map(|player| player.name.as_str()).collect()
}

fn timed(initial: Duration) -> Party {
    let clock = TimeControl { initial, increment: Duration::ZERO };
    Party::seated(Table::default().with_rules(Default::default(), Some(clock)), &[1], 0)
}

#[test]
fn each_moves_only_in_their_own_seat_and_gets_no_help_until_the_end() {
    let mut party = Party::of_two();
    party.windows[1].send(PlayCommand::Type("h8".into()));
    party.windows[0].send(PlayCommand::Type("h8 i9".into()));
    party.play("h8");
    let second = Refusal::TypedMove { number: 2, why: Box::new(Refusal::NotYourTurn) };
    for (window, out_of_turn) in party.windows.iter_mut().zip([second, Refusal::NotYourTurn]) {
        assert_eq!(names(window), ["Åse", "Bob"]);
        window.send(PlayCommand::Hint);
        window.send(StudyCommand::Analyse(Some(AnalysisTool::Lines)));
        window.controller.handle(ModeCommand::Explore, &mut window.heard);
        assert_eq!(
            window.heard.refusals,
            [&[out_of_turn][..], &vec![Refusal::NotOnNetwork; 3]].concat()
        );
    }
    party.play(&WIN[3..]);
    assert!(party.windows.iter().all(|window| window.controller.permits(Intent::Review)));
}

#[test]
fn a_takeback_needs_a_yes_and_leaves_no_variation() {
    let mut party = Party::of_two();
    party.play("h8 i9 j10");
    party.windows[1].send(GoCommand::Undo);
    party.answer(0, false);
    party.until(|windows| windows[1].status().proposal.is_none());
    party.windows[1].send(GoCommand::Undo);
    party.answer(0, true);
    party.until_record("h8");
    party.play("a1");
    party.until_record("h8 a1");
}

#[test]
fn a_pause_stops_the_clocks_and_a_dialog_does_not() {
    let mut party = timed(Duration::from_secs(600));
    party.play("h8");
    party.windows.iter_mut().for_each(|window| window.controller.hold(true));
    assert!(party.windows.iter().all(|window| window.controller.running_clock() == Some(1)));
    party.windows[0].send(PlayCommand::Pause);
    party.answer(1, true);
    party.until(|windows| {
        windows.iter().all(|window| {
            window.controller.is_paused() && window.controller.running_clock().is_none()
        })
    });
    party.windows[1].send(PlayCommand::MoveNow);
    party.answer(0, true);
    party
        .until(|windows| windows.iter().all(|window| window.controller.running_clock() == Some(1)));
}

#[test]
fn a_move_that_is_slow_on_its_way_is_not_charged_for_it() {
    let mut party = timed(Duration::from_secs(600));
    party.play("h8");
    party.windows[1].send(PlayCommand::Type("i9".into()));
    let left = |window: &Window| window.controller.table().players()[1].time_left.as_millis();
    let at_the_move = left(&party.windows[1]);
    std::thread::sleep(Duration::from_millis(300));
    party.until_record("h8 i9");
    assert!(party.windows.iter().all(|window| left(window) == at_the_move));
}

#[test]
fn either_side_can_lose_on_time() {
    for (moves, winner) in [("h8", 0), ("h8 i9", 1)] {
        let mut party = timed(Duration::from_secs(2));
        party.play(moves);
        party.until(|windows| {
            windows
                .iter()
                .all(|window| window.controller.table().ending() == Some(Ending::Winner(winner)))
        });
    }
}

#[test]
fn a_rematch_swaps_the_sides_and_both_keep_both_games() {
    let mut party = Party::of_two();
    party.play(WIN);
    party.windows[1].send(StudyCommand::Begin);
    party.windows[1].send(GoCommand::Undo);
    party.windows[1].send(PlayCommand::Rematch);
    party.answer(0, true);
    party.until_record("");
    assert_eq!(
        (names(&party.windows[1]), &party.windows[1].status().own_seats[..]),
        (vec!["Bob", "Åse"], &[0][..])
    );
    party.play("h8");
    party.windows[1]
        .controller
        .handle(PlayCommand::Draw, &mut crate::network::party::Heard::default());
    party.until(|windows| windows[0].controller.permits(Intent::AnswerDraw));
    party.windows[0].send(PlayCommand::Type("draw".into()));
    for window in &mut party.windows {
        window.controller.handle(
            LibraryCommand::List(Some(Listing {
                whose: store::Whose::Everybody,
                filter: store::GameFilter::Kept,
                page: 0,
            })),
            &mut window.heard,
        );
    }
    party.until(|windows| {
        windows
            .iter()
            .all(|window| window.controller.game_page().is_some_and(|page| page.count == 2))
    });
    assert_eq!(party.windows[1].controller.table().wins(1), 1);
}

#[test]
fn the_next_day_nothing_is_sent_until_the_game_is_resumed() {
    let mut party = Party::of_two();
    party.play("h8 i9");
    let homes: Vec<_> = party.windows.drain(..).map(|window| window.home).collect();
    party.windows = homes
        .into_iter()
        .zip(0..)
        .map(|(home, number)| Window::open(home, &party.wires, number))
        .collect();
    party.tick();
    assert_eq!(party.wires.sockets(), 0);
    for window in &mut party.windows {
        assert!(
            window.is(State::PutAside)
                && !window.controller.takes_moves()
                && !window.controller.permits(Intent::Hint)
        );
        window.send(OnlineCommand::Resume);
    }
    party.play("j10");
    party.until_record("h8 i9 j10");
}

#[test]
fn another_game_puts_it_aside_and_leaving_ends_it_for_all() {
    let mut party = Party::of_two();
    party.play("h8 i9");
    party.windows[1].send(PlayCommand::New(Table::default().into()));
    assert_eq!(
        (party.windows[1].heard.network.last(), &party.windows[1].heard.questions[..]),
        (Some(&OnlineEvent::PutAside), &[][..])
    );
    party.until(|windows| windows[0].is(State::Reconnecting));
    assert!(party.windows[1].resume());
    party.until_connected();
    party.windows[1].send(OnlineCommand::Leave);
    party.until(|windows| windows[0].is(State::Closed(CloseReason::Left)));
    party.windows[0].send(PlayCommand::Type("j10 k11".into()));
    assert_eq!(party.windows[0].record().len(), 4);
    assert!(party.windows.iter().all(|window| window.controller.has_unsaved_changes()));
}

#[test]
fn friends_find_each_other_again_either_way_but_the_host_must_say_yes() {
    let mut party = Party::of_two();
    party.windows[1].send(OnlineCommand::Host {
        table: Table::default().into(),
        sitters: vec![Sitter::Here, Sitter::Friend],
    });
    party.until(|windows| windows[1].is(State::Waiting));
    party.windows[0].send(OnlineCommand::ListFriends(true));
    party.until(|windows| !windows[0].controller.is_busy());
    let friend = party.windows[0].controller.friends()[0].clone();
    assert_eq!(friend.name, "Bob");
    party.windows[0]
        .send(OnlineCommand::Knock { address: friend.address.clone(), name: "Åse".into() });
    party.until(|windows| windows[0].is(State::Knocking));
    let stranger = party.add_window();
    party.windows[stranger]
        .send(OnlineCommand::Knock { address: friend.address, name: "Åse".into() });
    party.until(|windows| windows[1].status().knocks.len() == 2);
    let knocks = party.windows[1].status().knocks.clone();
    assert_eq!([knocks[0].is_friend, knocks[1].is_friend], [true, false]);
    party.windows[1].send(OnlineCommand::Admit { peer: knocks[1].peer, yes: false });
    party.windows[1].send(OnlineCommand::Admit { peer: knocks[0].peer, yes: true });
    party.until(|windows| {
        windows[0].is(State::Connected)
            && windows[stranger].is(State::Closed(CloseReason::Refused(Why::Denied)))
    });
}

#[test]
fn chat_stays_text_and_can_be_turned_off() {
    let mut party = Party::of_two();
    let text = "\"}],{ $name } \u{1b}[2J <b>";
    party.windows[1].send(OnlineCommand::Say(text.into()));
    party.until(|windows| {
        windows.iter().all(|window| {
            window.controller.online().chat().first().is_some_and(|line| line.message.text == text)
        })
    });
    party.windows[1]
        .controller
        .handle(Setting::Chat(false), &mut crate::network::party::Heard::default());
    party.until(|windows| windows[0].status().deaf_seats == [1]);
    party.windows[0].send(OnlineCommand::Say("unheard".into()));
    party.play("h8");
    assert!(!party.wires.tapped().contains("unheard"));
}

#[test]
fn a_guest_learns_no_roll_to_come_and_no_programs_path() {
    const SEED: u64 = 987_654_321_987;
    let mut party = Party::seated(Table::new(Game::swamp(7, Players::Two, SEED), []), &[1], 0);
    party.play("start-c5 end end");
    let rolls = |window: &Window| match window.controller.table().game() {
        Game::Swamp { game, .. } => game.position().rolls().clone(),
        Game::Five(_) => unreachable!(),
    };
    let [hosts, guests] = [0, 1].map(|number| rolls(&party.windows[number]));
    assert_eq!((guests.seen(), guests.seen().len()), (hosts.seen(), 3));
    let saved = save_file::encode(party.windows[1].controller.table()).unwrap();
    assert!(!(saved + &party.wires.tapped()).contains(&SEED.to_string()));

    let program =
        Player { control: Control::Program("/secret/pbrain".into()), ..Player::new(2, "") };
    let party = Party::seated(
        Table::new(Game::five(Default::default()), [Player::new(1, ""), program]),
        &[0],
        0,
    );
    assert!(party.wires.tapped().contains("Gomocup") && !party.wires.tapped().contains("pbrain"));
}

#[test]
fn the_stored_tables_of_version_1_still_meet() {
    let saved = saved("network-v1");
    let mut party = Party::of_two();
    party.windows.clear();
    for (side, number) in ["host", "guest"].into_iter().zip(0..) {
        let home = new_home();
        copy_folder(&saved.join(side), &home.path().join("network"));
        party.windows.push(Window::open(home, &party.wires, number));
        assert!(party.windows[number].resume());
    }
    party.play("j10");
    party.until_record("h8 i9 j10");
    assert_eq!(party.windows[1].controller.friends()[0].name, "Åse");
}

/// Guards against: Carry on brought back the table's own copy, which erased the comment.
#[test]
fn a_comment_on_a_finished_game_outlasts_a_rematch_that_is_asked_for_and_a_restart() {
    for number in [0, 1] {
        let mut party = Party::of_two();
        party.play(&WIN[..WIN.len() - 3]);
        // The guest has not seen the end, so the host's table stays stored.
        party.windows[0].send(PlayCommand::Type("l8".into()));
        if number == 1 {
            party.until_record(WIN);
        }
        party.windows[number].send(StudyCommand::Comment("well played".into()));
        party.windows[number].send(PlayCommand::Rematch);
        if number == 1 {
            party.until(|windows| windows[1].status().proposal.is_some());
        }
        party.windows[number].send(GoCommand::ToMove(2));
        party.restart(number);
        assert!(party.windows[number].is(State::PutAside));
        party.windows[number].send(OnlineCommand::Resume);
        party.until_connected();
        party.until_record(WIN);
        assert_eq!(party.windows[number].controller.table().game().comment(), Some("well played"));

        party.windows[1 - number].send(PlayCommand::Rematch);
        party.answer(number, true);
        party.until_record("");
        let window = &mut party.windows[number];
        window.send(LibraryCommand::List(Some(Listing {
            whose: store::Whose::Everybody,
            filter: store::GameFilter::Kept,
            page: 0,
        })));
        let [rematch, first] = &window.controller.game_page().unwrap().games[..] else { panic!() };
        assert_eq!((rematch.summary.shared.is_some(), first.summary.shared), (true, None));
        assert_eq!(first.table.as_ref().unwrap().game().comment(), Some("well played"));
    }
}

/// Guards against: the time came back.
#[test]
fn a_host_who_thinks_and_quits_has_spent_the_time() {
    let (initial, thought) = (Duration::from_secs(6000), Duration::from_millis(300));
    let mut party = timed(initial);
    party.play("h8 i9");
    std::thread::sleep(thought);
    party.restart(0);
    party.windows[0].send(OnlineCommand::Resume);
    party.until_connected();
    party.play("j10");
    for window in &party.windows {
        assert!(window.controller.table().times()[0] <= initial - thought);
    }
}

#[test]
fn the_clocks_stop_on_both_sides_when_somebody_leaves() {
    let mut party = timed(Duration::from_secs(6000));
    party.play("h8");
    party.windows[0].send(OnlineCommand::Leave);
    party.until(|windows| windows[1].is(State::Closed(CloseReason::Left)));
    assert!(
        party
            .windows
            .iter()
            .all(|window| window.controller.is_paused()
                && window.controller.running_clock().is_none())
    );
}

#[test]
fn a_guest_who_has_not_agreed_to_a_rematch_has_no_table_to_come_back_to() {
    let mut party = Party::of_two();
    party.play(WIN);
    party.windows[0].send(PlayCommand::Rematch);
    party.until(|windows| windows[1].status().proposal.is_some());
    assert!(!party.windows[1].controller.online().can_resume());
    party.windows[1].send(OnlineCommand::Answer(true));
    assert!(party.windows[1].controller.online().can_resume());
}
