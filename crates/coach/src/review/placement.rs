//! Who chose each mark of a line, and what an opening rule made the point of it.

use bondesjakk_core::Cell;
use club::{Game, Opening, Position, Stage, Zone};

/// A move that places a mark.
#[derive(Debug, Clone, PartialEq)]
pub struct Placement {
    /// Passes and edits have numbers too, and no placement.
    pub number: usize,
    pub cell: Cell,
    /// Who chose the square, or kept it from an offer. In an opening the mark may be the other's.
    pub seat: usize,
    /// None in ordinary play.
    pub aim: Option<Aim>,
}

/// What the player wants from a mark that an opening rule bears on.
#[derive(Debug, Clone, PartialEq)]
pub enum Aim {
    /// Nothing yet: a later mark comes before the last swap, and can even out any position.
    Preparation,
    /// An even position, since the opponent then picks a side.
    Evenness {
        zone: Zone,
        /// If so, an edge for X does no harm: X must offer weaker fifth moves too.
        offers_follow: bool,
    },
    /// The strongest move, where the rule limits this one or the next.
    Strength(Zone),
    /// The one of these offers that is weakest for the opponent.
    Keeping(Vec<Cell>),
}

impl Aim {
    /// Of the mark that comes next.
    pub fn at(position: &Position) -> Option<Self> {
        let (zone, before_choice) = match position.stage()? {
            Stage::Place { zone, before_choice } => (zone, before_choice),
            Stage::Keep => return Some(Self::Keeping(position.offers().to_vec())),
            Stage::ChooseSide { .. } | Stage::Declare { .. } | Stage::Offer { .. } => return None,
        };
        let number = position.board_moves() + 1;
        Some(match (position.rules().opening, number, before_choice) {
            (_, _, 2..) | (Opening::Soosorv8, 3, _) | (Opening::Taraguchi10, ..=3, _) => {
                Self::Preparation
            }
            (Opening::Swap | Opening::Swap2, _, 1) | (Opening::Taraguchi10, 5, 1) => {
                Self::Evenness { zone, offers_follow: false }
            }
            (_, _, 1) => Self::Evenness { zone, offers_follow: true },
            (Opening::Rif | Opening::Yamaguchi, 4, _) | (Opening::Pro | Opening::LongPro, ..) => {
                Self::Strength(zone)
            }
            _ => return None,
        })
    }
}

/// Those of the whole line.
pub fn placements(game: &Game) -> Vec<Placement> {
    let (steps, mut game) = (0..game.line_len(), game.clone());
    let placement = |step| {
        let cell = game.move_at(step)?.cell()?;
        game.go_to(step);
        let position = game.position();
        let (number, seat) = (position.board_moves() + 1, position.seat_to_act()?);
        Some(Placement { number, cell, seat, aim: Aim::at(position) })
    };
    steps.filter_map(placement).collect()
}
