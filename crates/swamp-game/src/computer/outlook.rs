//! What each player can expect of their next roll.

use std::sync::LazyLock;

use swamp_board::Colour;

use super::costs::{Costs, average_of_rivals};
use crate::{DICE, Dice, Die, RaceRules, View};

/// Outweighs any lead on the board.
const WIN: f32 = 12.0;
/// A step that loses more than this is not followed up.
const WORST_STEP: f32 = 0.8;

/// The colours that some steps need, as a count for each in base four.
type Needs = usize;

/// For each of the 56 different rolls: its chance, and the needs that it meets.
type RollTable = Vec<(f32, Vec<Needs>)>;

static CLASSIC_ROLLS: LazyLock<RollTable> = LazyLock::new(|| roll_table(RaceRules::Classic));
static LIVELY_ROLLS: LazyLock<RollTable> = LazyLock::new(|| roll_table(RaceRules::Lively));

fn roll_table(rules: RaceRules) -> RollTable {
    const WILD: usize = 5;
    let rolls = || (0..216).map(|roll| [roll / 36, roll / 6 % 6, roll % 6]);
    // Among steps, the wild face stands for a die that is not used.
    let colours = |faces: [usize; 3]| faces.into_iter().filter(|&face| face != WILD);
    let needs = |faces| colours(faces).map(|colour| 1 << (2 * colour)).sum::<Needs>();
    let meets = |roll: [usize; 3]| {
        let dice = Dice::new(roll.map(|face| Die::FACES[face]), DICE);
        let pay = |dice: Dice, colour: usize| dice.after(Some(Colour::ALL[colour]), rules);
        let is_paid = |&steps: &[usize; 3]| colours(steps).try_fold(dice, pay).is_ok();
        let mut met: Vec<_> = rolls().filter(is_paid).map(needs).collect();
        met.sort_unstable();
        met.dedup();
        (rolls().filter(|&other| needs(other) == needs(roll)).count() as f32 / 216.0, met)
    };
    rolls().filter(|roll| roll.is_sorted()).map(meets).collect()
}

/// What the end of a turn is worth to `seat`, once every player has had another.
pub fn worth(view: &View, seat: usize, costs: &Costs) -> f32 {
    if view.is_over() {
        return 100.0 * WIN;
    }
    let mut view = *view;
    view.standing.has_leapt = false;
    costs.lead(&view, seat) + expected_gain(&view, seat, costs)
        - average_of_rivals(&view, seat, |rival| expected_gain(&view, rival, costs))
}

fn expected_gain(view: &View, seat: usize, costs: &Costs) -> f32 {
    let mut gains = [0.0f32; 1 << 10];
    Walk { seat, costs, before: costs.lead(view, seat), gains: &mut gains }.on(view, 0, DICE, 0.0);
    let rolls = match view.rules() {
        RaceRules::Classic => &*CLASSIC_ROLLS,
        RaceRules::Lively => &*LIVELY_ROLLS,
    };
    rolls
        .iter()
        .map(|(chance, met)| chance * met.iter().map(|&needs| gains[needs]).fold(0.0, f32::max))
        .sum()
}

/// Tries every turn once, whatever the dice show, and keeps the best gain for each set of needs.
struct Walk<'a> {
    seat: usize,
    costs: &'a Costs,
    before: f32,
    gains: &'a mut [f32],
}

impl Walk<'_> {
    fn on(&mut self, view: &View, needs: Needs, dice_left: usize, so_far: f32) {
        for step in view.tries(self.seat) {
            let Ok(next) = view.moved(self.seat, step) else { continue };
            let is_leap = next.standing.has_leapt != view.standing.has_leapt;
            let Some(dice_left) = dice_left.checked_sub(usize::from(!is_leap)) else { continue };
            let gain = self.costs.lead(&next, self.seat) - self.before
                + if next.is_over() { WIN } else { 0.0 };
            let paid_for = step.to.area().filter(|_| !is_leap);
            let needs =
                needs + paid_for.map_or(0, |area| 1 << (2 * view.board().colour(area).index()));
            self.gains[needs] = self.gains[needs].max(gain);
            if (dice_left > 0 || next.has_leap_left()) && gain > so_far - WORST_STEP {
                self.on(&next, needs, dice_left, gain);
            }
        }
    }
}
