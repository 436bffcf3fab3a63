//! What each player can expect of their next roll.

use std::sync::LazyLock;

use super::costs::Costs;
use crate::View;

/// Outweighs any lead on the board.
const WIN: f32 = 12.0;
/// A step that loses more than this is not followed up.
const WORST_STEP: f32 = 0.8;

/// The colours that some steps need, as a count for each in base four.
type Needs = usize;

/// For each of the 56 different rolls: its chance, and the needs that it meets.
static ROLLS: LazyLock<Vec<(f32, Vec<Needs>)>> = LazyLock::new(|| {
    let rolls = || (0..216).map(|roll| [roll / 36, roll / 6 % 6, roll % 6]);
    let needs = |faces: [usize; 3]| {
        faces.into_iter().filter(|&face| face < 5).map(|colour| 1 << (2 * colour)).sum::<Needs>()
    };
    let meets = |roll: [usize; 3]| {
        // Here the sixth face stands for a die that is not used.
        let allowed = |steps: &[usize; 3]| {
            (0..3).all(|die| roll[die] == 5 || steps[die] == 5 || steps[die] == roll[die])
        };
        let mut met: Vec<_> = rolls().filter(allowed).map(needs).collect();
        met.sort_unstable();
        met.dedup();
        (rolls().filter(|&other| needs(other) == needs(roll)).count() as f32 / 216.0, met)
    };
    rolls().filter(|roll| roll.is_sorted()).map(meets).collect()
});

/// What the end of a turn is worth to `seat`, once every player has had another.
pub fn worth(view: &View, seat: usize, costs: &Costs) -> f32 {
    if view.winner().is_some() {
        return 100.0 * WIN;
    }
    let players = view.players().count();
    let others =
        (0..players).filter(|&other| other != seat).map(|other| expected_gain(view, other, costs));
    costs.lead(view, seat) + expected_gain(view, seat, costs)
        - others.sum::<f32>() / (players - 1) as f32
}

fn expected_gain(view: &View, seat: usize, costs: &Costs) -> f32 {
    let mut gains = [0.0f32; 1 << 10];
    Walk { seat, costs, before: costs.lead(view, seat), gains: &mut gains }.on(view, 0, 3, 0.0);
    ROLLS
        .iter()
        .map(|(chance, met)| chance * met.iter().map(|&needs| gains[needs]).fold(0.0, f32::max))
        .sum()
}

/// Tries every three steps once, whatever the dice, and keeps the best gain for each set of needs.
struct Walk<'a> {
    seat: usize,
    costs: &'a Costs,
    before: f32,
    gains: &'a mut [f32],
}

impl Walk<'_> {
    fn on(&mut self, view: &View, needs: Needs, steps_left: u32, so_far: f32) {
        for step in view.tries(self.seat) {
            let Ok(next) = view.moved(self.seat, step) else { continue };
            let gain = self.costs.lead(&next, self.seat) - self.before
                + if next.winner().is_some() { WIN } else { 0.0 };
            let needs = needs
                + step.to.area().map_or(0, |area| 1 << (2 * view.board().colour(area).index()));
            self.gains[needs] = self.gains[needs].max(gain);
            if steps_left > 1 && gain > so_far - WORST_STEP {
                self.on(&next, needs, steps_left - 1, gain);
            }
        }
    }
}
