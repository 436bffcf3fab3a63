use std::time::Duration;

use bondesjakk_core::{Mark, Outcome};
use club::{Opening, Stage, Zone};
use controller::*;
use save_file::{decode, encode};
use table::*;

use crate::window::Window;

fn at_club(opening: Opening, clock: Option<TimeControl>, controls: [Control; 2]) -> Window {
    let players = controls
        .into_iter()
        .zip(1..)
        .map(|(control, number)| Player { control, ..Player::new(number, "") });
    let mut window = Window::without_storage();
    window.send(PlayCommand::New(
        Table::new(Game::five(Default::default()), players)
            .with_rules(opening.into(), clock)
            .into(),
    ));
    window
}

const PEOPLE: [Control; 2] = [Control::Person, Control::Person];

/// What the opening asked for instead, if the move was refused.
fn expected(events: Vec<Event>) -> Option<Stage> {
    match events[..] {
        [
            Event::Refused(Refusal::Move(MoveError::Club {
                why: club::ClubRefusal::Expected(stage),
                ..
            })),
        ] => Some(stage),
        _ => None,
    }
}

fn acting(window: &Window) -> u8 {
    window.controller.table().player_to_move().unwrap().number
}

#[test]
fn pro_keeps_the_first_mark_in_the_centre_and_the_third_away_from_it() {
    for (opening, near, far, distance) in
        [(Opening::Pro, "j10", "k10", 3), (Opening::LongPro, "k10", "h4", 4)]
    {
        let mut window = at_club(opening, None, PEOPLE);
        let within = |zone| Some(Stage::Place { zone, before_choice: 0 });
        assert_eq!(expected(window.play("a1")), within(Zone::Within(0)));
        window.play("h8 h9");
        assert_eq!(expected(window.play(near)), within(Zone::AtLeast(distance)));
        window.play(far);
        assert_eq!(window.ply(), 3);
    }
}

#[test]
fn swap2_passes_the_choice_back_and_placing_anew_undoes_it() {
    let mut window = at_club(Opening::Swap2, None, PEOPLE);
    window.play("h8");
    assert_eq!(acting(&window), 1);
    window.play("h9 c3");
    assert!(matches!(expected(window.play("a1")), Some(Stage::ChooseSide { .. })));
    window.send(PlayCommand::Step(club::Move::PlaceTwo));
    window.play("d4");
    assert_eq!(acting(&window), 2);
    window.play("m12");
    assert_eq!(acting(&window), 1);
    window.send(PlayCommand::Step(club::Move::Take(Mark::O)));
    let table = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
    assert_eq!(
        (
            table.game().club_game().unwrap().position().stage(),
            table.player_of(Mark::O).number,
            acting(&window)
        ),
        (None, 1, 1)
    );
    window.send(GoCommand::ToMove(2));
    assert_eq!(acting(&window), 1);
    window.play("c4");
    assert_eq!(
        (window.game().position().stage(), acting(&window)),
        (Some(Stage::ChooseSide { or: Some(club::Move::PlaceTwo) }), 2)
    );
}

#[test]
fn the_computer_takes_both_roles_in_every_opening() {
    for opening in [Opening::Free, Opening::Pro, Opening::LongPro, Opening::Swap, Opening::Swap2] {
        let mut window = at_club(opening, None, [Control::Computer(1), Control::Computer(2)]);
        window.let_it_think();
        assert!(
            window.controller.table().game().ending().is_some(),
            "{opening:?}: {:?}",
            window.ui.events
        );
    }
}

#[test]
fn a_clock_gains_its_increment_survives_the_file_and_can_lose_the_game() {
    let minutes = |count: u64| Duration::from_secs(60 * count);
    let mut window = at_club(
        Opening::Free,
        Some(TimeControl { initial: minutes(60), increment: minutes(10) }),
        PEOPLE,
    );
    window.play("h8");
    assert_eq!(window.controller.running_clock(), Some(1));
    let text = encode(window.controller.table()).unwrap();
    let table = decode(text.as_bytes()).unwrap();
    assert_eq!([0, 1].map(|seat| table.players()[seat].time_left), [minutes(70), minutes(60)]);

    let mut window = Window::without_storage();
    window.send(FileCommand::Paste(text.replace("3600000", "5")));
    assert_eq!(window.controller.running_clock(), None);
    window.send(PlayCommand::MoveNow);
    std::thread::sleep(Duration::from_millis(10));
    window.play("i9");
    let table = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
    assert_eq!(
        table.game().marks().unwrap().position().outcome(),
        Some(Outcome::OutOfTime(Mark::O))
    );
}

fn winner(window: &Window) -> Option<u8> {
    let table = window.controller.table();
    let Some(Ending::Winner(seat)) = table.ending() else { return None };
    Some(table.players()[seat].number)
}

#[test]
fn replaying_the_opening_of_a_swapped_game_keeps_its_winner() {
    let mut window = at_club(Opening::Swap, None, PEOPLE);
    window.play("h8 a1 i8 take x a3 j8 a5 k8 a7 l8");
    assert_eq!(winner(&window), Some(2));
    window.send(GoCommand::ToMove(2));
    window.play("i8");
    for _ in 0..7 {
        assert_eq!(winner(&window), None);
        window.send(GoCommand::Redo);
    }
    assert_eq!(winner(&window), Some(2));
}

#[test]
fn it_is_the_player_to_act_who_resigns_in_an_opening() {
    for (moves, loser) in
        [("h8", 1), ("h8 a1 i8", 2), ("h8 a1 i8 take x", 1), ("h8 a1 i8 take o", 2)]
    {
        let mut window = at_club(Opening::Swap, None, PEOPLE);
        window.play(moves);
        window.send(PlayCommand::Resign);
        assert_eq!(winner(&window), Some(3 - loser), "{moves}");
    }
}

#[test]
fn nobody_resigns_before_the_first_move() {
    let mut window = at_club(Opening::Free, None, PEOPLE);
    assert!(!window.controller.permits(Intent::Resign));
    assert_eq!(
        window.send(PlayCommand::Resign),
        [Event::Refused(Refusal::NotBegun(Intent::Resign))]
    );
}

#[test]
fn a_rematch_gives_the_opening_to_the_other_player_swap_or_not() {
    for side in ["x", "o"] {
        let mut window = at_club(Opening::Swap, None, PEOPLE);
        window.play(&format!("h8 a1 i8 take {side}"));
        window.send(PlayCommand::Resign);
        let won = winner(&window).unwrap();
        window.send(PlayCommand::Rematch);
        window.answer(Answer::No);
        let table = window.controller.table();
        assert_eq!((acting(&window), table.wins(usize::from(won == 1))), (2, 1));
    }
}

#[test]
fn a_study_follows_the_record_through_its_choices_and_may_leave_the_opening_rule() {
    let mut window = at_club(Opening::Swap, None, PEOPLE);
    window.play("h8 a1 i8 take x a3");
    window.send(StudyCommand::Begin);
    window.send(GoCommand::ToStep(3));
    window.play("a3");
    assert_eq!((window.game().ply(), window.game().record().len()), (5, 5));
    window.send(GoCommand::ToStep(3));
    window.play("b3 b4");
    assert_eq!((window.ply(), window.main_line().as_str()), (5, "h8 a1 i8 take:x a3"));
}
