//! The computer's part in the club openings.

mod book;
mod estimate;
mod main_lines;
mod marks;
mod tournament;

use bondesjakk_core::Mark;
use bondesjakk_engine::{Engine, Stop};
pub use book::book_line;
use club::{Move, Position, Stage, Zone};
use estimate::{Estimator, imbalance};
pub use main_lines::MainLine;
pub use marks::{chance, distant_mark, even_mark};
use rand::Rng;
use tournament::Opener;

/// In swap2, a game this near even is made harder to judge with two more marks.
const NEARLY_EVEN: f32 = 0.06;

/// The next step of the opening, or all the offers that are left. None where an ordinary move will do.
pub fn plan(
    engine: &mut Engine,
    position: &Position,
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Vec<Move>> {
    let stage = position.stage()?;
    let mut estimator = Estimator { engine, stop };
    if position.rules().opening.needs_renju() {
        return Opener { estimator, position, rng }.plan(stage);
    }
    let board = position.board();
    let played = match stage {
        Stage::Place { zone: Zone::Within(_), .. } => Move::Place(board.setup().size().centre()),
        Stage::Place { zone: Zone::AtLeast(distance), .. } => {
            Move::Place(marks::distant(&mut estimator, board, distance.into())?)
        }
        Stage::Place { before_choice: 1.., .. } => {
            Move::Place(marks::even(&mut estimator, board, rng)?)
        }
        Stage::ChooseSide { or } => {
            let chance_of_x = estimator.chance(board, marks::CAREFUL_NODES);
            match or {
                Some(place_two) if imbalance(chance_of_x) < NEARLY_EVEN => place_two,
                _ if chance_of_x > 0.5 => Move::Take(Mark::X),
                _ => Move::Take(Mark::O),
            }
        }
        _ => return None,
    };
    Some(vec![played])
}
