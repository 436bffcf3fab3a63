use bondesjakk_core::{Mark, NodeId};

use crate::game::{Game, with_game};
use crate::kind::Ending;

/// How the main line ends. A table keeps it up to date, since finding out takes a walk along the line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MainLine {
    pub end: NodeId,
    /// The number of moves on the board. Giving up, a loss on time and an agreed draw are none.
    pub moves: usize,
    pub ending: Option<Ending>,
    pub seat_to_act: Option<usize>,
    pub seat_of_x: usize,
}

impl MainLine {
    pub(crate) fn of(game: &Game) -> Self {
        let end = with_game!(game, game => game.record().continuation(NodeId::START).last());
        let end = end.unwrap_or(NodeId::START);
        if end == game.current() {
            return Self::ending_here(game);
        }
        let mut at_end = game.clone();
        at_end.go_to_node(end);
        Self::ending_here(&at_end)
    }

    /// For a game that stands at the end of its main line.
    pub(crate) fn ending_here(game: &Game) -> Self {
        use club::Ending::{Agreement, Resignation, Time};
        let ending = game.club_game().and_then(|game| game.position().ending());
        let has_ended_without_a_move = matches!(ending, Some(Resignation(_) | Time(_) | Agreement));
        Self {
            end: game.current(),
            moves: game.board_moves() - usize::from(has_ended_without_a_move),
            ending: game.ending(),
            seat_to_act: game.seat_to_act(),
            seat_of_x: game.club_game().map_or(0, |game| game.position().seat_of(Mark::X)),
        }
    }
}
