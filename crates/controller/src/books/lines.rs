//! Solutions of a book's problem on its own terms, by the judge of the pupil's moves.

use bondesjakk_core::{Cell, Game, Move, Position, Region};
use bondesjakk_engine::Stop;
use coach::learn::book::Solutions;
use coach::learn::{Judgement, Task, Verdict};

/// The moves of both sides to the five, or as far as they are found before `stop` is set.
pub fn winning_line(task: &Task, stop: &Stop) -> Vec<Cell> {
    go_on_to_five(task, Game::new(task.puzzle.position.clone()), stop)
}

/// The pupil is to move in `game`. Gives all its moves.
fn go_on_to_five(task: &Task, mut game: Game, stop: &Stop) -> Vec<Cell> {
    while let Some(cell) = task.right_move(&game, stop)
        && game.play(Move::Place(cell)).is_ok()
        && let Judgement::Certain(Verdict::GoOn(reply)) = task.judge(&game, stop)
        && !stop.is_set()
        && game.play(Move::Place(reply)).is_ok()
    {}
    game.history().filter_map(Move::cell).collect()
}

/// Judges every first move, quiet ones too, until `stop` is set. `report` hears of each.
pub fn judge_first_moves(task: &Task, stop: &Stop, mut report: impl FnMut(&Solutions)) {
    let position = &task.puzzle.position;
    let mut solutions = Solutions { wins: Vec::new(), undecided: squares_within_reach(position) };
    report(&solutions);
    // Refuting the others takes the time, so a solution comes first.
    let hinted = task.right_move(&Game::new(position.clone()), stop);
    solutions.undecided.sort_by_key(|&cell| Some(cell) != hinted);
    for first in solutions.undecided.clone() {
        let mut game = Game::new(position.clone());
        let judgement = game.play(Move::Place(first)).ok().map(|()| task.judge(&game, stop));
        match judgement {
            _ if stop.is_set() => return,
            Some(Judgement::CannotTell(_)) => continue,
            None | Some(Judgement::Certain(Verdict::Wrong(_))) => {}
            Some(Judgement::Certain(Verdict::Solved)) => solutions.wins.push(vec![first]),
            Some(Judgement::Certain(Verdict::GoOn(reply))) => {
                let is_played = game.play(Move::Place(reply)).is_ok();
                solutions.wins.push(if is_played {
                    go_on_to_five(task, game, stop)
                } else {
                    vec![first]
                });
            }
        }
        solutions.undecided.retain(|&cell| cell != first);
        report(&solutions);
    }
}

/// The legal squares that could be in a row with a mark. Those among the most of the mover's come first.
fn squares_within_reach(position: &Position) -> Vec<Cell> {
    let (board, reach) = (position.board(), i32::from(position.setup().length()) - 1);
    let around = |cell, reach| Region { min: cell, max: cell }.grown(reach);
    let mut squares: Vec<_> =
        board.marks().flat_map(|(cell, _)| around(cell, reach).cells()).collect();
    squares.sort_unstable();
    squares.dedup();
    squares.retain(|&cell| position.check(cell).is_ok());
    squares.sort_by_cached_key(|&cell| {
        let near = board.marks_in(around(cell, 2));
        std::cmp::Reverse(near.filter(|&(_, mark)| mark == position.to_move()).count())
    });
    squares
}
