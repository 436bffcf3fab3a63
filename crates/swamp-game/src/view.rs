//! The rules of a step.

use swamp_board::{Area, Areas, Board, Players, Start};

use crate::course::Course;
use crate::{Dice, Die, RaceRefusal, Spot, Step};

/// How many pieces a player has.
pub const PIECES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub pieces: [[Spot; PIECES]; 3],
    pub turn: u32,
    pub dice: Dice,
}

impl Standing {
    pub const BEGINNING: Self =
        Self { pieces: [[Spot::Bank; PIECES]; 3], turn: 0, dice: Dice::NONE };
}

/// A race as the players see it: everything but the rolls to come. Seats count from 0.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(crate) course: &'a Course,
    pub(crate) standing: Standing,
}

impl<'a> View<'a> {
    /// The board.
    pub fn board(&self) -> &'a Board {
        &self.course.board
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.course.players
    }

    /// A seat's start, once it is chosen. The goal is opposite.
    pub fn start(&self, seat: usize) -> Option<Start> {
        Some(self.course.lanes.get(seat)?.start)
    }

    /// Whose turn it is.
    pub fn seat(&self) -> usize {
        self.standing.turn as usize % self.players().count()
    }

    /// Counted from 1.
    pub fn round(&self) -> usize {
        self.standing.turn as usize / self.players().count() + 1
    }

    /// Where a seat's pieces are. Each keeps its place in the list.
    pub fn pieces(&self, seat: usize) -> [Spot; PIECES] {
        self.standing.pieces.get(seat).copied().unwrap_or([Spot::Bank; PIECES])
    }

    /// The seat whose piece is in an area.
    pub fn occupant(&self, area: Area) -> Option<usize> {
        self.standing.pieces.iter().position(|pieces| pieces.contains(&Spot::Area(area)))
    }

    /// The seat with all its pieces home.
    pub fn winner(&self) -> Option<usize> {
        self.standing.pieces.iter().position(|&pieces| pieces == [Spot::Home; PIECES])
    }

    /// This turn's dice.
    pub fn dice(&self) -> Dice {
        self.standing.dice
    }

    /// For each die, whether it is used.
    pub fn dice_used(&self) -> Vec<bool> {
        let onto = |step: Step| Some(Die::Colour(self.board().colour(step.to.area()?)));
        self.dice().used(|die| die == Die::Wild || self.steps().any(|step| onto(step) == Some(die)))
    }

    /// Every step that is allowed now.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.tries(self.seat()).filter(|&step| self.after(step).is_ok())
    }

    /// The race after a step.
    pub fn after(&self, step: Step) -> Result<Self, RaceRefusal> {
        let seat = self.seat();
        let lane = self.course.lanes.get(seat).ok_or(RaceRefusal::NoStart)?;
        match (step.from, step.to) {
            _ if self.winner().is_some() => return Err(RaceRefusal::GameOver),
            (from, _) if from == Spot::Home || !self.pieces(seat).contains(&from) => {
                return Err(RaceRefusal::NoPiece);
            }
            _ if self.dice().left() == 0 => return Err(RaceRefusal::DiceUsed),
            (_, Spot::Bank) => return Err(RaceRefusal::BackToBank),
            (from, Spot::Home) if !from.area().is_some_and(|area| lane.exits.contains(area)) => {
                return Err(RaceRefusal::NotAtGoal);
            }
            (Spot::Bank, Spot::Area(to)) if !lane.entries.contains(to) => {
                return Err(RaceRefusal::NotOnStart);
            }
            (Spot::Area(from), Spot::Area(to)) if !self.board().touching(from).contains(to) => {
                return Err(RaceRefusal::NotTouching);
            }
            _ => {}
        }
        let mut next = self.moved(seat, step)?;
        next.standing.dice =
            self.dice().after(step.to.area().map(|area| self.board().colour(area)))?;
        Ok(next)
    }

    /// The steps that the lie of the board allows a seat, whatever the dice and the other pieces.
    pub(crate) fn tries(&self, seat: usize) -> impl Iterator<Item = Step> + use<'a> {
        let (course, pieces) = (self.course, self.pieces(seat));
        let distinct = (0..PIECES).filter(move |&index| !pieces[..index].contains(&pieces[index]));
        distinct.flat_map(move |index| {
            let from = pieces[index];
            let (areas, ashore) = match (from, course.lanes.get(seat)) {
                (Spot::Bank, Some(lane)) => (lane.entries, false),
                (Spot::Area(area), Some(lane)) => {
                    (course.board.touching(area), lane.exits.contains(area))
                }
                _ => (Areas::default(), false),
            };
            areas
                .iter()
                .map(Spot::Area)
                .chain(ashore.then_some(Spot::Home))
                .map(move |to| Step { from, to })
        })
    }

    /// Moves the pieces for one of [`tries`](Self::tries), and leaves the dice.
    pub(crate) fn moved(
        mut self,
        seat: usize,
        Step { from, to }: Step,
    ) -> Result<Self, RaceRefusal> {
        let mut shift = |seat: usize, from, to| {
            self.standing.pieces[seat]
                .iter_mut()
                .find(|spot| **spot == from)
                .map(|spot| *spot = to)
                .is_some()
        };
        if to != Spot::Home {
            for other in 0..3 {
                match shift(other, to, from) {
                    true if other == seat => return Err(RaceRefusal::OwnPiece),
                    true if from == Spot::Bank => return Err(RaceRefusal::SwapFromBank),
                    _ => {}
                }
            }
        }
        shift(seat, from, to);
        Ok(self)
    }
}
