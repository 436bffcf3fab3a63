//! The same moves under another rule.

use bondesjakk_core::{self as board, Cell, Mark, NodeId, Record, Rule, Setup};
use game_record::Position as _;

use crate::moves::Move;
use crate::position::{Game, Position};
use crate::refusal::ClubRefusal;
use crate::rules::Rules;

/// Why a game cannot be put under a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// The winning length or the opening needs another rule.
    #[error("the rule does not fit the game's set-up")]
    Setup,
    /// The rule ends a line before one of its moves, or forbids the move.
    #[error("move {number} could not be played")]
    #[allow(missing_docs)]
    Move { number: usize, played: Move },
}

/// The same tree at the same position. A move that the rule forbids becomes a foul, and a
/// resignation or a draw goes where the rule has ended the game already. No mark is ever dropped.
pub fn under_rule(game: &Game, rule: Rule) -> Result<Game, Misfit> {
    let start = start_under(&game.start(), rule).ok_or(Misfit::Setup)?;
    let old = game.record();
    let (mut position, mut record) = (start.clone(), Record::default());
    let mut current = NodeId::START;
    // From the start to the latest node: its old name, its new name, and the move that was made.
    let mut path: Vec<(NodeId, NodeId, Option<Move>)> = Vec::new();
    for id in old.positions() {
        while let Some((_, _, made)) = path.pop_if(|step| Some(step.0) != old.parent(id)) {
            made.into_iter().for_each(|made| position.take_back(made));
        }
        let mut new_id = path.last().map_or(NodeId::START, |step| step.1);
        let made = old.played(id).map_or(Ok(None), |played| play(&mut position, played))?;
        if let Some(made) = made {
            new_id = record.append(new_id, made).map_err(|_| Misfit::Setup)?;
        }
        record.add_notes(new_id, old, id);
        if id == game.current() {
            current = new_id;
        }
        path.push((id, new_id, made));
    }
    Game::replay(start, record, current)
        .map_err(|illegal| Misfit::Move { number: illegal.number, played: illegal.played })
}

fn start_under(start: &Position, rule: Rule) -> Option<Position> {
    let (old, rules) = (start.board(), start.rules());
    let setup = Setup::new(old.setup().size(), rule, old.setup().length()).ok()?;
    let marks: Vec<(Cell, Mark)> = old.board().marks().collect();
    let board = board::Position::arranged(setup, &marks, old.to_move()).ok()?;
    let choices = [rules, Rules::from(rules.opening)];
    let position =
        choices.into_iter().find_map(|rules| Position::new(board.clone(), rules).ok())?;
    Some(position.with_extra_marks(start.has_extra_marks()))
}

/// Gives the move as it was made; none for an ending that is no longer needed.
fn play(position: &mut Position, played: Move) -> Result<Option<Move>, Misfit> {
    let misfit = Misfit::Move { number: position.board_moves() + 1, played };
    let made = match played {
        Move::Place(cell) | Move::Foul(cell) => match position.board().check(cell) {
            Err(board::SquareRefusal::Forbidden(_)) => Move::Foul(cell),
            _ => Move::Place(cell),
        },
        other => other,
    };
    match position.play(made) {
        Ok(()) => Ok(Some(made)),
        Err(ClubRefusal::Board(board::SquareRefusal::GameOver))
            if made.breaks_off() || made.is_draw_talk() =>
        {
            Ok(None)
        }
        Err(_) => Err(misfit),
    }
}
