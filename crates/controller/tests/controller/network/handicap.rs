//! A child against a grandparent at another computer.

use controller::*;
use table::Handicap;

use crate::handicap::{BOTH, family, head_start};
use crate::network::party::Party;

/// At each window: whether it shows the threats, and whether it gives a hint.
fn help(party: &Party) -> [(bool, bool); 2] {
    let controllers = [0, 1].map(|number| &party.windows[number].controller);
    controllers.map(|controller| (controller.shows_threats(), controller.permits(Intent::Hint)))
}

fn head_starts(party: &Party) -> [String; 2] {
    [0, 1].map(|number| head_start(&party.windows[number].controller))
}

#[test]
fn the_guest_alone_gets_help_also_after_a_restart_and_a_rematch() {
    const NONE: (bool, bool) = (false, false);
    let mut party = Party::seated(family(BOTH), &[1], 0);
    assert_eq!(head_starts(&party), ["Bob O g9 i8"; 2]);
    party.windows[0].send(Command::Set(Setting::Threats(true)));
    party.windows[0].send(PlayCommand::Hint);
    assert_eq!(party.windows[0].heard.refusals, [Refusal::HelpIsFor(1)]);
    assert_eq!(help(&party), [NONE; 2]);

    party.play("b2");
    for number in [1, 0] {
        party.restart(number);
        party.windows[number].send(OnlineCommand::Resume);
    }
    party.until_connected();
    party.until(|windows| windows[1].controller.takes_moves());
    assert_eq!(help(&party), [NONE, (true, true)]);
    assert!(!party.windows[1].controller.permits(Intent::Study));
    party.windows[1].send(PlayCommand::Hint);
    party.until(|windows| windows[1].controller.hint().is_some());

    party.play("a1 c2 a3 d2 a5 e2 a7 f2");
    party.windows[0].send(PlayCommand::Rematch);
    party.answer(1, true);
    party.until_record("");
    party.until(|windows| windows[1].controller.takes_moves());
    assert_eq!(head_starts(&party), ["Bob X g9 i8"; 2]);
    assert_eq!(help(&party), [NONE, (true, true)]);
}

#[test]
fn a_turned_game_is_hosted_with_its_own_marks_and_marks_alone_give_no_help() {
    let mut table = family(Handicap { seat: 0, help: false, ..BOTH });
    table.apply(&table::Change::Turned(club::Turn::MIRROR)).unwrap();
    let party = Party::seated(table, &[1], 0);
    assert_eq!(head_starts(&party), ["Bestefar X g8 i9"; 2]);
    assert_eq!(help(&party), [(false, false); 2]);
}

#[test]
fn a_handicap_that_cannot_be_gives_no_game() {
    let table = family(BOTH);
    let seat =
        |player| protocol::wire::seat_of(player, table.kind(), protocol::Presence::Here, true);
    let seats: Vec<_> = table.players().iter().map(seat).collect();
    let read = |seat, marks: &str| {
        let marks = marks.split_whitespace().map(String::from).collect();
        let handicap = Some(protocol::Handicap { seat, marks, help: false });
        let game = protocol::Game { handicap, ..protocol::wire::game_of(&table, 1) };
        protocol::wire::table_of(&game, &seats).is_some()
    };
    assert!(read(1, "a1 b3"));
    for (seat, marks) in [(2, "a1"), (1, ""), (1, "a1 a1"), (1, "z99"), (0, "a1 b3 c5 d7 e9")] {
        assert!(!read(seat, marks), "{seat} {marks}");
    }
}
