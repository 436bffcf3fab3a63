//! One die fewer in the first rounds evens out moving first and choosing the start. The numbers
//! were found by simulation; `docs/swamp.md` has the shares of the wins that they give.

use swamp_board::Players;

use crate::course::Course;
use crate::{DICE, RaceRules, Spot};

impl Course {
    /// How many dice are rolled in a turn. With none, choosing the start was the whole turn.
    pub fn dice_in_turn(&self, turn: usize) -> usize {
        let (round, seat) = (turn / self.players.count(), turn % self.players.count());
        if turn == 0 && (self.players, self.rules) == (Players::Three, RaceRules::Classic) {
            return 0;
        }
        DICE - usize::from(round < self.short_rounds(seat))
    }

    /// In so many rounds a seat rolls one die fewer.
    fn short_rounds(&self, seat: usize) -> usize {
        // By seat: the rounds that it always has, and those for each step that its way is shorter.
        let (always, per_step) = match (self.players, self.rules) {
            (Players::Two, _) => ([1, 0][seat], 0),
            (Players::Three, RaceRules::Classic) => ([0, 1, 0][seat], 0),
            (Players::Three, RaceRules::Lively) => ([1, 1, 0][seat], [2, 2, 4][seat]),
            (Players::Four, RaceRules::Classic) => ([2, 1, 1, 0][seat], 2),
            (Players::Four, RaceRules::Lively) => ([0, 1, 0, 0][seat], [3, 2, 2, 2][seat]),
        };
        always + per_step * self.steps_saved(seat)
    }

    /// How much shorter a seat's way is than the longest.
    fn steps_saved(&self, seat: usize) -> usize {
        let ways = self.lanes.iter().map(|lane| lane.steps_home(Spot::Bank));
        ways.max().unwrap_or(0) - self.lanes[seat].steps_home(Spot::Bank)
    }
}
