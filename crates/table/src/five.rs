//! All that the controller knows of five-in-a-row alone.

use bondesjakk_core::{BoardSize, NodeId, cell_name, parse_cells};
use club::{Game, Move, Position};

use crate::kind::Ending;
use crate::move_error::MoveError;
use crate::played::MoveSummary;
use crate::referee::Referee;
use crate::studied::{self, Reading};

impl Referee for Position {
    /// The move, and the seat that makes it.
    type Before = (Move, Option<usize>);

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

    fn explain(&self, played: Move, why: club::ClubRefusal) -> MoveError {
        MoveError::of_club(played, why, self.board().setup().size())
    }

    fn note(&self, played: Move) -> Self::Before {
        (played, self.seat_entitled_to(played))
    }

    fn summary(&self, mut notes: Vec<Self::Before>) -> Option<MoveSummary> {
        let (played, seat) = notes.pop()?;
        let board = self.board();
        Some(match played {
            Move::Place(cell) | Move::Foul(cell) => MoveSummary::Placed {
                mark: board.to_move().opponent(),
                cell,
                near_miss: if board.outcome().is_none() { board.near_miss(cell) } else { None },
            },
            _ => MoveSummary::Stepped { seat: seat.unwrap_or(0), played },
        })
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

pub fn read_studied(game: &Game, text: &str, reading: Reading) -> Result<Vec<Move>, MoveError> {
    match parse_cells(text, game.position().board().setup().size()) {
        Ok(cells) => Ok(studied::marks(game, &cells, reading)),
        Err(_) => read_typed(game, text),
    }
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
