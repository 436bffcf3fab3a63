//! A view that uses only released items of `controller` and `locale`. It must compile and pass in
//! every later release, so add to it, and never adapt it to a change.

mod shapes;
mod view;

use bondesjakk_core::{Cell, Mark, Move, NodeId, Setup};
use coach::Lesson;
use controller::*;
use view::Program;

fn ann_against_bob(opening: Opening) -> Program {
    let players = [Player::new(1, "Ann"), Player::new(2, "Bob")];
    let table = Table::new(AnyGame::five(Setup::default()), players).with_club_rules(opening, None);
    let mut program = Program::start(None);
    program.send(Command::New(table.into()));
    program
}

#[test]
fn it_plays_to_a_win_and_words_it() {
    let mut program = ann_against_bob(Opening::Free);
    assert_eq!(program.send(Command::Place(Cell::new(7, 7))), "Ann played h8.");
    assert_eq!(program.play("h8"), "h8 is already taken.");
    program.play("a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(program.view.events.last(), Some(&Event::Ended));
    assert_eq!(program.status(), "Ann wins!");
    let game = program.table().game();
    assert_eq!(program.view.texts.summary(game), "15×15 · Freestyle · 5 in a row");
    assert_eq!((game.ply(), game.ending()), (9, Some(Ending::Winner(0))));
}

#[test]
fn after_a_swap_its_seats_are_x_then_o_and_its_plies_count_marks() {
    let mut program = ann_against_bob(Opening::Swap);
    program.play("h8 a1 i8");
    let deciding = Stage::Deciding { seat: 1, may_extend: false };
    assert_eq!(program.table().stage(), Some(deciding));
    assert_eq!(program.table().check_opening(&[Cell::new(0, 2)]), Err(Refused::Opening(deciding)));
    program.send(Command::Decide(Decision::Take(Mark::X)));
    assert_eq!(program.view.events, [Event::Decided(0, Decision::Take(Mark::X))]);
    assert_eq!(program.table().players()[0].name, "Bob");
    assert_eq!((program.table().seat_to_act(), program.table().game().ply()), (Some(1), 3));

    program.play("a3 j8 a5 k8 a7 l8");
    assert_eq!(program.table().game().ending(), Some(Ending::Winner(0)));
    assert_eq!((program.status(), program.table().wins(0)), ("Bob wins!".into(), 1));
    program.send(Command::GoTo(3));
    assert_eq!((program.table().stage(), program.status()), (None, "Ann to move".into()));
    program.send(Command::GoTo(5));
    let game = program.table().game().as_five().unwrap();
    assert_eq!((game.last_move(), game.line_len()), (Some(Move::Place(Cell::new(9, 7))), 9));
}

#[test]
fn its_names_for_positions_hold_while_the_tree_grows() {
    let mut program = ann_against_bob(Opening::Swap);
    program.play("h8 a1 i8");
    program.send(Command::Decide(Decision::Take(Mark::O)));
    program.play("a3 j8");
    let fifth = program.table().game().as_five().unwrap().current();
    program.send(Command::Study(Study::Comment("here".into())));
    program.send(Command::GoTo(3));
    program.play("b3 b4");
    program.send(Command::Study(Study::GoTo(fifth)));
    assert_eq!(program.table().game().comment(), Some("here"));
    program.send(Command::Study(Study::GoTo(NodeId::START)));
    assert_eq!(program.table().game().ply(), 0);
}

#[test]
fn saving_and_opening_are_done_when_the_call_returns() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("a.bondesjakk");
    let mut program = Program::start(Some(home.path()));
    program.play("h8 i9");
    assert_eq!(program.send(Command::SaveAs(Some(path.clone()))), "Saved as “a.bondesjakk”.");
    assert_eq!(save::load(&path).unwrap().game().ply(), 2);

    program.play("j10");
    program.send(Command::Open(Some(path.clone())));
    assert_eq!(program.view.question, Some(Question::SaveFirst));
    program.send(Command::Answer(Answer::No));
    assert_eq!((program.table().game().ply(), program.controller.path()), (2, Some(&*path)));

    program.play("a1");
    program.send(Command::Quit);
    assert_eq!(program.view.events, [Event::Quit]);
    drop(program);
    let first = Program::start(Some(home.path()));
    let second = Program::start(Some(home.path()));
    assert_eq!(first.table().game().ply(), 3);
    drop(first);
    assert_eq!(second.controller.left_games()[0].table.game().ply(), 3);
}

#[test]
fn the_computer_answers_it_while_it_analyses() {
    let mut program = Program::start(None);
    let computer = Player { control: Control::Computer(1), ..Player::new(2, "") };
    program.send(Command::Seat(vec![Player::new(1, ""), computer]));
    program.play("h8");
    program.send(Command::Study(Study::Analyse(true)));
    assert!(program.controller.is_analysing() && !program.controller.is_studying());
    program.send(Command::Study(Study::Analyse(false)));
    program.let_it_think();
    assert_eq!(program.table().game().ply(), 2);
}

#[test]
fn a_lesson_is_on_its_table_until_a_new_game() {
    let mut program = Program::start(None);
    let exercise = Exercise { puzzle: Lesson::Five.puzzle().unwrap(), lesson: Some(Lesson::Five) };
    program.send(Command::Practise(exercise.into()));
    assert!(program.view.events.contains(&Event::Started) && program.table().game().has_moves());
    program.play("h5");
    program.let_it_think();
    assert_eq!(program.controller.exercise().map(|(_, attempt)| attempt), Some(Attempt::Solved));
    program.send(Command::New(Box::default()));
    assert!(program.controller.exercise().is_none() && !program.table().game().has_moves());
}

#[test]
fn it_races_in_swamp() {
    let mut program = Program::start(None);
    let game = AnyGame::swamp(7, swamp_board::Players::Two, 1);
    program.send(Command::New(Table::new(game, []).into()));
    program.play("start-c5 end");
    assert!(matches!(&program.view.events[..], [Event::Raced(strides)] if strides.len() == 2));
    assert_eq!(program.table().game().as_swamp().unwrap().position().view().seat(), 1);
    assert_eq!(program.send(Command::Resign), "Nobody resigns in Swamp.");
}
