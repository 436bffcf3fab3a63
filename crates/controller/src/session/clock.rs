//! The players' clocks.

use std::time::{Duration, Instant};

use table::Table;

/// The part of its remaining time that the computer spends on a move.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// What the computer never plans to spend, so that it can play out a long game at once.
const RESERVE: Duration = Duration::from_secs(3);

/// What a computer may spend on one move.
#[derive(Clone, Copy)]
pub struct TimeBudget {
    pub for_move: Duration,
    /// Even for the hardest move.
    pub at_most: Duration,
    pub left: Duration,
    pub at_start: Duration,
}

#[derive(Default)]
pub struct Clock {
    /// The seat whose time runs, and when it was last charged.
    running: Option<(usize, Instant)>,
}

impl Clock {
    /// Whose time runs while play goes on. Nobody's does before the first move, or once the game has
    /// ended, whatever is tried in it afterwards.
    pub fn seat_on_the_clock(table: &Table) -> Option<usize> {
        let has_begun = table.time_control().is_some() && table.game().step() > 0;
        let all_have_time = table.players().iter().all(|player| !player.time_left.is_zero());
        if has_begun && all_have_time && !table.is_finished() {
            table.game().seat_to_act()
        } else {
            None
        }
    }

    pub fn running_seat(&self) -> Option<usize> {
        self.running.map(|(seat, _)| seat)
    }

    pub fn run_for(&mut self, seat: Option<usize>) {
        if seat != self.running_seat() {
            self.running = seat.map(|seat| (seat, Instant::now()));
        }
    }

    /// The running seat, and all the times once it has paid for the time from the last call until `now`.
    pub fn charge(&mut self, table: &Table, now: Instant) -> Option<(usize, Vec<Duration>)> {
        let (seat, since) = self.running?;
        self.running = Some((seat, now.max(since)));
        let mut times = table.times();
        times[seat] = times[seat].saturating_sub(now.saturating_duration_since(since));
        Some((seat, times))
    }

    /// None if no clock runs.
    pub fn budget(&self, table: &Table) -> Option<TimeBudget> {
        let (left, control) =
            (table.players()[self.running_seat()?].time_left, table.time_control()?);
        let spare = left.saturating_sub(RESERVE.min(control.initial / 4));
        let at_most = spare / 2;
        let for_move = (spare / MOVES_TO_PLAN_FOR + control.increment / 2).min(at_most);
        Some(TimeBudget { for_move, at_most, left, at_start: control.initial })
    }

    /// The times when these seats have handed the turn on. None without clocks.
    pub fn after_increments(table: &Table, seats: &[usize]) -> Option<Vec<Duration>> {
        let (increment, mut times) = (table.time_control()?.increment, table.times());
        for &seat in seats {
            if !times[seat].is_zero() {
                times[seat] = times[seat].saturating_add(increment);
            }
        }
        Some(times)
    }
}
