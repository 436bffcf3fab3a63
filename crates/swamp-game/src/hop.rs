//! A step with all that it does, for those who show or count it.

use swamp_board::Area;

use crate::{Pieces, Spot, Step, View};

/// A step, with the pieces that take part in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    /// Whose it is.
    pub seat: usize,
    /// The place of the piece among the seat's.
    pub piece: usize,
    /// Where it goes.
    pub step: Step,
    /// How many dice it takes: none for a leap, and two for a pair.
    pub dice: usize,
    /// The other player's piece that it moves or leaps over.
    pub meeting: Option<Meeting>,
}

/// What a step does to another player's piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meeting {
    /// What happens.
    pub kind: MeetingKind,
    /// Whose piece it is.
    pub seat: usize,
    /// Its place among that seat's.
    pub piece: usize,
    /// Where it stands before the step.
    pub area: Area,
}

/// The ways in which two pieces meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MeetingKind {
    /// They change places.
    Swap,
    /// One leaps over the other.
    Leap,
}

impl Hop {
    /// The seat and the place of the piece that goes the opposite way.
    pub fn displaced(&self) -> Option<(usize, usize)> {
        let swap = self.meeting.filter(|meeting| meeting.kind == MeetingKind::Swap)?;
        Some((swap.seat, swap.piece))
    }

    /// Moves the pieces as the step does.
    pub fn make(&self, pieces: &mut Pieces) {
        self.put(pieces, self.step.to, self.step.from);
    }

    /// Puts them where they were before it.
    pub fn take_back(&self, pieces: &mut Pieces) {
        self.put(pieces, self.step.from, self.step.to);
    }

    fn put(&self, pieces: &mut Pieces, own: Spot, other: Spot) {
        pieces[self.seat][self.piece] = own;
        if let Some((seat, piece)) = self.displaced() {
            pieces[seat][piece] = other;
        }
    }
}

impl View<'_> {
    /// None if the step is not allowed.
    pub fn hop(&self, step: Step) -> Option<Hop> {
        let (seat, next) = (self.seat(), self.after(step).ok()?);
        let (kind, area) = match self.leapt_over(seat, step) {
            Some(area) => (MeetingKind::Leap, Some(area)),
            None => (MeetingKind::Swap, step.to.area()),
        };
        let meeting = area.and_then(|area| {
            let (seat, piece) = self.standing.piece_at(Spot::Area(area))?;
            Some(Meeting { kind, seat, piece, area })
        });
        let piece = self.pieces(seat).iter().position(|&spot| spot == step.from)?;
        Some(Hop { seat, piece, step, dice: self.dice().left() - next.dice().left(), meeting })
    }

    /// Steps that follow each other in this turn, as far as they are allowed.
    pub fn hops(&self, steps: &[Step]) -> Vec<Hop> {
        let hop_on = |view: &mut Self, &step: &Step| {
            let hop = view.hop(step)?;
            *view = view.after(step).ok()?;
            Some(hop)
        };
        steps.iter().scan(*self, hop_on).collect()
    }
}
