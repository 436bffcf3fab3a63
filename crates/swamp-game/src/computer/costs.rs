//! How far each spot is from home, for each seat.

use swamp_board::{Area, Areas, Board};

use crate::course::{Course, Lane};
use crate::{Spot, View};

/// A die that one piece cannot use often serves another, so it is not wholly lost.
const COST_OF_WAITING: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Steps,
    /// The expected number of dice.
    Dice,
}

/// By area, and last the bank.
type Table = [f32; Area::COUNT + 1];

pub struct Costs(Vec<Table>);

impl Costs {
    pub fn new(course: &Course, measure: Measure) -> Self {
        let table = |lane| match measure {
            Measure::Steps => steps_table(lane),
            Measure::Dice => dice_table(&course.board, lane),
        };
        Self(course.lanes.iter().map(table).collect())
    }

    pub fn at(&self, seat: usize, spot: Spot) -> f32 {
        match spot {
            Spot::Bank => self.0[seat][Area::COUNT],
            Spot::Area(area) => self.0[seat][area.index()],
            Spot::Home => 0.0,
        }
    }

    pub fn of(&self, view: &View, seat: usize) -> f32 {
        view.pieces(seat).into_iter().map(|spot| self.at(seat, spot)).sum()
    }

    /// How much nearer home a seat is than the others who still race are on average.
    pub fn lead(&self, view: &View, seat: usize) -> f32 {
        average_of_rivals(view, seat, |rival| self.of(view, rival)) - self.of(view, seat)
    }
}

/// Over the other seats that are not home.
pub fn average_of_rivals(view: &View, seat: usize, value: impl Fn(usize) -> f32) -> f32 {
    let is_rival = |&other: &usize| other != seat && !view.standing.is_home(other);
    let rivals = || (0..view.players().count()).filter(is_rival);
    rivals().map(value).sum::<f32>() / rivals().count().max(1) as f32
}

fn steps_table(lane: &Lane) -> Table {
    let mut costs = [lane.steps_home(Spot::Bank) as f32; Area::COUNT + 1];
    Area::all().for_each(|area| costs[area.index()] = lane.steps_home(Spot::Area(area)) as f32);
    costs
}

fn dice_table(board: &Board, lane: &Lane) -> Table {
    let mut costs = [1e3; Area::COUNT + 1];
    lane.exits.iter().for_each(|area| costs[area.index()] = 1.0);
    // Working outwards from the goal settles the values in a few sweeps.
    let outwards: Vec<_> = board
        .rings(lane.exits)
        .skip(1)
        .flat_map(Areas::iter)
        .map(|area| (area.index(), board.touching(area)))
        .collect();
    for _ in 0..4 {
        for &(index, onward) in outwards.iter().chain([&(Area::COUNT, lane.entries)]) {
            let mut by_colour = [1e3f32; 5];
            for area in onward.iter() {
                let least = &mut by_colour[board.colour(area).index()];
                *least = least.min(costs[area.index()]);
            }
            by_colour.sort_by(f32::total_cmp);
            costs[index] = expected_dice(by_colour);
        }
    }
    costs
}

/// Takes the wild face and the best few colours, and waits on the rest; the best such choice.
fn expected_dice(rising: [f32; 5]) -> f32 {
    let mut sum = 1.0 + rising[0];
    let choices = rising.into_iter().zip(2..).map(|(cost, faces)| {
        sum += 1.0 + cost;
        (sum + COST_OF_WAITING * (6 - faces) as f32) / faces as f32
    });
    choices.fold(f32::INFINITY, f32::min)
}
