//! Whole games with cuts, delays, repeats and kills. `NETWORK_GAMES` says how many.

use std::time::{Duration, Instant};

use bondesjakk_core::{BoardSize, Cell, Mark, Rule, Setup};
use controller::online::State;
use controller::*;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use swamp_board::Players;
use swamp_game::RaceRules;
use table::*;

use crate::network::party::{NAMES, Party, Window};
use crate::network::wires::Faults;

#[test]
fn every_side_ends_with_the_same_record_and_no_confirmed_move_is_lost() {
    let games = std::env::var("NETWORK_GAMES").map_or(40, |games| games.parse().unwrap());
    let kills: u32 = (0..games).map(|seed| play(seed, table(seed))).sum();
    println!("{games} games with {kills} kills");
    assert!(u64::from(kills) > games / 2);
}

#[test]
fn a_lively_race_of_four_comes_through_the_same_faults() {
    for seed in [1, 21] {
        let race = Game::swamp_with_rules(seed, Players::Four, seed, RaceRules::Lively);
        play(seed, (Table::new(race, host_and_computer()), &[2, 3]));
    }
}

fn host_and_computer() -> [Player; 2] {
    [Player::new(1, NAMES[0]), Player { control: Control::Computer(1), ..Player::new(2, "") }]
}

/// With the guests' seats.
fn table(seed: u64) -> (Table, &'static [usize]) {
    let [host, computer] = host_and_computer();
    let five = |side, rule, length| {
        Game::five(Setup::new(BoardSize::square(side).unwrap(), rule, length).unwrap())
    };
    let clock =
        Some(TimeControl { initial: Duration::from_secs(600), increment: Duration::from_secs(1) });
    match seed % 20 {
        0 => (Table::new(Game::swamp(seed, Players::Three, seed), [host]), &[1, 2]),
        1 => (Table::new(Game::swamp(seed, Players::Three, seed), [host, computer]), &[2]),
        2..4 => (Table::new(five(4, Rule::Freestyle, 3), [Player::new(1, ""), computer]), &[0]),
        4..12 => {
            let opening = club::Opening::ALL[1 + (seed % 20 - 4) as usize];
            (Table::new(five(15, Rule::Renju, 5), [host]).with_rules(opening.into(), clock), &[1])
        }
        _ => (Table::new(five(5, Rule::Exact, 4), [host]), &[1]),
    }
}

/// Plays one game, and gives the number of kills.
fn play(seed: u64, (table, guests): (Table, &[usize])) -> u32 {
    let mut party = Party::seated(table, guests, seed);
    party.faults = Faults { delay: 0.5, repeat: 0.1, cut: 0.004 };
    // A takeback shortens the record by right, so those games are only compared at the end.
    let has_takebacks = seed.is_multiple_of(3);
    let (mut confirmed, mut kills, mut furthest, start) =
        (Vec::<String>::new(), 0, 0, Instant::now());
    while !is_finished(&party.windows) {
        assert!(
            start.elapsed() < crate::window::HANG,
            "seed {seed} is stuck: {}",
            party.describe()
        );
        party.tick();
        for guest in
            party.windows[1..].iter().filter(|guest| guest.is(State::Connected) && !has_takebacks)
        {
            let record = guest.record();
            assert!(
                record.starts_with(&confirmed) || confirmed.starts_with(&record),
                "seed {seed}: {confirmed:?} {}",
                party.describe()
            );
            confirmed = if record.len() > confirmed.len() { record } else { confirmed };
        }
        let number = party.rng.random_range(0..party.windows.len());
        let steps = party.windows[0].record().len();
        // Each new step gets one chance, however many ticks it took.
        let is_doomed =
            steps > furthest && party.rng.random_bool(if steps > 30 { 0.01 } else { 0.12 });
        furthest = furthest.max(steps);
        if is_doomed && party.windows[number].controller.online().can_resume() {
            kills += 1;
            party.kill(number);
            if !party.windows[number].resume() {
                assert!(number > 0, "seed {seed}: the host has lost its table");
                party.join(number);
            }
        } else {
            act(&mut party.windows[number], has_takebacks, &mut party.rng);
        }
    }
    let record = party.windows[0].record();
    assert!(record.starts_with(&confirmed), "seed {seed}: {confirmed:?} {}", party.describe());
    let result = |window: &Window| (window.record(), window.controller.game_table().ending());
    assert!(
        party.windows.iter().all(|window| result(window) == result(&party.windows[0])),
        "seed {seed}: {}",
        party.describe()
    );
    kills
}

fn is_finished(windows: &[Window]) -> bool {
    let is_done = |window: &Window| {
        window.controller.game_table().ending().is_some()
            && !window.controller.online().can_resume()
    };
    windows.iter().all(is_done)
}

fn act(window: &mut Window, has_takebacks: bool, rng: &mut ChaCha8Rng) {
    let controller = &window.controller;
    let is_asked = controller
        .online()
        .status()
        .and_then(|status| status.proposal)
        .is_some_and(|proposal| proposal.wants_our_answer);
    if is_asked {
        return window.send(OnlineCommand::Answer(rng.random()));
    }
    if !controller.is_playing_online() || !controller.takes_moves() {
        return;
    }
    let command = match controller.table().game() {
        _ if has_takebacks && rng.random_bool(0.05) => Command::Go(GoCommand::Undo),
        Game::Five(game) if game.ply() > 24 => Command::Play(PlayCommand::Resign),
        Game::Five(game) => Command::Play(PlayCommand::Type(five_move(game.position(), rng))),
        Game::Swamp { game, .. } => Command::Play(PlayCommand::Race(
            swamp_game::Level::Medium.plan(game.position().view(), rng),
        )),
    };
    window.send(command);
    window.heard.refusals.clear();
}

/// It may be refused.
fn five_move(position: &club::Position, rng: &mut ChaCha8Rng) -> String {
    let size = position.board().setup().size();
    // Most openings want the first marks near the centre, but pro wants the third far from it.
    let reach = if rng.random_bool(0.2) { 4 } else { position.board().board().len().min(4) as i32 };
    let [x, y] = [size.centre().x, size.centre().y].map(|at| at + rng.random_range(-reach..=reach));
    match position.stage() {
        Some(club::Stage::ChooseSide { .. }) => {
            format!("take {}", Mark::ALL[rng.random_range(0..2)])
        }
        Some(club::Stage::Declare { .. }) => "declare 2".into(),
        Some(club::Stage::Keep) => {
            format!("keep {}", bondesjakk_core::cell_name(position.offers()[0], size))
        }
        None if rng.random_bool(0.03) => "draw".into(),
        _ => bondesjakk_core::cell_name(size.region().nearest(Cell::new(x, y)), size),
    }
}
