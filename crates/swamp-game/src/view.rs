//! What the players can see of a race.

use swamp_board::{Area, Board, Players, Start};

use crate::course::Course;
use crate::standing::Standing;
use crate::{Dice, PIECES, Pieces, RaceRules, Spot};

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

    /// The rules that they play by.
    pub fn rules(&self) -> RaceRules {
        self.course.rules
    }

    /// A seat's start, once it is chosen. The goal is opposite.
    pub fn start(&self, seat: usize) -> Option<Start> {
        Some(self.course.lanes.get(seat)?.start)
    }

    /// Counted from 0. The turns of a seat that is home are counted too.
    pub fn turn(&self) -> usize {
        self.standing.turn as usize
    }

    /// Whose turn it is.
    pub fn seat(&self) -> usize {
        self.turn() % self.players().count()
    }

    /// Counted from 1.
    pub fn round(&self) -> usize {
        self.turn() / self.players().count() + 1
    }

    /// Where a seat's pieces are. Each keeps its place in the list.
    pub fn pieces(&self, seat: usize) -> [Spot; PIECES] {
        self.standing.pieces.get(seat).copied().unwrap_or([Spot::Bank; PIECES])
    }

    /// The same for every seat. Those of an empty seat are on the bank.
    pub fn all_pieces(&self) -> Pieces {
        self.standing.pieces
    }

    /// The seat whose piece is in an area.
    pub fn occupant(&self, area: Area) -> Option<usize> {
        Some(self.standing.piece_at(Spot::Area(area))?.0)
    }

    /// The fewest plain steps that take a seat's piece home from a spot.
    pub fn steps_home(&self, seat: usize, spot: Spot) -> usize {
        self.course.lanes.get(seat).map_or(0, |lane| lane.steps_home(spot))
    }

    /// The fewest plain steps that take all of a seat's pieces home.
    pub fn steps_left(&self, seat: usize) -> usize {
        self.pieces(seat).into_iter().map(|spot| self.steps_home(seat, spot)).sum()
    }

    /// The seat that has more steps left than every other.
    pub fn last_seat(&self) -> Option<usize> {
        let seats = || 0..self.players().count();
        let most = seats().map(|seat| self.steps_left(seat)).max()?;
        let mut last = seats().filter(|&seat| self.steps_left(seat) == most);
        last.next().filter(|_| last.next().is_none())
    }

    /// The seat that was first to have all its pieces home.
    pub fn winner(&self) -> Option<usize> {
        self.finishers().next()
    }

    /// The seats that have all their pieces home, in the order in which they came.
    pub fn finishers(&self) -> impl Iterator<Item = usize> + use<> {
        self.standing.finishers.into_iter().flatten().map(usize::from)
    }

    /// Whether the place that is raced for has been taken.
    pub fn is_over(&self) -> bool {
        self.standing.is_over()
    }

    /// Whether the race is over, with two or more who could race for the next place.
    pub fn can_play_on(&self) -> bool {
        self.is_over() && self.finishers().count() + 2 <= self.players().count()
    }

    /// Whether there are dice to play with: the starts are chosen, and the race is not over.
    pub fn is_under_way(&self) -> bool {
        self.start(0).is_some() && !self.is_over()
    }

    /// This turn's dice.
    pub fn dice(&self) -> Dice {
        self.standing.dice
    }

    /// Whether a piece has moved in this turn.
    pub fn has_stepped(&self) -> bool {
        self.standing.has_leapt || self.dice().left() < self.dice().faces().len()
    }

    /// Whether this turn still has its leap.
    pub fn has_leap_left(&self) -> bool {
        self.rules() == RaceRules::Lively && !self.standing.has_leapt
    }
}
