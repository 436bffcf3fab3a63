use bondesjakk_core::{Cell, Game, Mark, Move, Position, Region};

use crate::{AnalysisRequest, Rules};

/// A position to think about.
#[derive(Debug, Clone)]
pub struct Situation {
    pub(crate) rules: Rules,
    pub(crate) board: Region,
    /// The latest last.
    pub(crate) marks: Vec<(Cell, Mark)>,
    pub(crate) to_move: Mark,
    /// Has the last word on renju's forbidden moves, since it sees the whole board.
    referee: Option<Position>,
    /// Not to be played first.
    left_out: Vec<Cell>,
    /// The only first moves, if there are any.
    pub(crate) among: Vec<Cell>,
}

impl Situation {
    /// Any marks on a rectangular board, the latest last. Marks off the board, and later marks in a
    /// square already taken, are ignored.
    pub fn new(rules: Rules, board: Region, mut marks: Vec<(Cell, Mark)>, to_move: Mark) -> Self {
        marks.retain(|&(cell, _)| board.contains(cell));
        Self {
            rules,
            board,
            marks,
            to_move,
            referee: None,
            left_out: Vec::new(),
            among: Vec::new(),
        }
    }

    pub(crate) fn allows(&self, cell: Cell) -> bool {
        !self.left_out.contains(&cell)
            && (self.among.is_empty() || self.among.contains(&cell))
            && self.referee.as_ref().is_none_or(|position| position.check(cell).is_ok())
    }

    pub(crate) fn narrowed(&self, request: &AnalysisRequest) -> Self {
        Self { left_out: request.without.clone(), among: request.among.clone(), ..self.clone() }
    }
}

impl From<&Game> for Situation {
    fn from(game: &Game) -> Self {
        let position = game.position();
        let (rules, to_move) = (Rules::from(position.setup()), position.to_move());
        let marked = |cell| Some((cell, position.board().get(cell)?));
        let mut marks: Vec<_> = game.history().filter_map(Move::cell).filter_map(marked).collect();
        if marks.len() != position.board().len() || game.history().any(Move::is_edit) {
            marks = position.board().marks().collect();
            marks.sort_unstable_by_key(|&(cell, _)| cell);
        }
        let referee = rules.restricts(to_move).then(|| position.clone());
        Self {
            rules,
            board: position.setup().size().region(),
            marks,
            to_move,
            referee,
            left_out: Vec::new(),
            among: Vec::new(),
        }
    }
}
