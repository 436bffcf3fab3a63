//! Carrying proved wins and losses up a tree. Estimates stay where they are.

use bondesjakk_core::{Cell, Move};
use bondesjakk_engine::{Engine, Limits, Stop};
use club::Game;
use coach::Outlook;

use crate::finding::Finding;
use crate::findings::Findings;
use crate::key::PositionKey;

/// A loss is proved square by square, so only on a board with no more than these.
pub(crate) const MOST_SQUARES: u64 = 32 * 32;
/// For a square that nothing is known of. Most ignore a threat, and lose at once.
const NODES_A_SQUARE: u64 = 3000;
/// A longer line is left as it is.
pub(crate) const MOST_STEPS: usize = 500;

/// Goes up the game's line from its end, and proves each position that its continuations decide.
pub fn carry_up(findings: &Findings, game: &Game, stop: &Stop) {
    if game.line_len() > MOST_STEPS {
        return;
    }
    let (mut game, mut solver) = (game.clone(), coach::engine(0));
    for step in (0..=game.line_len()).rev().take_while(|_| !stop.is_set()) {
        game.go_to(step);
        if findings.proof(PositionKey::of(game.position())).is_none() {
            prove_from_continuations(findings, &game, &mut solver, stop);
        }
    }
}

/// One move that wins makes a win. If all the tree's moves lose, it is a loss only when every
/// other square does too.
pub(crate) fn prove_from_continuations(
    findings: &Findings,
    game: &Game,
    solver: &mut Engine,
    stop: &Stop,
) -> Option<Finding> {
    let (key, record) = (PositionKey::of(game.position()), game.record());
    if !key.can_be_proved() || game.position().ending().is_some() {
        return None;
    }
    let squares = record.children(game.current()).filter_map(|id| record.played(id)?.cell());
    let moves: Vec<_> = squares.map(|cell| proved_move(findings, key, cell)).collect();
    let best = moves.iter().flatten().max_by(|a, b| a.worth().total_cmp(&b.worth()))?;
    let proof = match best.outlook {
        Outlook::Wins(_) => best.clone(),
        _ if moves.contains(&None) => return None,
        _ => longest_defence(findings, game, solver, stop)?,
    };
    findings.keep(key, &proof);
    Some(proof)
}

fn proved_move(findings: &Findings, key: PositionKey, cell: Cell) -> Option<Finding> {
    Some(findings.proof(key.after(cell))?.before(cell))
}

/// None unless every legal square is proved to lose.
fn longest_defence(
    findings: &Findings,
    game: &Game,
    solver: &mut Engine,
    stop: &Stop,
) -> Option<Finding> {
    let (key, position) = (PositionKey::of(game.position()), game.position().board());
    let region = Some(position.setup().size().region()).filter(|all| all.area() <= MOST_SQUARES)?;
    let board = club::board_line(game);
    let mut longest: Option<Finding> = None;
    for cell in region.cells().filter(|&cell| position.check(cell).is_ok()) {
        let defence = proved_move(findings, key, cell).or_else(|| {
            let mut after = board.clone();
            after.play(Move::Place(cell)).ok().filter(|()| after.position().outcome().is_none())?;
            let win = solver.solve(&(&after).into(), Limits::nodes(NODES_A_SQUARE), stop).line()?;
            let win = Finding::of_win(win);
            findings.keep(key.after(cell), &win);
            Some(win.before(cell))
        });
        let defence = defence.filter(|defence| matches!(defence.outlook, Outlook::Loses(_)))?;
        if longest.as_ref().is_none_or(|longest| defence.worth() > longest.worth()) {
            longest = Some(defence);
        }
    }
    longest
}
