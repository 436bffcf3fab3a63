//! The rules of a step.

use swamp_board::{Area, Areas};

use crate::{PIECES, RaceRefusal, RaceRules, Spot, Step, View};

impl<'a> View<'a> {
    /// Every step that is allowed now.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.tries(self.seat()).filter(|&step| self.after(step).is_ok())
    }

    /// The race after a step.
    pub fn after(&self, step: Step) -> Result<Self, RaceRefusal> {
        let (seat, Step { from, to }) = (self.seat(), step);
        if self.start(seat).is_none() {
            return Err(RaceRefusal::NoStart);
        } else if self.is_over() {
            return Err(RaceRefusal::GameOver);
        } else if from == Spot::Home || !self.pieces(seat).contains(&from) {
            return Err(RaceRefusal::NoPiece);
        } else if self.leapt_over(seat, step).is_some() {
            return self.moved(seat, step);
        } else if self.dice().left() == 0 {
            return Err(RaceRefusal::DiceUsed);
        } else if !self.onward(seat, from).contains(to) {
            return Err(match (from, to) {
                (_, Spot::Bank) => RaceRefusal::BackToBank,
                (_, Spot::Home) => RaceRefusal::NotAtGoal,
                (Spot::Bank, _) => RaceRefusal::NotOnStart,
                _ => RaceRefusal::NotTouching,
            });
        }
        let mut next = self.moved(seat, step)?;
        let colour = to.area().map(|area| self.board().colour(area));
        next.standing.dice = self.dice().after(colour, self.rules())?;
        Ok(next)
    }

    /// The area with another player's piece that a step would leap over, if it is a leap. One that
    /// a plain step could make is not.
    pub(crate) fn leapt_over(&self, seat: usize, Step { from, to }: Step) -> Option<Area> {
        let near = self.onward(seat, from);
        if self.rules() != RaceRules::Lively || near.contains(to) || from == to {
            return None;
        }
        let mut rivals = (near.areas & self.areas_of_others(seat)).iter();
        rivals.find(|&area| self.onward(seat, Spot::Area(area)).contains(to))
    }

    /// The steps that the lie of the board allows a seat, whatever the dice and whatever is in the way.
    pub(crate) fn tries(&self, seat: usize) -> impl Iterator<Item = Step> + use<'a> {
        let (view, pieces) = (*self, self.pieces(seat));
        let rivals =
            if self.has_leap_left() { self.areas_of_others(seat) } else { Areas::default() };
        let distinct = (0..PIECES).filter(move |&index| !pieces[..index].contains(&pieces[index]));
        distinct.flat_map(move |index| {
            let from = pieces[index];
            let mut targets = view.onward(seat, from);
            for rival in (targets.areas & rivals).iter() {
                let beyond = view.onward(seat, Spot::Area(rival));
                targets.areas = targets.areas | beyond.areas;
                targets.has_home |= beyond.has_home;
            }
            targets.spots().filter(move |&to| to != from).map(move |to| Step { from, to })
        })
    }

    /// Moves the pieces for one of [`tries`](Self::tries), and leaves the dice.
    pub(crate) fn moved(mut self, seat: usize, step: Step) -> Result<Self, RaceRefusal> {
        let Step { from, to } = step;
        let is_leap = !self.onward(seat, from).contains(to);
        let standing = &mut self.standing;
        match standing.piece_at(to) {
            _ if is_leap && standing.has_leapt => return Err(RaceRefusal::LeapUsed),
            Some(_) if is_leap => return Err(RaceRefusal::LeapOntoPiece),
            Some((other, _)) if other == seat => return Err(RaceRefusal::OwnPiece),
            Some(_) if from == Spot::Bank => return Err(RaceRefusal::SwapFromBank),
            Some((other, piece)) => standing.pieces[other][piece] = from,
            None => {}
        }
        let piece = standing.pieces[seat].iter_mut().find(|spot| **spot == from);
        *piece.ok_or(RaceRefusal::NoPiece)? = to;
        standing.has_leapt |= is_leap;
        if standing.is_home(seat)
            && let Some(place) = standing.finishers.iter_mut().find(|place| place.is_none())
        {
            *place = Some(seat as u8);
        }
        Ok(self)
    }

    /// Where a plain step takes a seat's piece from a spot.
    fn onward(&self, seat: usize, from: Spot) -> Targets {
        match (from, self.course.lanes.get(seat)) {
            (Spot::Bank, Some(lane)) => Targets { areas: lane.entries, has_home: false },
            (Spot::Area(area), Some(lane)) => {
                Targets { areas: self.board().touching(area), has_home: lane.exits.contains(area) }
            }
            _ => Targets::default(),
        }
    }

    fn areas_of_others(&self, seat: usize) -> Areas {
        let others = (0..self.players().count()).filter(|&other| other != seat);
        others.flat_map(|other| self.pieces(other)).filter_map(Spot::area).collect()
    }
}

#[derive(Default, Clone, Copy)]
struct Targets {
    areas: Areas,
    has_home: bool,
}

impl Targets {
    fn contains(self, spot: Spot) -> bool {
        match spot {
            Spot::Bank => false,
            Spot::Area(area) => self.areas.contains(area),
            Spot::Home => self.has_home,
        }
    }

    fn spots(self) -> impl Iterator<Item = Spot> {
        self.areas.iter().map(Spot::Area).chain(self.has_home.then_some(Spot::Home))
    }
}
