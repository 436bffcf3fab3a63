//! Giving a table a handicap, and keeping it with its player.

use bondesjakk_core::{Cell, Mark, NodeId, Position};

use crate::game::Game;
use crate::handicap::{Handicap, HandicapError};
use crate::player::Player;
use crate::table::Table;

/// From the centre, by the number of marks. They stand a knight's move apart, so no two share a line.
const PATTERNS: [&[(i32, i32)]; Handicap::MAX_MARKS as usize + 1] = [
    &[],
    &[(0, 0)],
    &[(1, 0), (-1, 1)],
    &[(1, 0), (-1, 1), (0, -2)],
    &[(1, 0), (-1, 1), (0, -2), (-2, -1)],
];

impl Table {
    pub fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    /// The squares of the handicap's marks.
    pub fn extra_marks(&self) -> Vec<Cell> {
        match (self.handicap, self.game.club_game()) {
            (Some(handicap @ Handicap { marks: 1.., .. }), Some(game)) => {
                game.start().board().cells_of(handicap.side())
            }
            _ => Vec::new(),
        }
    }

    /// The person who alone gets hints and threats, for as long as the game is unfinished.
    pub fn helped_seat(&self) -> Option<usize> {
        let handicap = self.handicap.filter(|handicap| handicap.help && !self.is_finished())?;
        self.players[handicap.seat].is_person().then_some(handicap.seat)
    }

    /// Whether neither player has a head start. A copy of a game keeps its extra marks at any table.
    pub fn is_even(&self) -> bool {
        let has_extra_marks = |game: &club::Game| game.position().has_extra_marks();
        self.handicap.is_none() && !self.game.club_game().is_some_and(has_extra_marks)
    }

    /// Gives a new game a handicap, and puts its marks near the centre.
    pub fn with_handicap(self, handicap: Handicap) -> Result<Self, HandicapError> {
        let centre = self.game.setup().ok_or(HandicapError::OtherGame)?.size().centre();
        let pattern =
            PATTERNS.get(usize::from(handicap.marks)).ok_or(HandicapError::TooManyMarks)?;
        let cells: Vec<_> =
            pattern.iter().map(|&(x, y)| Cell::new(centre.x + x, centre.y + y)).collect();
        self.with_handicap_on(handicap, &cells)
    }

    /// The same with the marks on these squares.
    pub fn with_handicap_on(
        self,
        handicap: Handicap,
        cells: &[Cell],
    ) -> Result<Self, HandicapError> {
        let game = self.game.club_game().ok_or(HandicapError::OtherGame)?;
        handicap.check(game)?;
        if cells.len() != usize::from(handicap.marks) {
            return Err(HandicapError::OtherMarks);
        }
        if cells.is_empty() {
            return Ok(Self { handicap: Some(handicap), ..self });
        }
        let game =
            with_extra_marks(game, cells, handicap.side()).ok_or(HandicapError::OtherMarks)?;
        // The tree is the same, so all that the table knows of it still holds.
        Ok(Self { game: Game::Five(game), handicap: Some(handicap), ..self })
    }

    /// For a game whose set-up marks are the handicap's, as one from a file.
    pub fn with_placed_handicap(self, handicap: Handicap) -> Result<Self, HandicapError> {
        let game = self.game.club_game().ok_or(HandicapError::OtherGame)?;
        handicap.check(game)?;
        if handicap.marks == 0 {
            return self.with_handicap_on(handicap, &[]);
        }
        let start = game.start();
        let cells = start.board().cells_of(handicap.side());
        if start.board().board().len() != cells.len() || start.board().to_move() != Mark::X {
            return Err(HandicapError::OtherMarks);
        }
        self.with_handicap_on(handicap, &cells)
    }

    /// The table with the handicap, and its marks, at the other seat. None once there are moves,
    /// since they were made round those marks.
    pub(crate) fn with_handicap_across(&self) -> Option<Self> {
        let handicap = self.handicap.filter(|given| given.marks == 0 || !self.game.has_moves())?;
        let across = Handicap { seat: 1 - handicap.seat, ..handicap };
        self.clone().with_handicap_on(across, &self.extra_marks()).ok()
    }

    /// Whether the player with the handicap has the other seat among `next`.
    pub(crate) fn moves_handicap(&self, next: &[Player]) -> bool {
        let Some(Handicap { seat, .. }) = self.handicap else { return false };
        let (holder, other) = (&self.players[seat], &self.players[1 - seat]);
        let (here, across) = (&next[seat], &next[1 - seat]);
        let has_crossed = |is_holder: &dyn Fn(&Player) -> bool| {
            is_holder(holder) && !is_holder(other) && is_holder(across) && !is_holder(here)
        };
        // Changing sides moves whole players. In a form, only the names or the computer move.
        has_crossed(&|player| player.number == holder.number)
            || has_crossed(&|player| !player.name.is_empty() && player.name == holder.name)
            || has_crossed(&Player::is_person)
    }
}

/// The same tree from a board with only these marks. None if they or the moves cannot stand there.
fn with_extra_marks(game: &club::Game, cells: &[Cell], side: Mark) -> Option<club::Game> {
    let marks: Vec<_> = cells.iter().map(|&cell| (cell, side)).collect();
    let board = Position::arranged(game.position().board().setup(), &marks, Mark::X).ok()?;
    if board.outcome().is_some() {
        return None;
    }
    let start = club::Position::new(board, game.position().rules()).ok()?.with_extra_marks(true);
    let line_end = game.line().last().copied().unwrap_or(NodeId::START);
    let mut replayed = club::Game::replay(start, game.record().clone(), line_end).ok()?;
    replayed.go_to(game.ply());
    Some(replayed)
}
