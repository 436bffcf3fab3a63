//! The answer to YXBALANCEONE and YXBALANCETWO.

use std::collections::BTreeSet;
use std::time::Duration;

use bondesjakk_core::{Cell, Game, Mark};
use bondesjakk_engine::{Limits, Stop};
use coach::analysis::{Analyst, BalanceRequest, EvenMoves, balance};

use crate::commentary::Commentary;
use crate::request::Reason;

/// The points of evaluation to a step in log-odds.
const POINTS_A_LOGIT: f32 = 200.0;
const CANDIDATES: usize = 5;

#[derive(Clone, Copy)]
pub struct Wish {
    pub is_pair: bool,
    /// The evaluation to aim at, for the side to move.
    pub points: i32,
    pub threads: usize,
}

pub fn most_even(
    game: &Game,
    wish: Wish,
    blocked: &BTreeSet<Cell>,
    limits: Limits,
    stop: &Stop,
    commentary: &mut Commentary,
) -> Result<Vec<Cell>, Reason> {
    let is_x = game.position().to_move() == Mark::X;
    let for_x = |chance: f32| if is_x { chance } else { 1.0 - chance };
    let target = for_x(1.0 / (1.0 + (-(wish.points as f32) / POINTS_A_LOGIT).exp()));
    let count = CANDIDATES + blocked.len();
    let request = BalanceRequest { is_pair: wish.is_pair, count, target };
    let game = club::Game::new(game.position().clone().into());
    let mut analyst = Analyst::own(wish.threads);
    let best = |found: Vec<EvenMoves>| {
        found.into_iter().find(|even| even.moves.iter().all(|cell| !blocked.contains(cell)))
    };
    let mut search = |limits, stop: &Stop| {
        let report = |found| {
            if let Some(EvenMoves { moves, chance_of_x, depth }) = best(found) {
                let for_mover = for_x(chance_of_x);
                let points = POINTS_A_LOGIT * (for_mover / (1.0 - for_mover)).ln();
                commentary.tell_balance(&moves, points.round() as i32, depth);
            }
        };
        balance(&mut analyst, &game, request, limits, stop, report).ok().and_then(best)
    };
    // A search that is stopped at once must still end with a move.
    let found = search(limits, stop).or_else(|| search(Limits::time(Duration::ZERO), &Stop::new()));
    found.map(|even| even.moves).ok_or("there is no legal move")
}
