//! A head start stays with its player, whatever is done, and the game is never rated.

use bondesjakk_core::{BoardSize, Line, Mark, Rule, Setup, cell_name};
use club::Opening;
use controller::*;
use store::Whose;
use table::*;
use tempfile::tempdir;

use crate::window::Window;

pub const BOTH: Handicap = Handicap { seat: 1, marks: 2, help: true };
const HELP: Handicap = Handicap { marks: 0, ..BOTH };
const MARKS: Handicap = Handicap { help: false, ..BOTH };
/// X wins, clear of the extra marks.
const WIN: &str = "b2 a1 c2 a3 d2 a5 e2 a7 f2";

pub fn family(handicap: Handicap) -> Table {
    let players = [Player::new(1, "Bestefar"), Player::new(2, "Ingrid")];
    Table::new(Game::five(Setup::default()), players).with_handicap(handicap).unwrap()
}

fn against_computer(level: u8, handicap: Handicap) -> Table {
    let mut players = [1, 2].map(|number| Player::new(number, ""));
    players[1 - handicap.seat].control = Control::Computer(level);
    Table::new(Game::five(Setup::default()), players).with_handicap(handicap).unwrap()
}

fn begun(mut window: Window, table: Table) -> Window {
    window.send(PlayCommand::New(table.into()));
    window
}

/// Who has the handicap, with which side, and that side's marks at the start.
pub fn head_start(controller: &Controller) -> String {
    let table = controller.game_table();
    let seat = table.handicap().unwrap().seat;
    let start = table.game().club_game().unwrap().start();
    let (board, side) = (start.board(), start.side_of(seat));
    assert_eq!(board.cells_of(side.opponent()), []);
    let names = board.cells_of(side).into_iter().map(|cell| cell_name(cell, board.setup().size()));
    let words = [table.players()[seat].name.clone(), format!("{side:?}")];
    words.into_iter().chain(names).collect::<Vec<_>>().join(" ")
}

fn refusal(events: Vec<Event>) -> Option<Refusal> {
    events.into_iter().find_map(|event| match event {
        Event::Refused(refusal) => Some(refusal),
        _ => None,
    })
}

#[test]
fn the_marks_fit_wherever_they_are_offered_and_no_two_share_a_line() {
    let sizes = (3..=20).chain([1_000_000]).map(|side| BoardSize::square(side).unwrap());
    let mut offered = 0;
    for size in sizes.chain([BoardSize::UNBOUNDED]) {
        let setups = Rule::ALL.map(|rule| (3..=6).flat_map(move |n| Setup::new(size, rule, n)));
        for setup in setups.into_iter().flatten() {
            for (seat, marks) in (0..2).flat_map(|seat| (1..=4).map(move |marks| (seat, marks))) {
                let table = Table::new(Game::five(setup), []);
                let table = table.with_handicap(Handicap { seat, marks, help: false });
                let fit = Handicap::check_marks_fit(setup, Opening::Free);
                assert_eq!(table.as_ref().err(), fit.as_ref().err());
                let Ok(table) = table else { continue };
                offered += 1;
                let board = table.game().club_game().unwrap().position().board();
                let cells = board.cells_of(Mark::ALL[seat]);
                assert_eq!((cells.len(), board.to_move()), (marks.into(), Mark::X));
                assert_eq!(board.threats_in(size.region()), []);
                for (cell, line) in cells.iter().flat_map(|cell| Line::ALL.map(|line| (cell, line)))
                {
                    assert!((1..6).all(|n| !cells.contains(&cell.towards(line.directions().1, n))));
                }
                assert!(!table.game().has_moves() && !table.is_even());
            }
        }
    }
    assert!(offered > 1000);
    let swap = Table::default().with_rules(Opening::Swap.into(), None);
    assert_eq!(swap.clone().with_handicap(BOTH).err(), Some(HandicapError::OpeningRule));
    assert_eq!(swap.with_handicap(HELP).unwrap().handicap(), Some(HELP));
}

#[test]
fn help_is_for_one_player_whatever_the_setting_until_the_game_is_over() {
    for setting in [false, true] {
        let mut window = begun(Window::without_storage(), family(HELP));
        window.send(Command::Set(Setting::Threats(setting)));
        assert!(!window.controller.shows_threats());
        assert_eq!(refusal(window.send(PlayCommand::Hint)), Some(Refusal::HelpIsFor(1)));
        window.play("b2");
        assert!(window.controller.shows_threats());
        window.send(PlayCommand::Hint);
        window.wait_until(|controller| controller.hint().is_some());
        window.play("a1");
        assert!(!window.controller.shows_threats() && window.controller.hint().is_none());

        window.play("c2 a3 d2 a5 e2 a7 f2");
        window.send(GoCommand::Undo);
        assert!(window.controller.permits(Intent::Hint));
        assert_eq!(window.controller.shows_threats(), setting);
    }
    let window = begun(Window::without_storage(), family(MARKS));
    assert!(window.controller.permits(Intent::Hint));
}

#[test]
fn undo_leaves_the_marks_and_a_rematch_gives_them_to_the_same_person() {
    let mut window = begun(Window::without_storage(), family(BOTH));
    window.play("b2");
    window.send(GoCommand::Undo);
    assert!(!window.controller.permits(Intent::Undo));
    assert_eq!(window.game().position().board().board().len(), 2);
    for expected in ["Ingrid X g9 i8", "Ingrid O g9 i8"] {
        window.play(WIN);
        window.send(PlayCommand::Rematch);
        window.answer(Answer::No);
        assert_eq!(head_start(&window.controller), expected);
    }
    assert_eq!(window.controller.table().handicap(), Some(BOTH));
    assert!(window.controller.table().afresh().is_even());
}

#[test]
fn it_follows_its_player_to_the_other_side_and_across_a_restart() {
    let home = tempdir().unwrap();
    let mut window = begun(Window::open(home.path()), family(BOTH));
    window.flush();
    window.send(PlayCommand::SwapSides);
    let mut window = window.restart(home.path());
    assert_eq!(head_start(&window.controller), "Ingrid X g9 i8");
    assert_eq!(window.page(Whose::Everybody).games.len(), 0, "it is an empty board");

    window.send(PlayCommand::Seat(vec![Player::new(2, "Mormor"), Player::new(1, "Ingrid")]));
    window.play("b2");
    let key = window.key();
    assert_eq!(refusal(window.send(PlayCommand::SwapSides)), Some(Refusal::ExtraMarksInPlay));
    window.send(PlayCommand::New(Table::default().into()));
    assert!(window.controller.table().is_even());
    window.library(LibraryCommand::Open(key));
    assert_eq!(head_start(&window.controller), "Ingrid O g9 i8");
}

#[test]
fn help_alone_changes_sides_in_mid_game_and_stays_with_the_only_person() {
    let mut window = begun(Window::without_storage(), family(HELP));
    window.play("h8 i9");
    window.send(PlayCommand::SwapSides);
    assert_eq!(head_start(&window.controller), "Ingrid X");

    let mut table = against_computer(1, BOTH);
    let players = against_computer(1, Handicap { seat: 0, ..BOTH }).players().to_vec();
    table.apply(&Change::Seated(players)).unwrap();
    assert_eq!(table.helped_seat(), Some(0));
}

#[test]
fn it_outlasts_turning_another_rule_and_a_file() {
    let home = tempdir().unwrap();
    let mut window = begun(Window::open(home.path()), family(BOTH));
    window.send(StudyCommand::Turn(club::Turn::MIRROR));
    window.send(StudyCommand::SetRule(Rule::Exact));
    assert!(!window.controller.table().game().has_moves());
    window.play("b2");
    let path = window.save_as(home.path().join("a.bondesjakk"));
    let other = Window::start(None, Some(&path));
    for window in [window.restart(home.path()), other] {
        assert_eq!(head_start(&window.controller), "Ingrid O g8 i9");
        assert_eq!(window.controller.table().handicap(), Some(BOTH));
    }
}

#[test]
fn two_windows_that_change_it_at_once_agree_on_it() {
    let home = tempdir().unwrap();
    let mut first = begun(Window::open(home.path()), family(HELP));
    let mut second = Window::open(home.path());
    first.play("h8");
    second.library(LibraryCommand::Open(first.key()));
    first.controller.handle(PlayCommand::SwapSides, &mut first.ui);
    first.flush();
    second.controller.handle(PlayCommand::Type("i9".into()), &mut second.ui);
    second.flush();
    for window in [&mut first, &mut second] {
        window.refresh();
        assert_eq!(window.main_line(), "h8 i9");
        assert_eq!(head_start(&window.controller), "Ingrid X");
    }
}

#[test]
fn it_is_not_rated_after_a_restart_or_a_rematch_or_as_a_copy() {
    for handicap in [HELP, MARKS] {
        let home = tempdir().unwrap();
        let table = against_computer(1, Handicap { seat: 0, ..handicap });
        let mut window = begun(Window::open(home.path()), table.clone()).restart(home.path());
        let copy = Table::new(table.game().clone(), table.players().to_vec());
        let copy = (handicap.marks > 0).then(|| PlayCommand::New(copy.into()));
        for next in [Some(PlayCommand::Rematch), copy, None] {
            window.settle();
            window.play("a1");
            assert!(window.send(PlayCommand::Resign).iter().any(Event::ends_game));
            let Some(next) = next else { break };
            window.send(next);
        }
        window.flush();
        assert_eq!(window.controller.profiles().progress().rating().games, 0);
        window.lose_rated_game("");
        assert_eq!(window.controller.profiles().progress().rating().games, 1);
    }
}

#[test]
fn the_computer_plays_against_it_and_the_game_is_reviewed() {
    for seat in 0..2 {
        let table = against_computer(3, Handicap { seat, marks: 4, help: true });
        let mut window = begun(Window::without_storage(), table);
        for square in "a1 a3 a5 a7 a9 a11 a13 a15 o1 o3 o5 o7 o9 o11 o13 o15".split(' ') {
            window.settle();
            window.play(square);
        }
        window.settle();
        assert_eq!(window.controller.table().ending(), Some(Ending::Winner(1 - seat)));
        let moves = window.ply();
        window.send(StudyCommand::Review);
        window.settle();
        assert_eq!(window.controller.reviewed_numbers(), Vec::from_iter(1..=moves));
    }
}
