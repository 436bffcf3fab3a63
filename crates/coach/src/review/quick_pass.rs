//! The first, quick look at every position.

use std::collections::BTreeMap;

use bondesjakk_core::Game;

use super::context::Context;
use super::examined_move::{ExaminedMove, ignored};
use super::examiner::Examiner;
use super::placement::Placement;
use super::verdict::Verdict;
use super::{opening, parallel};

const NODES: u64 = 15_000;
/// So many positions in a row share an engine. It is fixed, so that every machine gets the same.
const STRETCH: usize = 6;

/// None if stopped. `progress` hears the part that is done.
pub fn turns(
    game: &Game,
    placements: &[Placement],
    context: &Context,
    progress: impl Fn(f32) + Sync,
) -> Option<Vec<ExaminedMove>> {
    let mut plies: Vec<_> =
        placements.iter().flat_map(|placed| [placed.number - 1, placed.number]).collect();
    plies.dedup();
    let verdicts = verdicts(game, &plies, context, progress);
    let in_opening =
        parallel::map(placements, |_| {}, |placed| opening::judge(game, placed, context));
    if context.is_stopped() {
        return None;
    }
    let mut game = game.clone();
    let turn = |(placed, opening): (&Placement, _)| {
        let &Placement { number, cell, seat, .. } = placed;
        game.go_to(number - 1);
        let [before, after] = [number - 1, number].map(|ply| verdicts[&ply].clone());
        let ignored = after.win().and_then(|win| ignored(game.position(), cell, win));
        let (mark, is_checked) = (game.position().to_move(), false);
        ExaminedMove { number, cell, mark, seat, before, after, ignored, is_checked, opening }
    };
    Some(placements.iter().zip(in_opening).map(turn).collect())
}

fn verdicts(
    game: &Game,
    plies: &[usize],
    context: &Context,
    progress: impl Fn(f32) + Sync,
) -> BTreeMap<usize, Verdict> {
    let stretches: Vec<_> = plies.rchunks(STRETCH).collect();
    let found = parallel::map(&stretches, progress, |stretch| {
        let (mut game, mut examiner) = (game.clone(), Examiner::small(context));
        // From the end, so that what is learnt there helps with the earlier positions.
        let plies = stretch.iter().rev().take_while(|_| !context.is_stopped());
        let verdict = |&ply: &usize| {
            game.go_to(ply);
            (ply, examiner.verdict(&game, NODES))
        };
        plies.map(verdict).collect::<Vec<_>>()
    });
    found.into_iter().flatten().collect()
}
