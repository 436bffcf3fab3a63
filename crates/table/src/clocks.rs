//! What the clocks showed earlier in a game, so that undo can put them back.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::Game;

/// Left to a player whose time can only be estimated, so that the estimate never ends the game.
const LEAST_ESTIMATE: Duration = Duration::from_secs(1);

/// Without an increment it is sudden death.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ClockHistory {
    /// The step that the players' present times belong to.
    pub step: usize,
    /// What each seat had left when play last stood at another step.
    pub by_step: BTreeMap<usize, Vec<Duration>>,
}

impl ClockHistory {
    /// The times for the position that `game` stands at, given the `present` ones. A file has no
    /// history, and there only the increments can be given back.
    pub(crate) fn times_at(
        &self,
        game: &Game,
        mut present: Vec<Duration>,
        increment: Duration,
    ) -> Vec<Duration> {
        let step = game.step();
        if step == self.step {
            return present;
        }
        if let Some(known) = self.by_step.get(&step).filter(|known| known.len() == present.len()) {
            return known.clone();
        }
        for seat in turns_handed_on(game, step.min(self.step), step.max(self.step)) {
            let left = &mut present[seat];
            if left.is_zero() {
                continue;
            }
            *left = if step > self.step {
                left.saturating_add(increment)
            } else {
                left.saturating_sub(increment).max(LEAST_ESTIMATE)
            };
        }
        present
    }
}

/// A seat for each time that it hands the turn on between two steps of the line.
fn turns_handed_on(game: &Game, from: usize, to: usize) -> Vec<usize> {
    let mut game = game.clone();
    let mut seats = Vec::new();
    for step in from..to.min(game.line_len()) {
        game.go_to_step(step);
        let mover = game.seat_to_act();
        game.go_to_step(step + 1);
        seats.extend(mover.filter(|&mover| game.seat_to_act().is_some_and(|next| next != mover)));
    }
    seats
}
