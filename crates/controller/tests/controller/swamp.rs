use controller::*;
use save_file::{Flaw, LoadError, decode, encode};
use swamp_board::Players;
use swamp_game::{RaceRefusal, RaceRules};
use table::*;

use crate::computer::seated;
use crate::window::Window;

fn dice(table: &Table) -> Vec<swamp_game::Die> {
    table.game().race().unwrap().position().view().dice().faces().to_vec()
}

#[test]
fn neither_undo_nor_reloading_rerolls() {
    let mut window = seated(Game::swamp(7, Players::Two, 1), &[]);
    window.play("start-c5 end");
    let early = encode(window.controller.table()).unwrap();
    window.play("end end");
    let rolled = dice(window.controller.table());
    window.send(GoCommand::ToMove(0));
    window.play("start-c1 end end end");
    assert_eq!(dice(window.controller.table()), rolled);

    let reseeded = encode(window.controller.table()).unwrap().replace("seed: 1,", "seed: 2,");
    assert_eq!(dice(&decode(reseeded.as_bytes()).unwrap()), rolled);
    let mut window = seated(decode(early.as_bytes()).unwrap().game().clone(), &[]);
    window.play("end end");
    assert_eq!(dice(window.controller.table()), rolled);
}

#[test]
fn computers_finish_a_game_that_survives_the_file() {
    let mut window = seated(Game::swamp(3, Players::Three, 5), &[1, 2, 3].map(Control::Computer));
    window.let_it_think();
    let table = window.controller.table();
    assert!(table.game().ending().is_some());
    let read = decode(encode(table).unwrap().as_bytes()).unwrap();
    assert_eq!(
        (read.players(), read.game().ending(), read.game().step()),
        (table.players(), table.game().ending(), table.game().board_moves())
    );
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let mut window =
        seated(Game::swamp(7, Players::Two, 1), &[Control::Person, Control::Computer(2)]);
    window.play("start-c5");
    let text = encode(window.controller.table()).unwrap();
    let error = |from, to| decode(text.replace(from, to).as_bytes()).unwrap_err();
    assert_eq!(error("hexes: [", "hexes: [\"rygbw/0\","), LoadError::Flaw(Flaw::Mix([12, 6, 2])));
    assert_eq!(error("hexes: [", "hexes: [\"ryg/0 rrg/0\","), LoadError::Flaw(Flaw::Hex(2)));
    assert_eq!(error("rolls: [", "rolls: [\"ry\","), LoadError::Flaw(Flaw::Roll(1)));
    assert_eq!(error("start-c5", "start-c3"), LoadError::Flaw(Flaw::Start));
    assert_eq!(error("level: 2", "level: 4"), LoadError::Flaw(Flaw::Control));
    assert_eq!(
        error("start-c5", "start-c5 bank-home"),
        LoadError::Illegal {
            number: 2,
            in_variation: false,
            why: MoveError::Race(RaceRefusal::NotAtGoal)
        }
    );
}

#[test]
fn a_stuck_turn_ends_by_itself_and_undo_goes_back_to_the_last_choice() {
    let view_of = |window: &Window| window.controller.table().game().race().unwrap().clone();
    let mut window = Window::with_options(Options { ends_stuck_turns: true, ..Options::default() });
    let race = Game::swamp(7, swamp_board::Players::Two, 1);
    window.send(PlayCommand::New(Table::new(race, []).into()));
    window.play("start-c5");
    for _ in 0..30 {
        window.settle();
        let before = view_of(&window);
        let step = before.position().view().steps().next().expect("a turn was left stuck");
        window.send(PlayCommand::Race(vec![swamp_game::Move::Step(step)]));
        window.settle();
        let after = window.ply();
        window.send(GoCommand::Undo);
        window.settle();
        assert_eq!(window.ply(), before.ply());
        window.send(GoCommand::Redo);
        assert_eq!(window.ply(), after);
    }
    assert!(view_of(&window).position().view().round() > 3);
}

#[test]
fn a_person_rolls_before_the_turn_can_end_and_gets_the_dice_of_the_record() {
    let options = Options { ends_stuck_turns: true, waits_for_rolls: true, ..Options::default() };
    let (mut by_hand, mut automatic) = (Window::with_options(options), Window::without_storage());
    let mut stuck_turns = 0;
    for window in [&mut by_hand, &mut automatic] {
        window.send(PlayCommand::New(Table::new(Game::swamp(3, Players::Two, 1), []).into()));
        window.play("start-c5");
    }
    for _ in 0..60 {
        by_hand.settle();
        let controller = &by_hand.controller;
        assert!(controller.awaits_roll() && !controller.permits(Intent::EndTurn));
        assert_eq!(
            (by_hand.ply(), dice(controller.table())),
            (automatic.ply(), dice(automatic.controller.table()))
        );
        let is_stuck = controller.table().game().forced_act().is_some();
        assert_eq!(by_hand.send(PlayCommand::Roll).first(), Some(&Event::DiceRolled));
        if is_stuck {
            stuck_turns += 1;
        } else {
            assert!(
                by_hand.controller.permits(Intent::EndTurn)
                    && !by_hand.controller.permits(Intent::Roll)
            );
            by_hand.play("end");
        }
        automatic.play("end");
    }
    assert!(stuck_turns > 0);
    by_hand.settle();
    by_hand.send(GoCommand::ToStep(3));
    assert!(!by_hand.controller.awaits_roll());
}

#[test]
fn playing_on_keeps_the_winner_and_survives_a_restart_and_the_file() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path());
    let race = Game::swamp_with_rules(3, Players::Four, 5, RaceRules::Lively);
    let computer = |number| Player { control: Control::Computer(2), ..Player::new(number, "") };
    window.send(PlayCommand::New(Table::new(race, (1..=4).map(computer)).into()));
    window.let_it_think();
    let winner = window.controller.table().game().winner().unwrap();
    window.controller.hold(true);
    window.send(PlayCommand::PlayOn);
    let mut window = window.restart(home.path());
    window.let_it_think();
    let read = decode(encode(window.controller.table()).unwrap().as_bytes()).unwrap();
    for table in [window.controller.table(), &read] {
        let view = table.game().race_view().unwrap();
        assert_eq!((view.rules(), view.finishers().count()), (RaceRules::Lively, 2));
        assert_eq!((table.ending(), table.wins(winner)), (Some(Ending::Winner(winner)), 1));
    }
}

#[test]
fn only_a_race_that_earlier_releases_cannot_play_is_written_in_version_4() {
    let is_version =
        |table: &Table, version| encode(table).unwrap().contains(&format!("version: {version},"));
    let table = |players, rules| Table::new(Game::swamp_with_rules(7, players, 1, rules), []);
    assert!(is_version(&table(Players::Two, RaceRules::Lively), 4));
    assert!(is_version(&table(Players::Four, RaceRules::Classic), 4));
    let mut window = seated(Game::swamp(3, Players::Three, 5), &[2, 2, 2].map(Control::Computer));
    window.let_it_think();
    assert!(is_version(window.controller.table(), 2));
    window.send(PlayCommand::PlayOn);
    window.send(GoCommand::ToStep(1));
    assert!(is_version(window.controller.table(), 4));
}
