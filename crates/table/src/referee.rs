//! Checking moves in any game: all of them or none, and each by somebody who has the right.

use game_record::{Game, MAX_LINE_MOVES, MAX_MOVES, PlayError, Position};

use crate::kind::Ending;
use crate::move_error::MoveError;
use crate::played::MoveSummary;

/// What the shared code needs to know of a game's rules. Seats are fixed for the whole game.
pub trait Referee: Position + Clone {
    /// What must be noted before a move, to report it afterwards.
    type Before;

    fn seat_to_act(&self) -> Option<usize>;
    fn seat_entitled_to(&self, played: Self::Move) -> Option<usize>;
    fn ending(&self) -> Option<Ending>;
    fn explain(&self, played: Self::Move, why: Self::Refusal) -> MoveError;
    fn note(&self, played: Self::Move) -> Self::Before;
    /// Called on the position after the last of the moves.
    fn summary(&self, notes: Vec<Self::Before>) -> Option<MoveSummary>;
}

/// On whose behalf moves are made.
pub enum AllowedSeats {
    /// For each seat: whether its moves may be made.
    Only(Vec<bool>),
    /// Any move that the rules allow, as in a study.
    All,
}

pub struct Rehearsal {
    pub is_new: bool,
    pub ends_game: bool,
    pub handed_on: Vec<usize>,
    pub summary: MoveSummary,
}

/// Tries the moves on a copy of the position.
pub fn rehearse<P: Referee>(
    game: &Game<P>,
    moves: &[P::Move],
    allowed: &AllowedSeats,
) -> Result<Rehearsal, MoveError> {
    if moves.is_empty() {
        return Err(MoveError::NoMove);
    }
    let mut position = game.position().clone();
    let mut notes = Vec::new();
    let mut handed_on = Vec::new();
    for &step in moves {
        let mover = position.seat_to_act();
        let entitled = position.seat_entitled_to(step);
        if let (AllowedSeats::Only(seats), Some(seat)) = (allowed, entitled)
            && !seats[seat]
        {
            return Err(MoveError::OtherSeat);
        }
        notes.push(position.note(step));
        position.play(step).map_err(|why| position.explain(step, why))?;
        if matches!(allowed, AllowedSeats::Only(_)) && entitled.is_none() {
            return Err(MoveError::NotAPlayersMove);
        }
        if let (Some(mover), Some(next)) = (mover, position.seat_to_act())
            && mover != next
        {
            handed_on.push(mover);
        }
    }
    let new_moves = moves.len() - known_moves(game, moves);
    if game.record().len() + new_moves > MAX_MOVES || game.ply() + moves.len() > MAX_LINE_MOVES {
        return Err(MoveError::RecordFull);
    }
    Ok(Rehearsal {
        ends_game: position.ending().is_some(),
        is_new: new_moves > 0,
        handed_on,
        summary: position.summary(notes).ok_or(MoveError::NoMove)?,
    })
}

/// How many of the moves are in the record already.
fn known_moves<P: Position>(game: &Game<P>, moves: &[P::Move]) -> usize {
    let record = game.record();
    let mut node = game.current();
    for (index, &step) in moves.iter().enumerate() {
        match record.children(node).find(|&child| record.played(child) == Some(step)) {
            Some(child) => node = child,
            None => return index,
        }
    }
    moves.len()
}

/// For moves that have been rehearsed. Any other stops where the rules refuse it.
pub fn play<P: Referee>(game: &mut Game<P>, moves: &[P::Move]) -> Result<(), MoveError> {
    for &step in moves {
        game.play_aside(step).map_err(|error| match error {
            PlayError::Refused(why) => game.position().explain(step, why),
            PlayError::Full(_) => MoveError::RecordFull,
        })?;
    }
    Ok(())
}
