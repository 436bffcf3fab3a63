//! The club openings, which take away the advantage of moving first.

use bondesjakk_core::{Cell, Mark, Setup};

use crate::{Refused, Table};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap,
    Swap2,
}

/// What has been chosen in a swap opening.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choices {
    /// Whether the second player chose to place two more marks.
    pub extended: bool,
    /// Once sides are picked: whether the players changed seats.
    pub swapped: Option<bool>,
}

/// What the opening asks for in a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Centre,
    /// A mark at least this many squares from the centre.
    Distant(i32),
    /// This seat places marks for both sides, and has this many left.
    Placing {
        seat: usize,
        left: usize,
    },
    Deciding {
        seat: usize,
        may_extend: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Take(Mark),
    PlaceTwo,
}

impl Opening {
    pub const ALL: [Self; 5] = [Self::Free, Self::Pro, Self::LongPro, Self::Swap, Self::Swap2];

    pub fn fits(self, setup: Setup) -> bool {
        self == Self::Free
            || (setup.length() >= 5 && setup.size().side().is_none_or(|side| side >= 9))
    }

    fn stage(self, ply: usize, Choices { extended, swapped }: Choices) -> Option<Stage> {
        let (opener, marks) = (usize::from(swapped == Some(true)), if extended { 5 } else { 3 });
        Some(match (self, ply) {
            (Self::Pro | Self::LongPro, 0) => Stage::Centre,
            (Self::Pro, 2) => Stage::Distant(3),
            (Self::LongPro, 2) => Stage::Distant(4),
            (Self::Free | Self::Pro | Self::LongPro, _) => return None,
            (_, ..3) => Stage::Placing { seat: opener, left: 3 - ply },
            _ if ply < marks => Stage::Placing { seat: 1 - opener, left: marks - ply },
            _ if ply == marks && swapped.is_none() => Stage::Deciding {
                seat: usize::from(!extended),
                may_extend: self == Self::Swap2 && !extended,
            },
            _ => return None,
        })
    }
}

impl Table {
    pub fn stage(&self) -> Option<Stage> {
        self.opening.stage(self.game.ply(), self.choices).filter(|_| self.game.ending().is_none())
    }

    /// Who must act. In a swap opening that is not always the one whose mark comes next.
    pub fn seat_to_act(&self) -> Option<usize> {
        match self.stage() {
            Some(Stage::Placing { seat, .. } | Stage::Deciding { seat, .. }) => Some(seat),
            _ => self.game.seat_to_move(),
        }
    }

    /// The choices that still stand if a mark is placed now.
    fn choices_after_placing(&self) -> Choices {
        match self.stage() {
            Some(Stage::Placing { .. }) => {
                Choices { extended: self.choices.extended && self.game.ply() >= 3, swapped: None }
            }
            _ => self.choices,
        }
    }

    /// Whether the opening allows these as the next marks.
    pub fn check_opening(&self, cells: &[Cell]) -> Result<(), Refused> {
        let Some(centre) = self.game.as_five().map(|game| game.position().setup().size().centre())
        else {
            return Ok(());
        };
        cells.iter().zip(self.game.ply()..).try_for_each(|(cell, ply)| {
            let distance = cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y));
            match self.opening.stage(ply, self.choices_after_placing()) {
                Some(Stage::Centre) if distance == 0 => Ok(()),
                Some(Stage::Distant(least)) if distance >= least as u32 => Ok(()),
                Some(Stage::Placing { .. }) | None => Ok(()),
                Some(stage) => Err(Refused::Opening(stage)),
            }
        })
    }

    /// To be called before the game gets a mark. Placing opening marks anew undoes the choice of sides.
    pub(crate) fn reopened(&self) -> impl FnOnce(&mut Self) + use<> {
        let choices = self.choices_after_placing();
        move |table| table.choose(choices)
    }

    /// Says whether it was a decision that could be made.
    pub(crate) fn decide(&mut self, decision: Decision) -> bool {
        match (self.stage(), decision) {
            (Some(Stage::Deciding { seat, .. }), Decision::Take(mark)) => {
                self.choose(Choices { swapped: Some(mark.index() != seat), ..self.choices })
            }
            (Some(Stage::Deciding { may_extend: true, .. }), Decision::PlaceTwo) => {
                self.choices.extended = true
            }
            _ => return false,
        }
        true
    }

    pub(crate) fn choose(&mut self, choices: Choices) {
        if (self.choices.swapped == Some(true)) != (choices.swapped == Some(true)) {
            self.players.reverse();
        }
        self.choices = choices;
    }
}
