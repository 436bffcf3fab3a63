//! The lively rules, four seats and playing on, over the network.

use controller::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use swamp_board::Players;
use swamp_game::{Level, Move, RaceRules};
use table::*;

use crate::network::party::Party;

fn race(rules: RaceRules, players: Players) -> Table {
    Table::new(Game::swamp_with_rules(7, players, 1, rules), [])
}

/// Each turn is sent whole, by the window whose turn it is.
fn race_to_the_end(party: &mut Party) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while party.windows[0].controller.table().ending().is_none() {
        party.until(|windows| windows.iter().any(|window| window.controller.takes_moves()));
        let mover =
            party.windows.iter_mut().find(|window| window.controller.takes_moves()).unwrap();
        let game = mover.controller.table().game();
        let turn = Level::Medium.plan(game.race_view().unwrap(), &mut rng);
        let step = game.step() + turn.len();
        mover.send(PlayCommand::Race(turn));
        party.until(|windows| {
            windows.iter().all(|window| window.controller.table().game().step() >= step)
        });
    }
}

fn agree_to_play_on(party: &mut Party, proposer: usize) {
    party.windows[proposer].send(PlayCommand::PlayOn);
    (0..party.windows.len())
        .filter(|&number| number != proposer)
        .for_each(|number| party.answer(number, true));
    party.until(|windows| {
        let plays_on = |table: &Table| {
            table.game().race().unwrap().history().any(|played| played == Move::PlayOn)
        };
        windows.iter().all(|window| {
            plays_on(window.controller.table()) && window.controller.is_playing_online()
        })
    });
}

fn places(party: &Party, number: usize) -> Vec<usize> {
    party.windows[number].controller.table().game().race_view().unwrap().finishers().collect()
}

#[test]
fn four_computers_race_and_play_on_across_a_restart() {
    let mut party = Party::seated(race(RaceRules::Lively, Players::Four), &[1, 2, 3], 0);
    race_to_the_end(&mut party);
    let winner = places(&party, 0)[0];
    // One has looked back, and one has tried another move.
    party.windows[1].send(GoCommand::ToStep(3));
    party.windows[2].send(GoCommand::ToStep(0));
    party.windows[2].send(PlayCommand::Type("start-c5 end".into()));
    agree_to_play_on(&mut party, 3);
    for number in [0, 1] {
        party.restart(number);
        party.windows[number].send(OnlineCommand::Resume);
        party.until_connected();
    }
    race_to_the_end(&mut party);
    for number in 0..4 {
        assert_eq!(party.windows[number].record(), party.windows[0].record());
        assert_eq!((places(&party, number).len(), places(&party, number)[0]), (2, winner));
        assert_eq!(party.windows[number].controller.table().wins(winner), 1);
    }
}

#[test]
fn a_guest_who_is_cut_off_after_agreeing_to_play_on_comes_back() {
    let mut party = Party::seated(race(RaceRules::Lively, Players::Three), &[1, 2], 0);
    race_to_the_end(&mut party);
    party.windows[0].send(PlayCommand::PlayOn);
    party.answer(1, true);
    party.answer(2, true);
    party.until(|windows| windows[0].controller.table().ending().is_none());
    party.kill(2);
    assert!(party.windows[2].resume());
    party.until_connected();
    race_to_the_end(&mut party);
    assert_eq!(
        (places(&party, 2).len(), party.windows[2].record()),
        (2, party.windows[0].record())
    );
}

#[test]
fn a_classic_table_for_three_can_play_on_too() {
    let mut party = Party::seated(race(RaceRules::Classic, Players::Three), &[1, 2], 0);
    race_to_the_end(&mut party);
    agree_to_play_on(&mut party, 1);
    race_to_the_end(&mut party);
    assert_eq!(places(&party, 2).len(), 2);
}

/// Guards against: one guest's leaving after the end closed the table before another had heard of it.
#[test]
fn a_guest_who_is_away_at_the_end_hears_of_it_after_the_others_have_gone() {
    let mut party = Party::seated(race(RaceRules::Classic, Players::Three), &[1, 2], 0);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while party.windows[0].controller.table().ending().is_none() {
        party.until(|windows| windows.iter().any(|window| window.controller.takes_moves()));
        let mover =
            party.windows.iter().position(|window| window.controller.takes_moves()).unwrap();
        let table = party.windows[mover].controller.table();
        // The last seat never steps, so it is not the one that ends the race.
        let turn = if mover == 2 {
            vec![Move::EndTurn]
        } else {
            Level::Medium.plan(table.game().race_view().unwrap(), &mut rng)
        };
        let after = table.after_words(&table.game().words_of(&Act::Swamp(turn.clone()))).unwrap();
        let present = if after.ending().is_some() { 2 } else { 3 };
        if after.ending().is_some() {
            party.windows[2].send(PlayCommand::New(Table::default().into()));
        }
        party.windows[mover].send(PlayCommand::Race(turn));
        party.until(|windows| {
            windows[..present].iter().all(|window| window.record().len() >= after.game().step())
        });
    }
    party.windows[1].send(OnlineCommand::Leave);
    party.until(|windows| windows[0].controller.online().status().unwrap().absent_seats != [2]);
    assert!(party.windows[2].resume());
    party.until(|windows| windows[2].record() == windows[0].record());
}
