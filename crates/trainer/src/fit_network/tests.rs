use std::sync::Arc;

use bondesjakk_core::BoardSize;
use bondesjakk_engine::lab::network::Network;
use bondesjakk_engine::lab::{self, Evaluator, Weights, threat};
use rand::seq::IndexedRandom;

use super::*;

/// The board wanders forwards and back, so this checks the engine's updates too.
#[test]
fn the_engine_computes_in_whole_numbers_what_the_fit_does_in_floats() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bondesjakk-engine/weights");
    let start = read_sides(&folder).unwrap();
    let mut fit = Fit::new(Some(start), 1, 1.0);
    let (mut rng, mut value_errors) = (games::generator(1, 0), Vec::new());
    for ((variant, sides), side) in FILES.into_iter().zip([20, 9, 15]) {
        let network = Network::from_bytes(&fit.bytes_of(sides)).unwrap();
        let weights = Weights::of(variant.rule().into()).with_network(Arc::new(network));
        let mut board = lab::board(&(&variant.empty_game(BoardSize::square(side).unwrap())).into());
        let mut evaluator = Evaluator::new(&weights, &board);
        board.play(board.arena.len() / 2 + 3);
        for _ in 0..60 {
            let mut moves = Vec::new();
            lab::generate(&mut board, threat::JOINS, &mut moves);
            if moves.is_empty() || (board.marks().len() > 3 && rng.random_bool(0.15)) {
                (0..rng.random_range(1..=3)).for_each(|_| board.undo());
                board.play(*board.free_squares().collect::<Vec<_>>().choose(&mut rng).unwrap());
                continue;
            }
            let mut squares: Vec<_> = moves.iter().map(|candidate| candidate.square).collect();
            let rest: Vec<_> =
                board.free_squares().filter(|free| !squares.contains(free)).collect();
            squares.extend(rest);
            let example = Example {
                squares: fit.describe(&board, &squares),
                choices: moves.len(),
                shares: Box::default(),
                target: 0.5,
                variant,
                mover: board.to_move(),
            };
            fit.scratch = Scratch::default();
            let (floats, whole) = (fit.pass(&example).forward(), evaluator.estimate(&board));
            value_errors.push((floats.value - whole.value).abs());
            assert!((floats.uncertainty - whole.uncertainty).abs() < 0.15, "{floats:?} {whole:?}");
            evaluator.rate(&board, &mut moves);
            // Rounding shows most in the ratings, which run from about -20 to 20.
            for (candidate, &logit) in moves.iter().zip(&fit.scratch.logits) {
                assert!((logit - candidate.logit).abs() < 0.5, "{variant:?} {logit} {candidate:?}");
            }
            board.play(moves.choose(&mut rng).unwrap().square);
        }
    }
    // In log-odds. Every square's rounding goes into the sum, so a few positions are further off.
    let mean = value_errors.iter().sum::<f32>() / value_errors.len() as f32;
    let worst = value_errors.into_iter().fold(0.0, f32::max);
    assert!(mean < 0.06 && worst < 0.35, "{mean} {worst}");
}

#[test]
fn a_random_network_learns_a_game_by_heart() {
    let file = crate::game_file::parse("h8 h9 i9:i9:300:g9:-100 j10:j10:-300 g7:g7:600\n").unwrap();
    let empty = lab::board(&(&Variant::Renju.empty_game(file.size)).into());
    let mut fit = Fit::new(None, 1, 2.0);
    let describe = |board: &Board, squares: &[Square]| fit.describe(board, squares);
    let mut collector = crate::examples::Collector { describe: &describe, examples: Vec::new() };
    collector.add_game(Variant::Renju, empty, &file.games[0]).unwrap();
    let examples = collector.examples;
    let mut round = || {
        let losses = examples.iter().flat_map(|example| fit.study(example, true)).sum::<f32>();
        fit.step(1.0);
        losses
    };
    let losses: Vec<_> = (0..15).map(|_| round()).collect();
    assert!(losses[14] < losses[0] / 2.0, "{losses:?}");
}
