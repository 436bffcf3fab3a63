//! Spending more time on a move where the search is unsure, and less where it is sure.

use std::time::Duration;

use bondesjakk_core::Cell;

use crate::{Analysis, Engine, Limits, Situation, Stop};

/// The next iteration takes about half as long as all before it, so one that begins at this share
/// of the usual time ends near that time.
const LAST_START: f32 = 0.7;
/// The share of the time for a move that has long been best, and for one that has just become so.
const SURE: f32 = 0.55;
const UNSURE: f32 = 1.6;
/// How much of the doubt is left after an iteration that keeps the best move.
const DOUBT_KEPT: f32 = 0.75;
/// A fall of so many points doubles the time.
const WORRYING_FALL: f32 = 150.0;

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ThinkingTime {
    /// What a move takes on average.
    pub usual: Duration,
    /// What no move exceeds.
    pub most: Duration,
}

#[derive(Default)]
struct Pacing {
    best: Option<Cell>,
    /// From 0 to 1.
    doubt: f32,
    /// The earlier iterations' points, with the latest counting most.
    expected: Option<f32>,
}

impl Pacing {
    /// Takes an iteration's result, and gives how many times the usual time the move now deserves.
    fn after(&mut self, best: Cell, points: f32) -> f32 {
        let has_changed = self.best.replace(best) != Some(best);
        self.doubt = if has_changed { 1.0 } else { self.doubt * DOUBT_KEPT };
        let expected = self.expected.get_or_insert(points);
        let worry = ((*expected - points) / WORRYING_FALL).clamp(0.0, 1.0);
        *expected += 0.3 * (points - *expected);
        (SURE + (UNSURE - SURE) * self.doubt) * (1.0 + worry)
    }
}

impl Engine {
    /// Finds the best move, in less than the usual time if it is clear. It takes longer while the
    /// best move keeps changing or the score falls.
    pub fn search_paced(
        &mut self,
        situation: &Situation,
        time: ThinkingTime,
        stop: &Stop,
    ) -> Analysis {
        let (started, enough) = (std::time::Instant::now(), Stop::new());
        let mut pacing = Pacing::default();
        let note = |analysis: Analysis| {
            let Some(best) = analysis.variations.first() else { return };
            let share = pacing.after(best.moves[0], best.score.points() as f32);
            if started.elapsed().as_secs_f32() >= LAST_START * share * time.usual.as_secs_f32() {
                enough.set();
            }
        };
        self.search_and_report(situation, Limits::time(time.most), &[], &stop.or(&enough), note)
    }
}

#[test]
fn a_steady_move_gets_less_time_and_a_new_or_sinking_one_more() {
    let share_after = |last: (i32, f32)| {
        let mut pacing = Pacing::default();
        (0..12).for_each(|_| _ = pacing.after(Cell::new(0, 0), 100.0));
        pacing.after(Cell::new(last.0, 0), last.1)
    };
    let steady = share_after((0, 100.0));
    assert!(steady < 0.7, "{steady}");
    assert_eq!(share_after((0, 400.0)), steady);
    assert_eq!(share_after((0, -100.0)), 2.0 * steady);
    assert!(share_after((1, 100.0)) > 1.5);
}
