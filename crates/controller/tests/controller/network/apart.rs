//! Friends who play at different times.

use std::time::Duration;

use controller::online::{CloseReason, Delivery, Sitter, State};
use controller::*;
use swamp_board::Players;
use table::*;

use crate::network::party::{Party, Window};
use crate::window::WIN;

/// The other window goes on to a game of its own, and so is away.
fn send_away(party: &mut Party, number: usize) {
    party.windows[number].send(PlayCommand::New(Table::default().into()));
    party.until(|windows| windows[1 - number].is(State::Reconnecting));
}

fn agree(party: &mut Party) {
    for window in &mut party.windows {
        assert_eq!(window.status().delivery, Delivery::Undecided);
        window.send(OnlineCommand::AllowDelivery(true));
    }
}

fn news(window: &Window) -> Vec<OtherGameNews> {
    let of_other_game = |event: &OnlineEvent| match event {
        OnlineEvent::InOtherGame { news, .. } => Some(news.clone()),
        _ => None,
    };
    window.heard.network.iter().filter_map(of_other_game).collect()
}

#[test]
fn a_move_made_while_the_friend_is_away_outlasts_a_kill_and_is_delivered() {
    for (mover, before) in [(0, "h8 i9"), (1, "h8")] {
        let mut party = Party::of_two();
        party.play(before);
        send_away(&mut party, 1 - mover);
        party.windows[mover].send(PlayCommand::Type("a1".into()));
        let line = format!("{before} a1");
        assert_eq!(party.windows[mover].shown(), line);
        assert!(
            party.windows[mover].status().is_move_on_its_way
                && !party.windows[mover].controller.takes_moves()
        );
        party.until(|windows| !windows[mover].controller.is_storing());

        party.kill(mover);
        let [game] = &party.windows[mover].home()[..] else { panic!() };
        assert!(game.summary.is_move_on_its_way && !game.is_own_turn);
        assert_eq!(party.windows[mover].shown(), line);
        assert!(party.windows.iter_mut().all(Window::resume));
        party.until_record(&line);
        party.until(|windows| !windows[mover].status().is_move_on_its_way);
        assert!(!party.windows[mover].home()[0].summary.is_move_on_its_way);
        assert!(party.windows[1 - mover].home()[0].is_own_turn);
    }
}

#[test]
fn a_game_with_a_clock_still_waits() {
    let clock = TimeControl { initial: Duration::from_secs(6000), increment: Duration::ZERO };
    let mut party =
        Party::seated(Table::default().with_rules(Default::default(), Some(clock)), &[1], 0);
    party.play("h8");
    assert_eq!(party.windows[1].status().delivery, Delivery::Impossible);
    send_away(&mut party, 0);
    party.windows[1].send(PlayCommand::Type("a1".into()));
    assert_eq!(party.windows[1].heard.refusals, [Refusal::Halted(Halt::Absence)]);
}

#[test]
fn an_unsent_move_can_be_taken_back_but_nothing_that_the_friend_has() {
    let mut party = Party::of_two();
    party.play("h8 i9 j10");
    send_away(&mut party, 0);
    let guest = &mut party.windows[1];
    guest.send(PlayCommand::Type("a1".into()));
    guest.send(GoCommand::Undo);
    guest.send(GoCommand::Undo);
    assert_eq!(
        (&*guest.shown(), &guest.heard.refusals[..]),
        ("h8 i9 j10", &[Refusal::NobodyToAsk][..])
    );
    guest.send(PlayCommand::Type("b2".into()));
    party.windows[0].resume();
    party.until_record("h8 i9 j10 b2");
}

#[test]
fn what_both_did_meanwhile_ends_in_one_record_and_one_result() {
    let cases = [
        (PlayCommand::Resign, PlayCommand::Resign, "h8 x-resigns", true),
        (PlayCommand::Resign, PlayCommand::Type("a1".into()), "h8 x-resigns", true),
        (PlayCommand::Draw, PlayCommand::Type("a1".into()), "h8 x-offers-draw a1", false),
    ];
    for (hosts, guests, record, is_dropped) in cases {
        let mut party = Party::of_two();
        party.play("h8");
        party.wires.set_quiet(1, true);
        party.until(|windows| windows.iter().all(|window| window.is(State::Reconnecting)));
        party.windows[0].send(hosts);
        party.windows[1].send(guests);
        party.wires.set_quiet(1, false);
        party.wires.cut_lines(1);
        party.until_record(record);
        let guest = &mut party.windows[1];
        assert_eq!(guest.shown(), record);
        assert_eq!(guest.heard.network.contains(&OnlineEvent::NotPlayed), is_dropped);
        let listing =
            Listing { whose: store::Whose::Everybody, filter: store::GameFilter::Kept, page: 0 };
        guest.send(LibraryCommand::List(Some(listing)));
        assert_eq!(guest.controller.game_page().unwrap().count, 1);
    }
}

#[test]
fn a_turn_in_swamp_is_played_apart_and_the_next_dice_stay_unknown() {
    let race = Table::new(Game::swamp(7, Players::Two, 1), []);
    let mut party = Party::seated(race, &[1], 0);
    party.play("start-c5 end");
    send_away(&mut party, 0);
    let guest = &mut party.windows[1];
    let step = guest.controller.table().game().race_view().unwrap().steps().next().unwrap();
    guest.send(PlayCommand::Race(vec![swamp_game::Move::Step(step)]));
    assert!(!guest.controller.lacks_dice() && guest.home()[0].is_own_turn);
    guest.send(PlayCommand::Race(vec![swamp_game::Move::EndTurn]));
    assert!(guest.controller.lacks_dice() && !guest.home()[0].is_own_turn);
    let line = guest.shown();
    party.windows[0].resume();
    party.until_record(&line);
    let dice = |window: &Window| window.controller.table().game().race_view().unwrap().dice();
    assert!(
        dice(&party.windows[0]) == dice(&party.windows[1])
            && !party.windows[1].controller.lacks_dice()
    );
}

#[test]
fn moves_and_the_end_are_delivered_while_both_windows_show_other_games() {
    for (mover, before, last, told) in [
        (1, "h8", "a1", OtherGameNews::OurTurn),
        (0, &WIN[..WIN.len() - 3], &WIN[WIN.len() - 2..], OtherGameNews::Ended),
    ] {
        let mut party = Party::of_two();
        party.play(before);
        agree(&mut party);
        party.windows[1 - mover].send(Setting::DeliverMoves(false));
        send_away(&mut party, 1 - mover);
        party.windows[mover].send(PlayCommand::Type(last.into()));
        party.windows[mover].send(PlayCommand::New(Table::default().into()));
        party.restart(mover);
        assert!(party.windows[mover].home()[0].summary.is_move_on_its_way);

        party.windows[1 - mover].send(Setting::DeliverMoves(true));
        party.until(|windows| news(&windows[1 - mover]) == [told.clone()]);
        party.until(|windows| {
            let games = &windows[mover].controller.game_page().unwrap().games;
            games.iter().all(|game| !game.summary.is_move_on_its_way)
        });
        assert!(party.windows.iter().all(|window| window.record().is_empty()));
        if told == OtherGameNews::Ended {
            let wires = party.wires.clone();
            party.until(|_| wires.sockets() == 0);
            // Home keeps the result until it has been seen, and no rematch is played alone.
            party.restart(1);
            let loser = &mut party.windows[1];
            let [game] = &loser.home()[..] else { panic!() };
            assert_eq!(game.summary.news, Some(store::News::Ended));
            loser.send(LibraryCommand::Open(game.summary.key));
            loser.send(PlayCommand::Rematch);
            assert!(loser.home().is_empty() && loser.heard.refusals == [Refusal::TableClosed]);
        } else {
            party.windows[0].resume();
            party.until(|windows| windows[0].is(State::Connected));
            assert_eq!(
                (&*party.windows[0].shown(), &party.windows[0].status().elsewhere_seats[..]),
                ("h8 a1", &[1][..])
            );
            party.windows[0].send(GoCommand::Undo);
            assert_eq!(party.windows[0].heard.refusals, [Refusal::NobodyToAsk]);
        }
    }
}

#[test]
fn one_computer_hosts_two_games_at_once_and_each_gets_its_own_moves() {
    let mut party = Party::of_two();
    party.play("h8");
    agree(&mut party);
    let sitters = vec![Sitter::Here, Sitter::Friend];
    party.windows[0].send(OnlineCommand::Host { table: Table::default().into(), sitters });
    party.until(|windows| windows[0].is(State::Waiting));
    party.invitation = party.windows[0].status().invitation.clone().unwrap();
    let third = party.add_window();
    party.join(third);
    party.until_connected();
    party.windows[0].send(PlayCommand::Type("b2".into()));
    party.windows[1].send(PlayCommand::Type("a1".into()));
    party.until(|windows| windows[1].record() == ["h8", "a1"] && windows[2].record() == ["b2"]);
    party.until(|windows| news(&windows[0]) == [OtherGameNews::OurTurn]);
    assert_eq!(party.wires.reaches(0).len(), 1);
}

#[test]
fn the_app_goes_online_at_the_start_only_if_agreed_and_somebody_has_moved_within_30_days() {
    for (is_agreed, days, is_online) in [(true, 30, true), (true, 31, false), (false, 0, false)] {
        for is_shown in [true, false] {
            let mut party = Party::of_two();
            party.play("h8");
            party.windows.pop();
            party.windows[0].send(OnlineCommand::AllowDelivery(is_agreed));
            if !is_shown {
                party.windows[0].send(PlayCommand::New(Table::default().into()));
            }
            party.restart_after(0, |home| {
                let store = rusqlite::Connection::open(home.join("games.sqlite")).unwrap();
                let days = [today(), today() - days].map(|day| format!("moved_on:Some({day})"));
                let update = "UPDATE shared_tables SET record = replace(record, ?1, ?2) WHERE instr(record, ?1)";
                assert_eq!(store.execute(update, days).unwrap(), 1);
            });
            assert_eq!(party.windows[0].controller.games_to_deliver(), usize::from(is_online));
            let wires = party.wires.clone();
            if is_online {
                party.until(|_| wires.sockets() == 1);
            } else {
                party.until(|windows| !windows[0].controller.is_storing());
                (0..200).for_each(|_| party.tick());
                assert!(wires.sockets() == 0 && !party.windows[0].controller.needs_polling());
            }
        }
    }
}

#[test]
fn a_game_that_is_left_is_told_of_in_the_background() {
    let mut party = Party::of_two();
    party.play("h8");
    agree(&mut party);
    party.windows[1].send(PlayCommand::New(Table::default().into()));
    party.until(|windows| windows[0].status().elsewhere_seats == [1]);
    party.windows[0].send(OnlineCommand::Leave);
    party.until(|windows| news(&windows[1]) == [OtherGameNews::Left]);
    party.until(|windows| windows[1].controller.games_to_deliver() == 0);
}

#[test]
fn a_guest_waits_for_a_host_who_is_at_another_table() {
    let mut party = Party::of_two();
    party.play("h8");
    let first = party.windows[0].controller.shown_key().unwrap();
    let sitters = vec![Sitter::Here, Sitter::Friend];
    party.windows[0].send(OnlineCommand::Host { table: Table::default().into(), sitters });
    party.until(|windows| windows[0].is(State::Waiting) && windows[1].is(State::Reconnecting));
    (0..200).for_each(|_| party.tick());
    party.windows[1].send(PlayCommand::Type("a1".into()));
    party.windows[0].send(LibraryCommand::Open(first));
    party.until_record("h8 a1");
    let is_refusal = |event: &OnlineEvent| {
        matches!(event, OnlineEvent::State(State::Closed(CloseReason::Refused(_))))
    };
    assert!(!party.windows[1].heard.network.iter().any(is_refusal));
}

#[test]
fn a_lesson_puts_the_game_aside_only_if_nobody_is_at_its_board() {
    let lesson = || ModeCommand::Practise(coach::learn::Group::Defend.tasks()[0].clone().into());
    for number in [0, 1] {
        let mut party = Party::of_two();
        party.play("h8");
        party.windows[number].send(lesson());
        assert_eq!(party.windows[number].heard.refusals, [Refusal::NotOnNetwork]);
        send_away(&mut party, 1 - number);
        party.windows[number].send(lesson());
        assert_eq!(party.windows[number].controller.mode(), ModeKind::Practice);
        assert!(party.windows.iter_mut().all(Window::resume));
        party.play("i9");
    }
}
