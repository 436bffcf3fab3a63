//! Each opening as a list of steps. A step belongs to whoever holds its side when it comes.

use bondesjakk_core::Mark::{self, O, X};

use crate::moves::Move;
use crate::rules::Opening;
use crate::stage::Stage;
use crate::stage::Zone::{self, Anywhere, AtLeast, Within};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub side: Mark,
    pub stage: Stage,
}

pub type Script = &'static [Step];

const fn place(side: Mark, zone: Zone, before_choice: u8) -> Step {
    Step { side, stage: Stage::Place { zone, before_choice } }
}

const fn may_swap(side: Mark) -> Step {
    Step { side, stage: Stage::ChooseSide { or: None } }
}

const fn may_swap_or(side: Mark, instead: Move) -> Step {
    Step { side, stage: Stage::ChooseSide { or: Some(instead) } }
}

const fn declare(side: Mark, most: u8) -> Step {
    Step { side, stage: Stage::Declare { most } }
}

/// RIF's number of fifth moves. The other openings declare theirs.
pub const USUAL_OFFERS: u8 = 2;

const OFFER: Step = Step { side: X, stage: Stage::Offer { left: USUAL_OFFERS } };
const KEEP: Step = Step { side: O, stage: Stage::Keep };
const O_PLAYS: Step = place(O, Anywhere, 0);
const FIRST: Step = place(X, Within(0), 3);
const SECOND: Step = place(X, Within(1), 2);
const THIRD: Step = place(X, Within(2), 1);

const PRO: Script = &[place(X, Within(0), 0), O_PLAYS, place(X, AtLeast(3), 0)];
const LONG_PRO: Script = &[place(X, Within(0), 0), O_PLAYS, place(X, AtLeast(4), 0)];

const SWAP: Script =
    &[place(X, Anywhere, 3), place(X, Anywhere, 2), place(X, Anywhere, 1), may_swap(O)];
const SWAP2: Script = &[SWAP[0], SWAP[1], SWAP[2], may_swap_or(O, Move::PlaceTwo)];
pub const AFTER_PLACE_TWO: Script = &[place(O, Anywhere, 2), place(O, Anywhere, 1), may_swap(X)];

const RIF: Script = &[FIRST, SECOND, THIRD, may_swap(O), O_PLAYS, OFFER, KEEP, O_PLAYS];

const YAMAGUCHI: Script =
    &[FIRST, SECOND, THIRD, declare(X, 12), may_swap(O), O_PLAYS, OFFER, KEEP, O_PLAYS];

const SOOSORV_8: Script = &[
    FIRST,
    SECOND,
    THIRD,
    may_swap(O),
    place(O, Anywhere, 1),
    declare(O, 8),
    may_swap(X),
    OFFER,
    KEEP,
    O_PLAYS,
];

const TARAGUCHI_10: Script = &[
    place(X, Within(0), 1),
    may_swap(O),
    place(O, Within(1), 1),
    may_swap(X),
    place(X, Within(2), 1),
    may_swap(O),
    place(O, Within(3), 1),
    may_swap_or(X, Move::Declare(10)),
    place(X, Within(4), 1),
    may_swap(O),
    O_PLAYS,
];
pub const AFTER_DECLARING_TEN: Script = &[OFFER, KEEP, O_PLAYS];

pub fn of(opening: Opening) -> Script {
    match opening {
        Opening::Free => &[],
        Opening::Pro => PRO,
        Opening::LongPro => LONG_PRO,
        Opening::Swap => SWAP,
        Opening::Swap2 => SWAP2,
        Opening::Rif => RIF,
        Opening::Yamaguchi => YAMAGUCHI,
        Opening::Soosorv8 => SOOSORV_8,
        Opening::Taraguchi10 => TARAGUCHI_10,
    }
}
