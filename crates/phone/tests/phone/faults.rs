//! Seeded games in two real browsers, with reloads, cuts and a killed host. `PHONE_GAMES` says how many,
//! and `PHONE_SEED` is the first one's.

use bondesjakk_core::{BoardSize, Mark, Rule, Setup};
use controller::online::{Sitter, State};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use swamp_board::Players;
use swamp_game::RaceRules;
use table::*;

use crate::browser::Browser;
use crate::games::{race_tap, square};
use crate::host::{Host, wait_for};

/// What a page shows of the game: the names of the taken squares, or of the spots with a frog.
const SHOWN: &str = "return [...document.querySelectorAll('#board [role=button]')]
    .map(spot => spot.getAttribute('aria-label'))
    .filter(name => /, (Cross|Nought|Kari|Ola)/.test(name))
    .map(name => name.split(', ').slice(0, 2).join(', '))
    .sort()";

#[derive(Debug, Default)]
struct Counts {
    moves: u32,
    reloads: u32,
    cuts: u32,
    kills: u32,
}

#[test]
#[ignore = "needs Chromium"]
fn every_screen_has_the_hosts_record_after_every_move() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (games, first) = (number("PHONE_GAMES", 4), number("PHONE_SEED", 1));
    let phones = [Browser::start(390, 740), Browser::start(320, 520)];
    let mut counts = Counts::default();
    (first..first + games).for_each(|seed| play(seed, &phones, &mut counts));
    println!("{games} games: {counts:?}");
    assert!(counts.reloads > 0 && counts.cuts > 0 && counts.kills > 0);
}

fn table(seed: u64) -> Table {
    let five = |side, length| {
        Game::five(Setup::new(BoardSize::square(side).unwrap(), Rule::Freestyle, length).unwrap())
    };
    let clock =
        TimeControl { initial: std::time::Duration::from_secs(600), increment: Default::default() };
    match seed % 20 {
        0 => Table::new(Game::swamp_with_rules(seed, Players::Two, seed, RaceRules::Lively), []),
        kind if kind % 2 == 0 => {
            Table::new(five(4, 3), []).with_rules(Default::default(), Some(clock))
        }
        _ => Table::new(five(5, 3), []),
    }
}

fn play(seed: u64, phones: &[Browser; 2], counts: &mut Counts) {
    let (mut rng, mut host) =
        (ChaCha8Rng::seed_from_u64(seed), Host::with_table(table(seed), &[Sitter::Phone; 2]));
    for ((phone, link), name) in phones.iter().zip(host.links()).zip(["Kari", "Ola"]) {
        phone.sit(&link, name);
    }
    let mut confirmed = Vec::new();
    loop {
        // The phones show only what the host has stored.
        let table = wait_for(&format!("seed {seed}: the same game everywhere"), || {
            let table = host.table();
            let has_turn = table.seat_to_act().is_none_or(|seat| phones[seat].has(".own-turn"));
            let agrees = |phone: &Browser| {
                !phone.has("#lost") && phone.has("#table") && phone.run(SHOWN) == shown(&table)
            };
            (has_turn && table.game().forced_act().is_none() && phones.iter().all(agrees))
                .then_some(table)
        });
        let line = table.game().history_words();
        assert!(line.starts_with(&confirmed), "seed {seed}: {confirmed:?} became {line:?}");
        confirmed = line;
        let Some(seat) = table.seat_to_act() else { break };
        let selector = next_move(&table, &phones[seat], &mut rng);
        let victim = &phones[rng.random_range(0..2)];
        let fault_share = if table.kind() == GameKind::Swamp { 0.12 } else { 0.4 };
        match rng.random_bool(fault_share).then(|| rng.random_range(0..3usize)) {
            None => phones[seat].play(&selector),
            // The taps are not waited for, so the fault may come before, during or after the move.
            Some(fault) => {
                if fault == 1 {
                    victim.set_offline(true);
                }
                phones[seat].tap(&selector);
                if phones[seat].has("#confirm") {
                    phones[seat].tap("#confirm");
                }
                match fault {
                    0 => victim.reload(),
                    1 => victim.set_offline(false),
                    _ => host = restart(host),
                }
                *[&mut counts.reloads, &mut counts.cuts, &mut counts.kills][fault] += 1;
                settle(&host, phones);
            }
        }
    }
    counts.moves += confirmed.len() as u32;
    phones.iter().for_each(|phone| phone.until("[data-input=rematch]"));
    assert_eq!(host.kill().table().game().history_words(), confirmed, "seed {seed}: the store");
}

/// Until both phones are back, by themselves.
fn restart(host: Host) -> Host {
    let host = host.kill();
    host.until_state(State::Connected);
    host
}

/// A tap that is still on its way must not be taken for one that was lost.
fn settle(host: &Host, phones: &[Browser; 2]) {
    phones.iter().for_each(|phone| phone.until("#table"));
    std::thread::sleep(std::time::Duration::from_millis(150));
    host.until("the store", |controller| !controller.is_storing());
}

fn next_move(table: &Table, phone: &Browser, rng: &mut ChaCha8Rng) -> String {
    let Some(game) = table.game().club_game() else { return race_tap(phone).into() };
    let board = game.position().board().board();
    let free: Vec<_> = board.size().region().cells().filter(|&cell| board.is_free(cell)).collect();
    let cell = free.choose(rng).unwrap();
    square(cell.x, cell.y)
}

/// As [`SHOWN`] gives it.
fn shown(table: &Table) -> Value {
    let texts = locale::Texts::new(locale::Language::English);
    let mut names: Vec<_> = match table.game() {
        Game::Five(game) => {
            let board = game.position().board().board();
            let name = |(cell, mark)| {
                format!(
                    "{}, {}",
                    bondesjakk_core::cell_name(cell, board.size()),
                    if mark == Mark::X { "Cross" } else { "Nought" }
                )
            };
            board.marks().map(name).collect()
        }
        Game::Swamp { game, .. } => {
            let race = game.position().view();
            let name = |area| {
                Some(format!(
                    "{}, {}",
                    texts.spot(swamp_game::Spot::Area(area), race.board()),
                    texts.seat(table, race.occupant(area)?)
                ))
            };
            swamp_board::Area::all().filter_map(name).collect()
        }
    };
    names.sort();
    json!(names)
}
