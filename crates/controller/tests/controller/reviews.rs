//! Keeping a review, and trying a move again.

use std::cell::Cell as Flag;
use std::path::Path;
use std::time::Duration;

use bondesjakk_core::{BoardSize, Mark, Region, Rule, Setup};
use club::{Move, Opening, Stage};
use coach::review::Review;
use controller::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use table::*;
use tempfile::tempdir;

use crate::window::Window;

const LOST: &str = "h8 h9 i9 i8 j10 g10 k11 l12 g7";

fn reviewed(window: &mut Window) -> Review {
    window.send(StudyCommand::Review);
    window.settle();
    window.controller.review().unwrap().clone()
}

fn store_in(home: &Path) -> rusqlite::Connection {
    let path = Folders::new(home, home).for_store().store();
    let connection = rusqlite::Connection::open(path).unwrap();
    connection.busy_timeout(Duration::from_secs(60)).unwrap();
    connection
}

/// A review that is made anew is written anew, and so takes this sign away.
fn put_sign_on_stored_review(home: &Path) {
    assert_eq!(store_in(home).execute("UPDATE reviews SET id = -1", []), Ok(1));
}

fn stored_ids(home: &Path) -> Vec<i64> {
    let connection = store_in(home);
    let mut query = connection.prepare("SELECT id FROM reviews ORDER BY id").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_review_is_made_once_for_every_window_and_every_start() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play(LOST);
    let (first, key) = (reviewed(&mut window), window.key());
    put_sign_on_stored_review(home.path());

    let mut second = Window::open(home.path());
    second.library(LibraryCommand::Review(key));
    assert_eq!(second.controller.review(), Some(&first));
    drop(second);
    let mut window = window.restart(home.path());
    assert_eq!((reviewed(&mut window), stored_ids(home.path())), (first, vec![-1]));
}

#[test]
fn a_damaged_review_is_made_again() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 i9");
    let first = reviewed(&mut window);
    for damage in ["replace(findings, 'false', 'true')", "substr(findings, 1, 40)", "x'ff00'"] {
        drop(window);
        store_in(home.path())
            .execute(&format!("UPDATE reviews SET findings = {damage}"), [])
            .unwrap();
        put_sign_on_stored_review(home.path());
        window = Window::open(home.path());
        assert_eq!(reviewed(&mut window), first);
        assert_ne!(stored_ids(home.path()), [-1], "{damage}");
    }
}

#[test]
fn another_line_or_rule_gets_a_review_of_its_own() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.play("h8 a1 i8");
    reviewed(&mut window);
    window.send(GoCommand::Undo);
    window.play("i9");
    assert_eq!(reviewed(&mut window).remarks[2].cell, bondesjakk_core::Cell::new(8, 8));
    window.send(StudyCommand::SetRule(Rule::Renju));
    reviewed(&mut window);
    assert_eq!(stored_ids(home.path()).len(), 3);
}

#[test]
fn the_plain_mistake_comes_first_and_a_chosen_move_stays_on_the_board() {
    let mut window = Window::without_storage();
    window.play(LOST);
    window.controller.handle(StudyCommand::Review, &mut window.ui);
    window.controller.handle(GoCommand::ToReviewed(1), &mut window.ui);
    let was_first = Flag::new(false);
    window.wait_until(|controller| {
        was_first.set(controller.review().is_none());
        controller.plain_review().is_some()
    });
    assert!(was_first.get());
    window.settle();
    let mistake = window.controller.plain_review().unwrap().mistake.as_ref().unwrap();
    assert_eq!((mistake.number, window.ply()), (6, 1));
}

/// Any step that the rules allow, with the marks near the centre.
fn any_step(game: &club::Game, rng: &mut ChaCha8Rng) -> Move {
    let position = game.position();
    let centre = position.board().setup().size().centre();
    let mut steps: Vec<_> = match position.stage() {
        Some(Stage::ChooseSide { or }) => Mark::ALL.map(Move::Take).into_iter().chain(or).collect(),
        Some(Stage::Declare { .. }) => vec![Move::Declare(1), Move::Declare(3)],
        _ => {
            let near = Region { min: centre, max: centre }.grown(4).cells();
            near.map(|cell| position.move_at(cell)).chain([Move::Pass]).collect()
        }
    };
    steps.retain(|&step| game.clone().play(step).is_ok());
    *steps.choose(rng).unwrap()
}

/// A person against level 1, to a row, a resignation, a loss on time, a draw or no end at all.
fn any_table(opening: Opening, rng: &mut ChaCha8Rng) -> Table {
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    let board = bondesjakk_core::Position::new(setup);
    let mut game = club::Game::new(club::Position::new(board, opening.into()).unwrap());
    for _ in 0..rng.random_range(6..24) {
        if game.position().ending().is_none() {
            game.play(any_step(&game, rng)).unwrap();
        }
    }
    let side = *Mark::ALL.choose(rng).unwrap();
    let ends = [Move::Resign(side), Move::Timeout(side), Move::Draw, Move::OfferDraw(side)];
    let end = *ends.choose(rng).unwrap();
    let _ = game.play(end);

    let mut players = [Player::new(1, ""), Player::new(2, "")];
    players[rng.random_range(0..2)].control = Control::Computer(1);
    let hour = TimeControl { initial: Duration::from_secs(3600), increment: Duration::ZERO };
    let loser = game.position().seat_of(side);
    let mut table = Table::new(Game::Five(game), players);
    if end == Move::Timeout(side) || rng.random() {
        table = table.with_time_control(Some(hour));
        let mut times = vec![hour.initial; 2];
        if table.is_finished() && end == Move::Timeout(side) {
            times[loser] = Duration::ZERO;
        }
        table.apply(&Change::Clocks(times)).unwrap();
    }
    table
}

#[test]
fn try_again_always_ends_on_the_players_own_turn_and_the_computer_answers() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    // Without a store, each new game would ask about the one before.
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    for &opening in Opening::ALL.iter().cycle().take(2 * Opening::ALL.len()) {
        let table = any_table(opening, &mut rng);
        let last = table.game().board_moves();
        let words = table.game().history_words().join(" ");
        let places = [0, 1, 4, 5, rng.random_range(0..=last), last];
        // In an opening the computer takes long to answer.
        let plays_on_at = *places[2..].choose(&mut rng).unwrap();
        for shown in places {
            window.controller.hold(true);
            window.send(PlayCommand::New(table.clone().into()));
            assert_eq!(window.controller.table().game().history_words().join(" "), words);
            window.send(StudyCommand::Begin);
            window.send(GoCommand::ToMove(shown));
            window.send(StudyCommand::TryAgain);
            window.controller.hold(false);

            let is_alive = |controller: &Controller| {
                controller.mode() == ModeKind::Play
                    && controller.table().is_persons_turn()
                    && controller.takes_moves()
                    && !controller.is_paused()
            };
            let context = format!("{opening:?}, after {shown} of {words}");
            assert!(is_alive(&window.controller) && !window.controller.is_thinking(), "{context}");
            if shown != plays_on_at {
                continue;
            }
            let (step, played) = (window.game().ply(), any_step(window.game(), &mut rng));
            window.send(PlayCommand::Step(played));
            window.settle();
            let has_ended = window.controller.table().ending().is_some();
            assert!(window.game().ply() > step, "{context}");
            assert!(has_ended || is_alive(&window.controller), "{context}");
        }
    }
}

#[test]
fn try_again_at_the_computers_move_takes_back_the_players_move_before_it() {
    let mut window = Window::without_storage();
    window.play(LOST);
    let computer = Player { control: Control::Computer(1), ..Player::new(1, "") };
    window.send(PlayCommand::Seat(vec![computer, Player::new(2, "")]));
    for (shown, expected) in [(7, 5), (6, 5), (1, 1)] {
        window.send(StudyCommand::Begin);
        window.send(GoCommand::ToMove(shown));
        window.send(StudyCommand::TryAgain);
        assert_eq!(window.ply(), expected);
    }
}
