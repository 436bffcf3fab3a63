//! Playing moves in any game: all of them or none, and each by somebody who has the right.

use game_record::{Game, MAX_MOVES, Position};

use crate::kind::Ending;
use crate::move_error::MoveError;
use crate::played::{MoveSummary, Played};

/// What the shared code needs to know of a game's rules. Seats are fixed for the whole game.
pub trait Referee: Position + Clone {
    /// What must be noted before a move, to report it afterwards.
    type Note;

    fn seat_to_act(&self) -> Option<usize>;
    fn seat_entitled_to(&self, played: Self::Move) -> Option<usize>;
    fn ending(&self) -> Option<Ending>;
    fn explain(&self, played: Self::Move, why: Self::Refusal) -> MoveError;
    fn note(&self, played: Self::Move) -> Self::Note;
    /// Called on the position after the last of the moves.
    fn summary(&self, notes: Vec<Self::Note>) -> Option<MoveSummary>;
}

/// On whose behalf moves are made.
pub enum Mandate {
    /// For each seat: whether its moves may be made.
    Seats(Vec<bool>),
    /// Any move that the rules allow, as in a study.
    Unlimited,
}

/// Where a new move goes if the position already has a continuation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Branching {
    /// It becomes the main line, unless that is a finished game.
    Replaces,
    /// It becomes a variation.
    Aside,
}

pub fn play<P: Referee>(
    game: &mut Game<P>,
    moves: &[P::Move],
    mandate: &Mandate,
    branching: Branching,
) -> Result<Played, MoveError> {
    let played = rehearse(game, moves, mandate)?;
    for &step in moves {
        // The rehearsal has shown that the rules allow it and that there is room.
        let _ = game.play_aside(step);
    }
    if played.is_new
        && branching == Branching::Replaces
        && game.is_in_variation()
        && !main_line_is_finished(game)
    {
        game.promote();
    }
    Ok(played)
}

fn rehearse<P: Referee>(
    game: &Game<P>,
    moves: &[P::Move],
    mandate: &Mandate,
) -> Result<Played, MoveError> {
    if moves.is_empty() {
        return Err(MoveError::NoMove);
    }
    let mut position = game.position().clone();
    let mut notes = Vec::new();
    let mut handed_on = Vec::new();
    for &step in moves {
        let mover = position.seat_to_act();
        let entitled = position.seat_entitled_to(step);
        if let (Mandate::Seats(seats), Some(seat)) = (mandate, entitled)
            && !seats[seat]
        {
            return Err(MoveError::OtherSeat);
        }
        notes.push(position.note(step));
        position.play(step).map_err(|why| position.explain(step, why))?;
        if matches!(mandate, Mandate::Seats(_)) && entitled.is_none() {
            return Err(MoveError::NotAPlayersMove);
        }
        if let (Some(mover), Some(next)) = (mover, position.seat_to_act())
            && mover != next
        {
            handed_on.push(mover);
        }
    }
    let new_moves = moves.len() - known_moves(game, moves);
    if game.record().len() + new_moves > MAX_MOVES {
        return Err(MoveError::RecordFull);
    }
    Ok(Played {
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

fn main_line_is_finished<P: Referee>(game: &Game<P>) -> bool {
    let mut copy = game.clone();
    copy.go_to_end_of_main_line();
    copy.position().ending().is_some()
}
