//! The computer players. They get a [`View`], so they cannot see the rolls to come.

mod costs;
mod outlook;

use std::collections::HashSet;

use costs::{Costs, Measure};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use swamp_board::Start;

use crate::{Move, RaceRules, Step, View};

/// How often the easy level ends its turn with a good step left.
const OVERLOOKS: f64 = 0.2;
/// The lively rules give so many turns that the hard level looks ahead from only this many.
const MOST_LIVELY_TURNS: usize = 24;

/// How well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Takes any step that leads forward, and now and then overlooks one.
    Easy,
    /// Takes the turn that leaves it the fewest steps.
    Medium,
    /// Values areas by the dice it takes to get home from them, and weighs every roll of the next round.
    Hard,
}

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level with a number from 1 to 3.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The choice of a start, or else the rest of the turn with its end. Empty if the game is over.
    pub fn plan<R: Rng + ?Sized>(self, view: View, rng: &mut R) -> Vec<Move> {
        if view.is_over() {
            return Vec::new();
        } else if view.start(0).is_none() {
            return self.start(view, rng).map(Move::Start).into_iter().collect();
        }
        let (seat, costs) = (view.seat(), Costs::new(view.course, self.measure()));
        let turn = match self {
            Self::Easy => Some(forward(view, &costs, rng)),
            Self::Medium => best(turns(view), |(end, _)| -costs.of(end, seat), rng),
            Self::Hard => best(
                promising_turns(view, &costs),
                |(end, steps)| outlook::worth(end, seat, &costs) - 1e-3 * steps.len() as f32,
                rng,
            ),
        };
        let (end, steps) = turn.unwrap_or((view, Vec::new()));
        steps.into_iter().map(Move::Step).chain((!end.is_over()).then_some(Move::EndTurn)).collect()
    }

    fn measure(self) -> Measure {
        if self == Self::Hard { Measure::Dice } else { Measure::Steps }
    }

    fn start<R: Rng + ?Sized>(self, view: View, rng: &mut R) -> Option<Start> {
        let mut course = view.course.clone();
        let lead = |start: &Start| {
            course.lay_out(*start);
            let view = View { course: &course, standing: view.standing };
            Costs::new(&course, self.measure()).lead(&view, view.seat())
        };
        best(Start::all().collect(), lead, rng)
    }
}

/// Any of those with the highest worth.
fn best<T: Clone, R: Rng + ?Sized>(
    choices: Vec<T>,
    worth: impl FnMut(&T) -> f32,
    rng: &mut R,
) -> Option<T> {
    let worths: Vec<_> = choices.iter().map(worth).collect();
    let top = worths.iter().copied().reduce(f32::max)?;
    let tied: Vec<_> =
        choices.into_iter().zip(worths).filter(|&(_, worth)| worth >= top - 1e-4).collect();
    tied.choose(rng).map(|(choice, _)| choice.clone())
}

type PlannedTurn<'a> = (View<'a>, Vec<Step>);

fn forward<'a, R: Rng + ?Sized>(mut view: View<'a>, costs: &Costs, rng: &mut R) -> PlannedTurn<'a> {
    let (seat, mut steps) = (view.seat(), Vec::new());
    while let Some(step) =
        view.steps().filter(|step| costs.at(seat, step.to) < costs.at(seat, step.from)).choose(rng)
        && (steps.is_empty() || !rng.random_bool(OVERLOOKS))
        && let Ok(next) = view.after(step)
    {
        view = next;
        steps.push(step);
    }
    (view, steps)
}

fn promising_turns<'a>(view: View<'a>, costs: &Costs) -> Vec<PlannedTurn<'a>> {
    let mut turns = turns(view);
    if view.rules() == RaceRules::Lively {
        let lead = |end: &View| if end.is_over() { f32::MAX } else { costs.lead(end, view.seat()) };
        turns.sort_by(|(one, _), (other, _)| lead(other).total_cmp(&lead(one)));
        turns.truncate(MOST_LIVELY_TURNS);
    }
    turns
}

/// Every way in which the turn can end, each by the fewest steps.
fn turns(view: View) -> Vec<PlannedTurn> {
    let mut turns = vec![(view, Vec::new())];
    let mut known = HashSet::from([view.standing]);
    let mut next = 0;
    while let Some((view, steps)) = turns.get(next).cloned() {
        for step in view.tries(view.seat()) {
            if let Ok(after) = view.after(step)
                && known.insert(after.standing)
            {
                turns.push((after, [&steps[..], &[step]].concat()));
            }
        }
        next += 1;
    }
    let mut ends = HashSet::new();
    turns.retain(|(end, _)| ends.insert(end.standing.pieces));
    turns
}
