//! Another game for those who sit at a table.

use controller::online::{CloseReason, Sitter, State};
use controller::*;
use swamp_board::Players;
use swamp_game::RaceRules;
use table::*;

use crate::network::party::{Party, Window};

const SEED: u64 = 987_654_321_987;

fn names(window: &Window) -> Vec<&str> {
    window.controller.table().players().iter().map(|player| player.name.as_str()).collect()
}

fn race_with_computer(first: &str) -> Box<Table> {
    let computer = Player { control: Control::Computer(2), ..Player::new(3, "") };
    let race = Game::swamp_with_rules(7, Players::Three, SEED, RaceRules::Lively);
    Table::new(race, [Player::new(1, first), Player::new(2, ""), computer]).into()
}

#[test]
fn either_side_offers_the_other_kind_of_game_and_it_needs_a_yes() {
    for (asker, expected) in [(0, ["Åse", "Bob", ""]), (1, ["Bob", "Åse", ""])] {
        let mut party = Party::of_two();
        party.play("h8 i9");
        let sitters = vec![Sitter::Here, Sitter::Stays(1 - asker), Sitter::Here];
        let offer = OnlineCommand::OfferGame { table: race_with_computer(expected[0]), sitters };
        party.windows[asker].send(offer.clone());
        party.answer(1 - asker, false);
        party.until(|windows| windows.iter().all(|window| window.status().proposal.is_none()));
        party.play("j10");

        let replaced = party.windows[1].controller.shown_key().unwrap();
        party.windows[asker].send(offer);
        party.answer(1 - asker, true);
        party.until_record("");
        assert!(party.windows.iter().all(|window| names(window) == expected));
        party.play("start-c5 end end");
        party.until(|windows| windows[1].record().len() > 3);
        // The dice are the host's own, also in a game that a guest has set up.
        let saved = save_file::encode(party.windows[0].controller.table()).unwrap();
        assert_eq!(saved.contains(&SEED.to_string()), asker == 0);
        assert!(!party.wires.tapped().contains(&SEED.to_string()));

        // Guards against: the game that it replaced stayed on Home, as if the friend still played it.
        assert!(party.windows.iter_mut().all(|window| window.home().len() == 1));
        party.windows[1].send(LibraryCommand::Open(replaced));
        assert!(party.windows[1].is(State::Closed(CloseReason::Lost)));
    }
}

#[test]
fn whoever_has_no_seat_in_it_is_asked_too_and_then_told_that_the_table_is_closed() {
    let mut party = Party::seated(Table::new(Game::swamp(7, Players::Three, 1), []), &[1, 2], 0);
    let sitters = vec![Sitter::Stays(2), Sitter::Here];
    party.windows[0].send(OnlineCommand::OfferGame { table: Table::default().into(), sitters });
    party.answer(1, true);
    party.answer(2, true);
    party.until(|windows| {
        windows[1].is(State::Closed(CloseReason::Left)) && windows[2].status().own_seats == [0]
    });
    assert_eq!(party.windows[2].controller.table().kind(), GameKind::Five);
}

#[test]
fn the_host_can_add_a_seat_for_another_friend() {
    let mut party = Party::of_two();
    let table = Table::new(Game::swamp(7, Players::Three, 1), []).into();
    let sitters = vec![Sitter::Here, Sitter::Stays(1), Sitter::Friend];
    party.windows[0].send(OnlineCommand::OfferGame { table, sitters });
    party.answer(1, true);
    party.until(|windows| windows[0].is(State::Waiting));
    let third = party.add_window();
    party.join(third);
    party.until_connected();
    assert_eq!(names(&party.windows[1]), ["", "Bob", "Cato"]);
}

#[test]
fn an_offer_that_does_not_fit_or_cannot_be_heard_is_refused_and_starts_nothing() {
    let mut party = Party::of_two();
    party.play("h8");
    let offer = |sitters: [Sitter; 2]| OnlineCommand::OfferGame {
        table: Table::default().into(),
        sitters: sitters.into(),
    };
    party.windows[0].send(offer([Sitter::Stays(1), Sitter::Stays(1)]));
    party.windows[0].send(offer([Sitter::Here, Sitter::Stays(7)]));
    party.windows[1].send(offer([Sitter::Here, Sitter::Friend]));
    assert_eq!(party.windows[1].heard.refusals, [Refusal::CannotOffer]);
    party.windows.pop();
    party.until(|windows| windows[0].is(State::Reconnecting));
    party.windows[0].send(offer([Sitter::Here, Sitter::Stays(1)]));
    assert_eq!(
        party.windows[0].heard.refusals,
        [Refusal::CannotOffer, Refusal::CannotOffer, Refusal::NobodyToAsk]
    );
    assert_eq!(party.windows[0].record(), ["h8"]);
}

#[test]
fn the_asker_can_withdraw_a_proposal() {
    for asker in [0, 1] {
        let mut party = Party::of_two();
        let sitters = vec![Sitter::Here, Sitter::Stays(1 - asker)];
        party.windows[asker]
            .send(OnlineCommand::OfferGame { table: Table::default().into(), sitters });
        party.until(|windows| {
            windows[asker].status().can_withdraw() && windows[1 - asker].status().proposal.is_some()
        });
        assert!(!party.windows[1 - asker].status().can_withdraw());
        party.windows[asker].send(OnlineCommand::Answer(false));
        party.until(|windows| windows.iter().all(|window| window.status().proposal.is_none()));
    }
}
