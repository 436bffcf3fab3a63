//! Gaps, new addresses, other relays, and tables that are left while somebody is away.

use std::time::Duration;

use ::network::{Invitation, Reach};
use controller::online::{CloseReason, Sitter, State};
use controller::*;
use table::*;

use crate::network::party::Party;

fn timed() -> Party {
    let clock = TimeControl { initial: Duration::from_secs(6000), increment: Duration::ZERO };
    Party::seated(Table::default().with_rules(Default::default(), Some(clock)), &[1], 0)
}

/// Guards against: each new line gave back up to five seconds.
#[test]
fn a_guest_gains_no_time_by_connecting_again() {
    let mut party = timed();
    party.play("h8");
    let left = |party: &Party| party.windows[0].controller.table().times()[1];
    for _ in 0..3 {
        std::thread::sleep(Duration::from_millis(50));
        party.tick();
        let before = left(&party);
        party.wires.cut_lines(1);
        party.until(|windows| windows[0].is(State::Reconnecting));
        party.until_connected();
        assert!(left(&party) <= before);
    }
}

#[test]
fn a_quiet_line_stops_the_clocks_and_loses_nothing() {
    let mut party = timed();
    party.play("h8");
    party.windows[0].send(PlayCommand::Pause);
    party.until(|windows| windows[1].status().proposal.is_some());
    // A move waits until the one before is stored, and this one must leave before the window
    // hears of the silence.
    party.until(|windows| !windows[1].controller.is_storing());
    party.wires.set_quiet(1, true);
    party.windows[1].send(PlayCommand::Type("i9".into()));
    assert_eq!(party.windows[1].heard.refusals, []);
    party.until(|windows| {
        windows.iter().all(|window| {
            window.is(State::Reconnecting) && window.controller.running_clock().is_none()
        })
    });
    party.wires.set_quiet(1, false);
    party.until_record("h8 i9");
    party.answer(1, true);
    party.until(|windows| windows.iter().all(|window| window.controller.is_paused()));
}

/// Guards against: it was refused as being "to this very game", or its address was ignored.
#[test]
fn a_fresh_invitation_leads_to_a_host_that_has_moved() {
    for (has_knocked, is_searching) in [(false, true), (false, false), (true, true), (true, false)]
    {
        let mut party = Party::host(Table::default(), &[1], 0);
        party.add_window();
        if has_knocked {
            let address = Invitation::find(&party.invitation).unwrap().address;
            party.windows[1].send(OnlineCommand::Knock { address, name: "Bob".into() });
            party.until(|windows| !windows[0].status().knocks.is_empty());
            let peer = party.windows[0].status().knocks[0].peer;
            party.windows[0].send(OnlineCommand::Admit { peer, yes: true });
        } else {
            party.join(1);
        }
        party.until_connected();
        party.play("h8 i9");
        party.wires.move_away(0);
        party.restart(0);
        if !is_searching {
            party.restart(1);
        }
        party.windows[0].send(OnlineCommand::Resume);
        party.until(|windows| {
            windows[0].status().invitation.is_some() && !windows[1].is(State::Connected)
        });
        party.invitation = party.windows[0].status().invitation.clone().unwrap();
        party.join(1);
        party.play("j10");
        party.until_record("h8 i9 j10");

        // The new address is kept, with the one game.
        party.restart(1);
        assert!(party.windows[1].resume());
        assert_eq!(party.windows[1].controller.shared_games().len(), 1);
        party.until_connected();
    }
}

#[test]
fn an_invitation_to_the_game_that_one_is_playing_changes_nothing() {
    let mut party = Party::of_two();
    party.join(0);
    party.join(1);
    assert_eq!(party.windows[0].heard.refusals, [Refusal::AtThatTable]);
    assert_eq!(party.windows[1].heard.network.last(), Some(&OnlineEvent::AlreadySeated));
    assert!(party.windows.iter().all(|window| window.is(State::Connected)));
}

#[test]
fn another_relay_is_taken_into_use_in_the_middle_of_a_game() {
    let mut party = Party::of_two();
    party.play("h8");
    let reach = Reach::Relay("https://relay.example.org".parse().unwrap());
    party.windows[1].send(Setting::Reach(reach.clone()));
    assert_eq!(party.wires.reaches(1), [reach]);
    party.until(|windows| windows[1].is(State::Reconnecting));
    party.play("i9");
}

/// Guards against: the one who came back waited for ever.
#[test]
fn whoever_was_away_hears_that_the_table_was_left() {
    for (leaver, has_restarted) in [(0, false), (0, true), (1, false), (1, true)] {
        let mut party = Party::of_two();
        party.play("h8 i9");
        party.restart(1 - leaver);
        party.until(|windows| windows[leaver].is(State::Reconnecting));
        if has_restarted {
            party.restart(leaver);
        }
        party.windows[leaver].send(OnlineCommand::Leave);
        party.windows[1 - leaver].send(OnlineCommand::Resume);
        party.until(|windows| windows[1 - leaver].is(State::Closed(CloseReason::Left)));
        assert!(!party.windows[1 - leaver].controller.online().can_resume());
        let wires = party.wires.clone();
        party.until(|_| wires.sockets() == 0);
    }
}

#[test]
fn a_host_at_a_later_table_tells_a_table_that_was_left_from_one_that_was_put_aside() {
    for (has_left, reason) in
        [(true, CloseReason::Left), (false, CloseReason::Refused(protocol::Why::OtherTable))]
    {
        // Without a clock, the guest waits for a table that is put aside.
        let mut party = timed();
        party.play("h8 i9");
        party.restart(1);
        party.until(|windows| windows[0].is(State::Reconnecting));
        if has_left {
            party.windows[0].send(OnlineCommand::Leave);
        }
        party.restart(0);
        party.windows[0].send(OnlineCommand::Host {
            table: Table::default().into(),
            sitters: vec![Sitter::Here, Sitter::Friend],
        });
        party.windows[1].send(OnlineCommand::Resume);
        party.until(|windows| windows[1].is(State::Closed(reason.clone())));
    }
}
