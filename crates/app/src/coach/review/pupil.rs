//! Whom the simple review speaks to.

use coach::review::{PlainMistake, PlainReview};
use controller::Controller;

const SEATS: [usize; 2] = [0, 1];

pub fn is_anybody_here(controller: &Controller) -> bool {
    SEATS.into_iter().any(|seat| controller.is_person_here(seat))
}

/// As a tournament's game in the library is.
pub fn is_between_strangers(controller: &Controller) -> bool {
    controller.is_imported() && SEATS.into_iter().all(|seat| is_stranger(controller, seat))
}

/// A name that has no profile here is an opponent from the network or from a file.
fn is_stranger(controller: &Controller, seat: usize) -> bool {
    let name = &controller.table().players()[seat].name;
    !name.is_empty() && controller.profiles().called(name).is_none()
}

/// The seat of the person at the window. Of two who share it, the loser has the most to learn.
pub fn seat(controller: &Controller, review: &PlainReview) -> usize {
    let (players, profiles) = (controller.table().players(), controller.profiles());
    let is_chosen =
        |seat: usize| profiles.chosen().is_some_and(|person| person.is_called(&players[seat].name));
    let here = SEATS.into_iter().filter(|&seat| controller.is_person_here(seat));
    let claim = |&seat: &usize| {
        (
            is_chosen(seat) && is_stranger(controller, 1 - seat),
            review.loser == Some(seat),
            is_chosen(seat),
        )
    };
    here.rev().max_by_key(claim).unwrap_or(0)
}

/// None if it was the opponent who made it.
pub fn mistake(controller: &Controller) -> Option<&PlainMistake> {
    let review = controller.plain_review()?;
    review.mistake.as_ref().filter(|mistake| mistake.seat == seat(controller, review))
}
