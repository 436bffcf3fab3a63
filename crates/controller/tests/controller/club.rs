use std::time::Duration;

use bondesjakk_core::{Mark, Outcome};
use controller::save::{decode, encode};
use controller::*;

use crate::window::Window;

fn club(opening: Opening, clock: Option<TimeControl>, controls: [Control; 2]) -> Window {
    let players = controls
        .into_iter()
        .zip(1..)
        .map(|(control, number)| Player { control, ..Player::new(number, "") });
    let mut window = Window::without_storage();
    window.send(Command::New(
        Table::new(AnyGame::five(Default::default()), players)
            .with_club_rules(opening, clock)
            .into(),
    ));
    window
}

const PEOPLE: [Control; 2] = [Control::Person, Control::Person];

fn acting(window: &Window) -> u8 {
    window.controller.table().player_to_move().unwrap().number
}

#[test]
fn pro_keeps_the_first_mark_in_the_centre_and_the_third_away_from_it() {
    for (opening, near, far, distance) in
        [(Opening::Pro, "j10", "k10", 3), (Opening::LongPro, "k10", "h4", 4)]
    {
        let mut window = club(opening, None, PEOPLE);
        assert_eq!(window.play("a1"), [Event::Refused(Refused::Opening(Stage::Centre))]);
        window.play("h8 h9");
        assert_eq!(window.play(near), [Event::Refused(Refused::Opening(Stage::Distant(distance)))]);
        window.play(far);
        assert_eq!(window.ply(), 3);
    }
}

#[test]
fn swap2_passes_the_choice_back_and_placing_anew_undoes_it() {
    let mut window = club(Opening::Swap2, None, PEOPLE);
    window.play("h8");
    assert_eq!(acting(&window), 1);
    window.play("h9 c3");
    assert!(matches!(
        window.play("a1")[..],
        [Event::Refused(Refused::Opening(Stage::Deciding { .. }))]
    ));
    window.send(Command::Decide(Decision::PlaceTwo));
    window.play("d4");
    assert_eq!(acting(&window), 2);
    window.play("m12");
    assert_eq!(acting(&window), 1);
    window.send(Command::Decide(Decision::Take(Mark::O)));
    let table = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
    assert_eq!((table.stage(), table.players()[1].number, acting(&window)), (None, 1, 1));
    window.send(Command::GoTo(2));
    assert_eq!(acting(&window), 1);
    window.play("c4");
    assert_eq!(
        (window.controller.table().stage(), acting(&window)),
        (Some(Stage::Deciding { seat: 1, may_extend: true }), 2)
    );
}

#[test]
fn the_computer_takes_both_roles_in_every_opening() {
    for opening in Opening::ALL {
        let mut window = club(opening, None, [Control::Computer(1), Control::Computer(2)]);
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
    let mut window = club(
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
    window.send(Command::Paste(text.replace("3600000", "5")));
    assert_eq!(window.controller.running_clock(), None);
    window.send(Command::MoveNow);
    std::thread::sleep(Duration::from_millis(10));
    window.play("i9");
    let table = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
    assert_eq!(
        table.game().as_five().unwrap().position().outcome(),
        Some(Outcome::OutOfTime(Mark::O))
    );
}
