//! All that the controller knows of five-in-a-row alone.

use bondesjakk_core::{BoardSize, Cell, NodeId, Record, cell_name, parse_cells};
use club::{Game, Move, Position};

use crate::kind::Ending;
use crate::move_error::MoveError;
use crate::played::MoveSummary;
use crate::referee::Referee;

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
        let steps = known_way_to(game.record(), game.current(), cell).unwrap_or_else(|| {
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

/// Where the record has a mark on the square next, after any of the opening's choices.
pub fn position_after_mark(record: &Record<Move>, from: NodeId, cell: Cell) -> Option<NodeId> {
    let child = |id, step| record.children(id).find(|&child| record.played(child) == Some(step));
    known_way_to(record, from, cell)?.into_iter().try_fold(from, child)
}

/// The steps by which the record comes from a position to a mark on the square.
pub fn known_way_to(record: &Record<Move>, from: NodeId, cell: Cell) -> Option<Vec<Move>> {
    let mut open: Vec<(NodeId, Vec<Move>)> = vec![(from, Vec::new())];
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
