//! Turning and mirroring a whole board.

use bondesjakk_core::{self as board, BoardSize, Cell, Mark, NodeId, cell_name, parse_cell};
use game_record::Label;

use crate::moves::Move;
use crate::position::{Game, Position};
use crate::square_names::SquareRenamer;
use crate::symmetry::TURNS;

/// One of the eight ways to lay a board on itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn(pub(crate) usize);

impl Turn {
    /// Leaves all as it is.
    pub const NONE: Self = Self(0);
    /// A quarter turn with the clock.
    pub const CLOCKWISE: Self = Self(3);
    /// Exchanges left and right.
    pub const MIRROR: Self = Self(4);

    /// All eight, [`NONE`](Self::NONE) first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TURNS.len()).map(Self)
    }

    /// The one that undoes it.
    pub fn inverse(self) -> Self {
        match self.0 {
            1 => Self(3),
            3 => Self(1),
            _ => self,
        }
    }

    /// Where a square of the board goes.
    pub fn apply(self, cell: Cell, size: BoardSize) -> Cell {
        // Counted in half squares, since the centre of an even board lies between four.
        let region = size.region();
        let centre = i64::from(region.min.x) + i64::from(region.max.x);
        let (x, y) =
            TURNS[self.0]((2 * i64::from(cell.x) - centre, 2 * i64::from(cell.y) - centre));
        Cell::new(((x + centre) / 2) as i32, ((y + centre) / 2) as i32)
    }
}

/// The same tree at the same position, with every square turned, also those that comments
/// name. None if the opening rule is in the way, as on a board with no square in its very centre.
pub fn turned(game: &Game, turn: Turn) -> Option<Game> {
    let start = game.start();
    let setup = start.board().setup();
    let moved = |cell| turn.apply(cell, setup.size());
    let marks: Vec<(Cell, Mark)> =
        start.board().board().marks().map(|(cell, mark)| (moved(cell), mark)).collect();
    let board = board::Position::arranged(setup, &marks, start.board().to_move()).ok()?;

    let mut record = game.record().clone().map(|played, _, _| with_square(played, moved));
    let renamer = SquareRenamer::new(game, setup.size(), moved);
    let turned_label = |label: &Label| match parse_cell(&label.place, setup.size()) {
        Some(cell) => Label::new(cell_name(moved(cell), setup.size()), label.text.clone()),
        None => label.clone(),
    };
    for id in game.record().positions() {
        let labels = game.record().labels(id);
        if !labels.is_empty() {
            record.set_labels(id, labels.iter().map(turned_label).collect());
        }
        if let Some(comment) = game.record().comment(id) {
            record.set_comment(id, renamer.rename(comment));
        }
    }
    let line_end = game.line().last().copied().unwrap_or(NodeId::START);
    let start = Position::new(board, start.rules()).ok()?.with_extra_marks(start.has_extra_marks());
    let mut turned = Game::replay(start, record, line_end).ok()?;
    turned.go_to(game.ply());
    Some(turned)
}

fn with_square(played: Move, moved: impl Fn(Cell) -> Cell) -> Move {
    match played {
        Move::Place(cell) => Move::Place(moved(cell)),
        Move::Foul(cell) => Move::Foul(moved(cell)),
        Move::Offer(cell) => Move::Offer(moved(cell)),
        Move::Keep(cell) => Move::Keep(moved(cell)),
        Move::Add(cell, mark) => Move::Add(moved(cell), mark),
        Move::Remove(cell, mark) => Move::Remove(moved(cell), mark),
        other => other,
    }
}
