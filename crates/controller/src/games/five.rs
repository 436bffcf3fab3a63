//! All that the controller knows of five-in-a-row alone.

use std::time::Duration;

use bondesjakk_core::{BoardSize, Cell, NodeId, cell_name, parse_cells};
use bondesjakk_engine::{Engine, Level, Limits, Stop};
use club::{Game, Move, Position};
use rand::Rng;

use super::kind::Ending;
use super::move_error::MoveError;
use super::referee::Referee;
use crate::event::Event;
use crate::intent::Intent;

const HINT_TIME: Duration = Duration::from_millis(700);

impl Referee for Position {
    /// The move, and the seat that makes it.
    type Note = (Move, Option<usize>);

    fn seat_to_act(&self) -> Option<usize> {
        self.seat_to_act()
    }

    fn seat_entitled_to(&self, played: Move) -> Option<usize> {
        self.seat_entitled_to(played)
    }

    fn ending(&self) -> Option<Ending> {
        let winner = self.board().outcome()?.winner();
        Some(winner.map_or(Ending::Draw, |side| Ending::Winner(self.seat_of(side))))
    }

    fn explain(&self, played: Move, why: club::Refusal) -> MoveError {
        MoveError::of_club(played, why, self.board().setup().size())
    }

    fn note(&self, played: Move) -> Self::Note {
        (played, self.seat_entitled_to(played))
    }

    /// Of several moves typed together, only the last is reported.
    fn report(&self, mut notes: Vec<Self::Note>) -> Vec<Event> {
        let Some((played, seat)) = notes.pop() else { return Vec::new() };
        match played {
            Move::Place(cell) | Move::Foul(cell) => {
                let board = self.board();
                let mut reports = vec![Event::Placed { mark: board.to_move().opponent(), cell }];
                if board.outcome().is_none()
                    && let Some(miss) = board.near_miss(cell)
                {
                    reports.push(Event::NearMiss(miss));
                }
                reports
            }
            // The ending says it all.
            Move::Resign(_) | Move::Timeout(_) | Move::Draw => Vec::new(),
            _ => vec![Event::Stepped { seat: seat.unwrap_or(0), played }],
        }
    }
}

pub fn intent_of(played: Move) -> Intent {
    match played {
        Move::Pass => Intent::Pass,
        Move::OfferDraw(_) => Intent::OfferDraw,
        Move::Draw | Move::DeclineDraw => Intent::AnswerDraw,
        Move::Resign(_) | Move::Timeout(_) => Intent::Resign,
        _ => Intent::Move,
    }
}

/// A square as it could be typed, to show how.
pub fn example_square(size: BoardSize) -> String {
    match size.side() {
        None => "3,-2".into(),
        Some(27..) => "h8".into(),
        Some(_) => cell_name(size.centre(), size),
    }
}

pub fn read_typed(game: &Game, text: &str) -> Result<Vec<Move>, MoveError> {
    let size = game.position().board().setup().size();
    club::read_typed(text, game.position())
        .map_err(|error| MoveError::Notation { error, example: example_square(size) })
}

/// In a study, squares alone always become marks.
pub fn read_studied(game: &Game, text: &str) -> Result<Vec<Move>, MoveError> {
    match parse_cells(text, game.position().board().setup().size()) {
        Ok(cells) => Ok(studied_marks(game, &cells)),
        Err(_) => read_typed(game, text),
    }
}

/// The steps that put marks on these squares. They follow the record through its choices where it
/// has the mark, and set the opening rule aside where it is in the way.
pub fn studied_marks(game: &Game, cells: &[Cell]) -> Vec<Move> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for &cell in cells {
        let steps = known_way_to(&game, cell).unwrap_or_else(|| {
            let position = game.position();
            match position.check(Move::Place(cell)) {
                Err(_) if position.stage().is_some() => {
                    vec![Move::Waive { swap: false }, Move::Place(cell)]
                }
                _ => vec![position.move_at(cell)],
            }
        });
        moves.extend(&steps);
        if steps.into_iter().any(|step| game.play_aside(step).is_err()) {
            break;
        }
    }
    moves
}

fn known_way_to(game: &Game, cell: Cell) -> Option<Vec<Move>> {
    let record = game.record();
    let mut open: Vec<(NodeId, Vec<Move>)> = vec![(game.current(), Vec::new())];
    while let Some((node, way)) = open.pop() {
        let longer = |step| [&way[..], &[step]].concat();
        let mut further = Vec::new();
        for child in record.children(node) {
            let step = record.played(child)?;
            if step.cell() == Some(cell) {
                return Some(longer(step));
            }
            // Ten offers and what comes before them are the longest way there is.
            if step.on_board().is_none() && way.len() < 16 {
                further.push((child, longer(step)));
            }
        }
        open.extend(further.into_iter().rev());
    }
    None
}

/// What the computer in `seat` does where the opening or an offered draw calls for more than a
/// mark. Every level and every program does this the same way.
pub fn club_choice(
    game: &Game,
    seat: usize,
    engine: &mut Engine,
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Vec<Move>> {
    let position = game.position();
    if position.seat_offered_draw() == Some(seat) {
        let accepts = position.stage().is_none()
            && coach::accepts_draw(engine, &club::board_line(game), position.side_of(seat), stop);
        return Some(vec![if accepts { Move::Draw } else { Move::DeclineDraw }]);
    }
    coach::opening::plan(engine, position, stop, rng)
}

pub fn level_move(game: &Game, level: u8, engine: &mut Engine, stop: &Stop) -> Option<Move> {
    engine.play(&(&club::board_line(game)).into(), Level::new(level)?, stop).map(Move::Place)
}

pub fn hint(game: &Game, engine: &mut Engine, stop: &Stop, rng: &mut impl Rng) -> Option<Move> {
    if let Some(plan) = coach::opening::plan(engine, game.position(), stop, rng) {
        return plan.first().copied();
    }
    let situation = (&club::board_line(game)).into();
    engine.search(&situation, Limits::time(HINT_TIME), stop).best().map(Move::Place)
}

/// None if the rules do not fit the game.
pub fn under_rules(game: &bondesjakk_core::Game, rules: club::Rules) -> Option<club::Game> {
    let start = club::Position::new(game.start(), rules).ok()?;
    let line_end = game.line().last().copied().unwrap_or(NodeId::START);
    let (record, line_end) =
        club::adopt(&start, game.record(), line_end, club::Swaps::default()).ok()?;
    let mut adopted = club::Game::replay(start, record, line_end).ok()?;
    adopted.go_to(club::step_after(&adopted, game.ply()));
    Some(adopted)
}
