//! Random commands of every kind, with what must hold after each. It runs the controller as it ships:
//! with the store, a second window, restarts and a friend on the network. `MONKEY_COMMANDS` and
//! `MONKEY_SEED` give a longer run or another.

mod commands;
mod company;
mod invariants;
mod stored;
mod world;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use commands::Monkey;
use controller::online::State;
use controller::*;
use invariants::{Coverage, Heard, tree_of};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use stored::StoreWatch;
use world::World;

use crate::window::HANG;

const USUAL_COMMANDS: usize = 4000;

#[test]
fn in_company() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let counts = Run::new(number("MONKEY_SEED", 1) as u64, 3)
        .go(number("MONKEY_COMMANDS", USUAL_COMMANDS))
        .coverage
        .0;
    println!("{counts:?}");
    for what in ["games in two windows", "moves on the network", "restarts into the same game"] {
        assert!(counts[what] > 0, "no {what}");
    }
}

/// With no other windows to ask, it is quicker and gets further into its games.
#[test]
fn alone() {
    let counts = Run::new(2, 1).go(10_000).coverage.0;
    assert!(counts.values().all(|&count| count >= 10), "something is too rare: {counts:?}");
}

/// In company it need not, since a host rolls its dice by chance.
#[test]
fn a_run_with_one_window_replays_with_its_computers() {
    let [first, again, other] = [5, 5, 6].map(|seed| Run::new(seed, 1).go(600));
    assert!(first.coverage.0["computer moves"] > 2);
    let [first, again, other] = [first, again, other].map(|run| run.trace.finish());
    assert!(first == again && first != other);
}

/// The stored position is that of the window that last went somewhere in the game itself.
#[test]
fn a_move_on_a_board_on_top_of_the_game_leaves_the_stored_position_alone() {
    let mut run = Run::new(1, 2);
    let key = run.world.windows[0].controller.shown_key().unwrap();
    let place = |x| PlayCommand::Place(bondesjakk_core::Cell::new(x, 7)).into();
    let deeds: [(usize, Command); 7] = [
        (0, place(1)),
        (0, place(2)),
        (0, ModeCommand::Explore.into()),
        (1, LibraryCommand::Open(key).into()),
        (1, GoCommand::Undo.into()),
        (1, PlayCommand::New(table::Table::default().into()).into()),
        (0, place(3)),
    ];
    for (number, deed) in deeds {
        let context = format!("window {number}: {deed:?}");
        run.number = number;
        run.carry_out(deed, &context);
        run.check_stores(&context);
    }
    let controller = &run.world.windows[0].controller;
    let steps = [controller.table(), controller.game_table()].map(|table| table.game().step());
    assert_eq!(steps, [3, 2]);
    assert_eq!(run.stores[0].table(key).game().step(), 1);
}

struct Run {
    seed: u64,
    world: World,
    monkey: Monkey,
    /// By home.
    stores: Vec<StoreWatch>,
    coverage: Coverage,
    /// A hash of the table after every command.
    trace: DefaultHasher,
    /// The window that the monkey sits at.
    number: usize,
}

impl Run {
    fn new(seed: u64, windows: usize) -> Self {
        let world = World::new(seed, windows);
        Self {
            seed,
            monkey: Monkey { rng: ChaCha8Rng::seed_from_u64(seed), home: world.documents() },
            stores: (0..windows)
                .step_by(2)
                .map(|number| StoreWatch::new(&world.folders(number)))
                .collect(),
            world,
            coverage: Coverage::default(),
            trace: DefaultHasher::new(),
            number: 0,
        }
    }

    fn go(mut self, commands: usize) -> Self {
        for step in 0..commands {
            self.change_seat();
            let deed = self.next_deed();
            let context =
                format!("seed {}, step {step}, window {}: {deed:?}", self.seed, self.number);
            self.carry_out(deed, &context);
            if has_plain_computer_move(&self.world.windows[self.number].controller)
                && self.monkey.rng.random_bool(0.3)
            {
                self.let_computer_move(&context);
            }
            self.check_stores(&context);
            self.check_tables_agree(&context);
            let has_quit = self.world.windows[self.number].heard.events.contains(&Event::Quit);
            if has_quit || self.monkey.rng.random_bool(0.003) {
                self.restart(&context);
            }
            self.world.windows[self.number].invariants.shown().hash(&mut self.trace);
        }
        self.stores.iter().for_each(|store| store.check_all("the end"));
        self
    }

    /// It leaves a window at once where it has to wait for somebody else.
    fn change_seat(&mut self) {
        let window = &self.world.windows[self.number];
        let is_waiting = window.controller.is_playing_online() && !window.controller.takes_moves();
        if self.monkey.rng.random_bool(if is_waiting { 0.6 } else { 0.04 }) {
            self.number = self.monkey.rng.random_range(0..self.world.windows.len());
        }
    }

    fn next_deed(&mut self) -> Command {
        let (window, monkey) = (&self.world.windows[self.number], &mut self.monkey);
        let has_company = self.world.windows.len() > 1;
        let invitation = self.world.invitation_for(self.number);
        let online_share = if window.controller.online().status().is_some() {
            0.6
        } else if invitation.is_some() {
            0.1
        } else {
            0.003
        };
        let listed = &self.stores[self.number / 2].games;
        let next_door = self.world.game_next_door(self.number).filter(|key| listed.contains(key));
        // Among all the listed games, chance alone may never pick this one.
        if let Some(key) = next_door.filter(|_| monkey.rng.random_bool(0.01)) {
            LibraryCommand::Open(key).into()
        } else if has_company && monkey.rng.random_bool(online_share) {
            monkey.online_command(&window.controller, invitation)
        } else if has_company && monkey.rng.random_bool(0.06) {
            monkey.library_command(&window.controller, listed)
        } else {
            monkey.deed(&window.controller, window.is_asked)
        }
    }

    fn carry_out(&mut self, deed: Command, context: &str) {
        let window = &mut self.world.windows[self.number];
        window.invariants.catch_up(&window.controller);
        let is_permitted = intent_of(&deed).is_none_or(|intent| window.controller.permits(intent));
        // The check that a lesson keeps a shared game reads a list that is only filled on request.
        if matches!(deed, Command::Mode(ModeCommand::Practise(_))) {
            window.controller.handle(OnlineCommand::ListFriends(true), &mut window.heard);
        }
        window.heard = Heard::default();
        window.controller.handle(deed.clone(), &mut window.heard);
        self.drop_review();
        self.world.settle();
        self.drop_review();
        self.world.settle();
        let window = &mut self.world.windows[self.number];
        window.heard.is_refused |= !is_permitted;
        window.is_asked = window.heard.is_asked;
        window.invariants.check(
            &window.controller,
            &window.heard,
            Some(&deed),
            &mut self.coverage,
            context,
        );
    }

    /// When a review is ready depends on the machine, so the monkey is too impatient for one.
    fn drop_review(&mut self) {
        let window = &mut self.world.windows[self.number];
        if window.controller.review_progress().is_some() {
            window.controller.handle(StudyCommand::End, &mut window.heard);
        }
    }

    fn let_computer_move(&mut self, context: &str) {
        let (window, mut heard) = (&mut self.world.windows[self.number], Heard::default());
        let (revision, start) = (window.controller.revision(), Instant::now());
        window.controller.hold(false);
        while window.controller.revision() == revision && window.controller.is_thinking() {
            assert!(start.elapsed() < HANG, "the computer never moved");
            std::thread::sleep(Duration::from_micros(200));
            window.controller.poll(&mut heard);
        }
        window.controller.hold(true);
        window.invariants.check(&window.controller, &heard, None, &mut self.coverage, context);
        self.world.settle();
    }

    fn check_stores(&mut self, context: &str) {
        let mut is_shared = false;
        if self.world.windows.len() > 1 {
            self.world.refresh(0);
            self.world.refresh(1);
            let [first, second] =
                [0, 1].map(|number| self.world.windows[number].controller.shown_key());
            is_shared = first == second;
            self.coverage.count("games in two windows", is_shared);
        }
        for (number, window) in self.world.windows.iter().enumerate() {
            // A move in a lesson or the explorer is no move in the game, and is not stored.
            let shows_game = matches!(window.controller.mode(), ModeKind::Play | ModeKind::Study);
            let has_played = window.heard.events.iter().any(|event| event.played().is_some());
            let has_written = shows_game && has_played;
            self.stores[number / 2].check_window(
                &window.controller,
                number == self.number && has_written && !is_shared,
                context,
            );
        }
    }

    fn check_tables_agree(&mut self, context: &str) {
        let is_playing = |controller: &&Controller| {
            controller.is_playing_online()
                && controller
                    .online()
                    .status()
                    .is_some_and(|status| status.state == State::Connected)
        };
        let playing: Vec<_> =
            self.world.windows.iter().map(|window| &window.controller).filter(is_playing).collect();
        if let [one, other] = playing[..] {
            assert_eq!(
                one.game_table().game().history_words(),
                other.game_table().game().history_words(),
                "{context}"
            );
            assert_eq!(one.game_table().handicap(), other.game_table().handicap(), "{context}");
        }
        if self.world.windows.len() > 1 {
            self.coverage.count(
                "moves on the network",
                playing.iter().any(|controller| controller.game_table().game().has_moves()),
            );
        }
    }

    fn restart(&mut self, context: &str) {
        let before = self.world.windows[self.number].controller.game_table().clone();
        let key = self.world.windows[self.number].controller.shown_key();
        self.world.restart(self.number);
        let after = &self.world.windows[self.number].controller;
        // The key is then the editor's. A game under it that the other window has opened is that
        // window's to start on, and the store's check below sees that it is whole.
        let may_have_moved_next_door = after.mode() == ModeKind::Edit
            && self.world.game_next_door(self.number).is_some()
            && !after.game_table().game().has_moves();
        if after.shown_key() == key && !may_have_moved_next_door {
            assert_eq!(
                tree_of(after.game_table()),
                tree_of(&before),
                "a restart changed the game, at {context}"
            );
        }
        self.coverage.count("restarts into the same game", after.shown_key() == key);
        self.stores[self.number / 2].check_all(context);
    }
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

/// The computer's other choices take too long.
fn has_plain_computer_move(controller: &Controller) -> bool {
    let table = controller.table();
    let is_opening = table.game().club_game().is_some_and(|game| game.position().stage().is_some());
    let is_free =
        controller.mode() == ModeKind::Play && !controller.is_thinking() && !controller.is_paused();
    is_free && table.is_computers_turn() && !is_opening && table.seat_offered_draw().is_none()
}
