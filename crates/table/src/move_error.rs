use bondesjakk_core::{BoardSize, NotationError};

/// Why a game does not take a move.
#[derive(Debug, Clone, PartialEq)]
pub enum MoveError {
    Square {
        name: String,
        why: bondesjakk_core::SquareRefusal,
    },
    Notation {
        error: NotationError,
        example: String,
    },
    /// Under the opening rule, or that of passes and draws.
    Club {
        played: club::Move,
        why: club::ClubRefusal,
        size: BoardSize,
    },
    Race(swamp_game::RaceRefusal),
    RaceNotation(String),
    /// It belongs to a seat that the mover may not act for.
    OtherSeat,
    /// Only a study or the clock can make it.
    NotAPlayersMove,
    /// It is a move of the other kind of game.
    OtherGame,
    NoMove,
    GameOver,
    RecordFull,
}

impl MoveError {
    pub fn of_club(played: club::Move, why: club::ClubRefusal, size: BoardSize) -> Self {
        let square = if let club::Move::Offer(cell) = played { Some(cell) } else { played.cell() };
        match (why, square) {
            (club::ClubRefusal::Board(why), Some(cell)) => {
                Self::Square { name: bondesjakk_core::cell_name(cell, size), why }
            }
            (club::ClubRefusal::Board(bondesjakk_core::SquareRefusal::GameOver), None) => {
                Self::GameOver
            }
            _ => Self::Club { played, why, size },
        }
    }
}
