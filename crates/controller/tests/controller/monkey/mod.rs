//! Random commands of every kind, with what must hold after each. A seed always gives the same run.

mod commands;
mod invariants;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use commands::Monkey;
use controller::*;
use invariants::{Heard, Invariants};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const COMMANDS_EACH: usize = 25_000;

#[test]
fn monkey_1() {
    run(1, COMMANDS_EACH).invariants.check_coverage();
}

#[test]
fn monkey_2() {
    run(2, COMMANDS_EACH).invariants.check_coverage();
}

#[test]
fn monkey_3() {
    run(3, COMMANDS_EACH).invariants.check_coverage();
}

#[test]
fn monkey_4() {
    run(4, COMMANDS_EACH).invariants.check_coverage();
}

#[test]
fn a_run_replays_with_its_computers() {
    let [first, again, other] = [5, 5, 6].map(|seed| run(seed, 2000));
    assert!(first.invariants.computer_moves() > 5);
    assert!(first.trace == again.trace && first.trace != other.trace);
}

struct Run {
    invariants: Invariants,
    /// A hash of the table after every command.
    trace: u64,
}

fn run(seed: u64, commands: usize) -> Run {
    // In memory where possible, since every change is synced.
    let home = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let folders = Folders::new(home.path(), home.path());
    let mut heard = Heard::default();
    let mut controller = Controller::start(
        Options { folders: Some(folders), seed: Some(seed), ..Options::default() },
        Arc::new(|| {}),
    );
    controller.handle(PlayCommand::Type("h8".into()), &mut heard);
    controller.flush();
    let slot = home.path().join("autosave").read_dir().unwrap().next().unwrap().unwrap().path();
    let mut monkey = Monkey { rng: ChaCha8Rng::seed_from_u64(seed), home: home.path().into() };
    let mut invariants = Invariants::new(slot.join("game.bondesjakk"), &controller);
    let mut trace = DefaultHasher::new();

    for step in 0..commands {
        let deed = monkey.deed(&controller, heard.is_asked);
        let context = format!("seed {seed}, step {step}: {deed:?}");
        let is_permitted = intent_of(&deed).is_none_or(|intent| controller.permits(intent));
        heard = Heard::default();
        controller.handle(deed.clone(), &mut heard);
        while controller.is_busy() {
            std::thread::yield_now();
            controller.poll(&mut heard);
        }
        heard.is_refused |= !is_permitted;
        invariants.check(&controller, &heard, Some(&deed), &context);

        if has_quick_thought(&controller) && monkey.rng.random_bool(0.3) {
            let mut heard_later = Heard::default();
            wait_for_move(&mut controller, &mut heard_later);
            invariants.check(&controller, &heard_later, None, &context);
        }
        invariants.shown().hash(&mut trace);
    }
    Run { invariants, trace: trace.finish() }
}

fn intent_of(deed: &Command) -> Option<Intent> {
    Some(match deed {
        Command::Play(PlayCommand::Place(_) | PlayCommand::Race(_)) => Intent::Move,
        Command::Play(PlayCommand::Resign) => Intent::Resign,
        Command::Go(GoCommand::Undo) => Intent::Undo,
        Command::Go(GoCommand::Redo) => Intent::Redo,
        Command::Play(PlayCommand::Hint) => Intent::Hint,
        Command::File(FileCommand::Save) => Intent::Save,
        Command::Play(PlayCommand::Seat(_) | PlayCommand::SwapSides) => Intent::ChangePlayers,
        Command::Play(PlayCommand::Step(club::Move::Pass)) => Intent::Pass,
        Command::Mode(ModeCommand::Edit) => Intent::Edit,
        _ => return None,
    })
}

/// Only these are ever polled for. Slower jobs are dropped unheard, as by an impatient user.
fn has_quick_thought(controller: &Controller) -> bool {
    let table = controller.table();
    let is_opening = table.game().club_game().is_some_and(|game| game.position().stage().is_some());
    let is_only_job = controller.mode() == ModeKind::Play
        && !controller.is_analysing()
        && controller.review_progress().is_none();
    let is_plain_move =
        table.is_computers_turn() && !is_opening && table.seat_offered_draw().is_none();
    controller.is_thinking() && is_only_job && is_plain_move
}

fn wait_for_move(controller: &mut Controller, heard: &mut Heard) {
    let revision = controller.revision();
    let start = Instant::now();
    while controller.revision() == revision {
        assert!(start.elapsed() < Duration::from_secs(120), "the computer never moved");
        std::thread::sleep(Duration::from_micros(200));
        controller.poll(heard);
    }
}
