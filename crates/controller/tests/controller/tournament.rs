use std::time::Duration;

use bondesjakk_core::{BoardSize, Rule, Setup};
use club::{Fouls, Move, Opening, Rules};
use controller::*;
use save_file::{decode, encode};
use table::*;

use crate::window::Window;

const PEOPLE: [Control; 2] = [Control::Person, Control::Person];

fn renju(rules: impl Into<Rules>, clock: Option<TimeControl>, controls: [Control; 2]) -> Window {
    let players = controls
        .into_iter()
        .zip(1..)
        .map(|(control, number)| Player { control, ..Player::new(number, "") });
    let game = Game::five(Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap());
    let mut window = Window::with_options(Options { seed: Some(1), ..Options::default() });
    window.send(PlayCommand::New(Table::new(game, players).with_rules(rules.into(), clock).into()));
    window
}

#[test]
fn every_step_is_saved_undone_and_on_the_right_clock() {
    let clock =
        TimeControl { initial: Duration::from_secs(600), increment: Duration::from_secs(60) };
    for (opening, steps) in [
        (Opening::Rif, "h8,h9,j10,take x,g7,offer a1,offer a2,keep a2,b2"),
        (Opening::Yamaguchi, "h8,h9,j10,declare 2,take o,g7,a1,a2,a1,b2"),
        (Opening::Soosorv8, "h8,h9,j10,take x,g7,declare 1,take x,a1,a1,b2"),
        (Opening::Taraguchi10, "h8,take x,h9,take o,j10,take o,k11,take o,l12,take x,a1"),
    ] {
        let mut window = renju(opening, Some(clock), PEOPLE);
        let mut positions = Vec::new();
        for step in steps.split(',') {
            positions.push(window.game().position().clone());
            window.play(step);
            assert_eq!(window.game().ply(), positions.len(), "{step}");
            let table = window.controller.table();
            assert_eq!(window.controller.running_clock(), table.seat_to_act());
            let read = decode(encode(table).unwrap().as_bytes()).unwrap();
            assert_eq!(read.game().club_game().unwrap().position(), window.game().position());
            assert_eq!(
                read.player_to_move().unwrap().number,
                table.player_to_move().unwrap().number
            );
        }
        assert_eq!(window.game().position().stage(), None);
        while let Some(before) = positions.pop() {
            window.send(GoCommand::Undo);
            assert_eq!(*window.game().position(), before);
        }
    }
}

#[test]
fn the_increment_goes_with_the_player_and_comes_once_a_turn() {
    let clock =
        TimeControl { initial: Duration::from_secs(630), increment: Duration::from_secs(600) };
    let mut window = renju(Opening::Rif, Some(clock), PEOPLE);
    window.play("h8 h9 j10 take x g7 offer a1 a2 keep a2 b2");
    let players = window.controller.table().players();
    let turns =
        [0, 1].map(|seat| (players[seat].number, players[seat].time_left.as_secs() / 600 - 1));
    assert_eq!(turns, [(1, 3), (2, 2)]);
}

#[test]
fn the_computer_takes_both_roles_in_every_tournament_opening() {
    // Side by side, since each takes seconds.
    std::thread::scope(|scope| {
        for &opening in Opening::ALL.iter().filter(|opening| opening.needs_renju()) {
            scope.spawn(move || assert_computers_play_through(opening));
        }
    });
}

fn assert_computers_play_through(opening: Opening) {
    let mut window = renju(opening, None, [Control::Computer(1), Control::Computer(2)]);
    window.poll_until(|window| {
        window.game().position().stage().is_none() || window.controller.is_paused()
    });
    let position = window.game().position();
    assert!(
        position.board_moves() >= 6 && position.opening_name().is_some(),
        "{}",
        window.main_line()
    );
}

#[test]
fn the_computer_answers_a_draw_and_nobody_can_answer_for_it() {
    let mut window = renju(Opening::Free, None, [Control::Person, Control::Computer(1)]);
    window.play("h8");
    window.let_it_think();
    window.send(PlayCommand::Draw);
    assert_eq!(
        window.send(PlayCommand::Step(Move::Draw)),
        [Event::Refused(Refusal::ComputersTurn)]
    );
    window.let_it_think();
    assert_eq!(window.game().last_move(), Some(Move::DeclineDraw));
    assert!(!window.controller.permits(Intent::OfferDraw));
    window.send(GoCommand::Undo);
    assert_eq!(window.game().ply(), 2);

    let mut window = renju(Opening::Free, None, PEOPLE);
    window.play("h8 a1 i8 a3 j8 a5");
    let computer = Player { control: Control::Computer(8), ..Player::new(2, "") };
    window.send(PlayCommand::Seat(vec![Player::new(1, ""), computer]));
    window.send(PlayCommand::Draw);
    window.let_it_think();
    assert_eq!(window.controller.table().ending(), Some(Ending::Draw));
}

#[test]
fn a_foul_loses_only_if_the_players_have_chosen_so() {
    for (fouls, ending) in [(Fouls::Refused, None), (Fouls::Lose, Some(Ending::Winner(1)))] {
        let mut window = renju(Rules::new(Opening::Free, fouls), None, PEOPLE);
        window.play("h8 a1 i8 a3 j9 a5 j10 a7");
        window.play("j8");
        let table = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
        assert_eq!(
            (table.ending(), table.game().ending(), table.rules().fouls),
            (ending, ending, fouls)
        );
    }
}
