//! Judging a move in a composed problem, where a move that may win is never called wrong.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Game, Move, Position, ThreatKind};
use bondesjakk_engine::{Limits, Solution, Stop};

use super::exhaustive::{Allowance, Undecided};
use super::prover::{Prover, QUICK_MOVES, after, by_threats, five, last_resort};
use super::terms::{Goal, Terms};
use crate::learn::verdict::{Judgement, Mistake, Verdict};

/// For one verdict.
const PROOF_TIME: Duration = Duration::from_secs(4);
/// For one hint.
const HINT_TIME: Duration = Duration::from_secs(8);
/// For a question that is asked on the way.
const SIDE_NODES: u64 = 100_000;
/// Only the time limits the search.
const UNLIMITED: u64 = u64::MAX;
/// The threats that come before the fours in [`Goal::ThreeMoves`].
const THREATS_IN_THREE_MOVES: u8 = 2;

/// What became of the pupil's move.
enum Finding {
    /// It wins, and this is the best reply.
    Wins(Cell),
    /// It does not do what the problem asks for, as this reply shows.
    Fails(Option<Cell>),
    Breaks(Mistake),
}

impl Terms {
    /// `game` began at the problem's position, and stands after a move of the pupil's.
    pub(crate) fn judge(&self, game: &Game, stop: &Stop) -> Judgement {
        let certain = Judgement::Certain;
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            let has_won = outcome.winner() == Some(game.start().to_move());
            return certain(if has_won {
                Verdict::Solved
            } else {
                Verdict::Wrong(Mistake::NoThreat)
            });
        } else if let Some(five) = five(position, position.to_move()) {
            return certain(Verdict::Wrong(Mistake::AllowsFive(five)));
        }
        let mut prover = Prover::new(&stop.or_at(Instant::now() + PROOF_TIME));
        let finding = match self.rest_of_line(game) {
            Some(rest) => {
                let reply = rest.first().copied().or_else(|| prover.best_move(position));
                reply.map(Finding::Wins).ok_or(Undecided)
            }
            None => self.examine(game, &mut prover),
        };
        // The side questions get their few nodes even if the time has run out.
        prover.stop = stop.clone();
        match finding {
            Ok(Finding::Wins(reply)) => certain(Verdict::GoOn(reply)),
            Ok(Finding::Breaks(mistake)) => certain(Verdict::Wrong(mistake)),
            Ok(Finding::Fails(reply)) => {
                certain(Verdict::Wrong(self.explain(position, reply, &mut prover)))
            }
            Err(Undecided) => match counter_win(position, &mut prover) {
                Some(win) => certain(Verdict::Wrong(Mistake::AllowsWin(win))),
                None => match prover.best_move(position) {
                    Some(reply) => Judgement::CannotTell(reply),
                    None => certain(Verdict::Wrong(Mistake::NoThreat)),
                },
            },
        }
    }

    /// A move that is proved right, or the composer's, for the pupil who is to move in `game`.
    pub(crate) fn right_move(&self, game: &Game, stop: &Stop) -> Option<Cell> {
        if let Some(&[next, ..]) = self.rest_of_line(game) {
            return Some(next);
        }
        let position = game.position();
        let mut prover = Prover::new(&stop.or_at(Instant::now() + HINT_TIME));
        let line = match self.allowance(game) {
            Some(Allowance::Fours) => prover.by_fours(position, UNLIMITED).ok()?,
            Some(allowance) => return win_within(allowance, position, &mut prover).ok()?,
            None if self.goal == Goal::Win => {
                prover.solve(position, Limits::time(HINT_TIME)).line()
            }
            None => match prover.solve(position, by_threats(UNLIMITED)) {
                Solution::None => prover.solve(position, Limits::time(HINT_TIME)).line(),
                solution => solution.line(),
            },
        };
        let first = *line?.first()?;
        // The second look may begin with a quiet move, which the problem does not allow.
        prover.stop = stop.clone();
        let is_quiet = |next: Position| {
            next.outcome().is_none() && is_threat(&next, &prover, SIDE_NODES) == Ok(false)
        };
        (self.goal != Goal::Threats || !after(position, first).is_some_and(is_quiet))
            .then_some(first)
    }

    /// None once the game has left the composer's line.
    fn rest_of_line(&self, game: &Game) -> Option<&[Cell]> {
        let (played, rest) = self.line.split_at_checked(game.ply())?;
        game.history().eq(played.iter().map(|&cell| Move::Place(cell))).then_some(rest)
    }

    /// What the pupil has left after the moves of `game`. None if the goal sets no limit.
    fn allowance(&self, game: &Game) -> Option<Allowance> {
        let used = |count: usize| u8::try_from(count).unwrap_or(u8::MAX);
        match self.goal {
            Goal::Fours => Some(Allowance::Fours),
            Goal::Marks(marks) => {
                Some(Allowance::Marks(marks.saturating_sub(used(game.ply().div_ceil(2)))))
            }
            Goal::ThreeMoves => {
                let counted = counted_moves(game).into_iter().filter(|&counts| counts).count();
                Some(Allowance::Threats(THREATS_IN_THREE_MOVES.saturating_sub(used(counted))))
            }
            Goal::Threats | Goal::Win => None,
        }
    }

    fn examine(&self, game: &Game, prover: &mut Prover) -> Result<Finding, Undecided> {
        let position = game.position();
        if self.needs_four(game) && five(position, position.to_move().opponent()).is_none() {
            return Ok(Finding::Breaks(Mistake::NotMade(ThreatKind::Four)));
        } else if matches!(self.goal, Goal::Threats | Goal::ThreeMoves)
            && is_threat(position, prover, SIDE_NODES) == Ok(false)
        {
            return Ok(Finding::Breaks(Mistake::NoThreat));
        }
        match self.allowance(game) {
            Some(Allowance::Fours) => match prover.by_fours_after_move(position, UNLIMITED)? {
                Some(line) => wins_with(line),
                None => Ok(Finding::Fails(last_resort(position))),
            },
            Some(Allowance::Marks(0)) => Ok(Finding::Breaks(Mistake::MissedFive)),
            Some(allowance) => within(allowance, position, prover),
            None if self.goal == Goal::Threats => with_threats(game, prover),
            // That no threats win does not show that nothing does.
            None => wins_with(
                prover.solve_defence(position, Limits::time(PROOF_TIME)).line().ok_or(Undecided)?,
            ),
        }
    }

    /// Whether the pupil's latest move had to be a four.
    fn needs_four(&self, game: &Game) -> bool {
        if self.goal != Goal::ThreeMoves {
            return self.goal == Goal::Fours;
        }
        let counted = counted_moves(game);
        let count = counted.iter().filter(|&&counts| counts).count();
        counted.last() == Some(&true) && count > THREATS_IN_THREE_MOVES.into()
    }

    fn explain(&self, position: &Position, reply: Option<Cell>, prover: &mut Prover) -> Mistake {
        let has_limit = matches!(self.goal, Goal::Marks(_) | Goal::ThreeMoves);
        if let Some(win) = counter_win(position, prover) {
            Mistake::AllowsWin(win)
        } else if has_limit
            && prover.solve_defence(position, by_threats(SIDE_NODES)).line().is_some()
        {
            Mistake::Slow
        } else if is_threat(position, prover, QUICK_MOVES) == Ok(false) {
            Mistake::NoThreat
        } else {
            reply.or_else(|| prover.best_move(position)).map_or(Mistake::NoThreat, Mistake::Stopped)
        }
    }
}

/// For each of the pupil's moves, whether it was made freely and not to block a four.
fn counted_moves(game: &Game) -> Vec<bool> {
    let (mut position, mut counted) = (game.start(), Vec::new());
    for (ply, cell) in game.history().filter_map(Move::cell).enumerate() {
        if ply % 2 == 0 {
            counted.push(five(&position, position.to_move().opponent()).is_none());
        }
        if position.place(cell).is_err() {
            break;
        }
    }
    counted
}

fn wins_with(line: Vec<Cell>) -> Result<Finding, Undecided> {
    line.first().copied().map(Finding::Wins).ok_or(Undecided)
}

/// Whether the side that has just moved would win by fours if it could move again.
fn is_threat(position: &Position, prover: &Prover, moves: u64) -> Result<bool, Undecided> {
    Ok(prover.exhaustive(position, moves)?.threat(Allowance::Fours)?.is_some())
}

/// The first move of a proved win for the opponent.
fn counter_win(position: &Position, prover: &mut Prover) -> Option<Cell> {
    prover.solve(position, by_threats(SIDE_NODES)).line()?.first().copied()
}

/// The shortest win if it is quickly found, and otherwise any.
fn win_within(
    allowance: Allowance,
    position: &Position,
    prover: &mut Prover,
) -> Result<Option<Cell>, Undecided> {
    prover.exhaustive(position, SIDE_NODES)?.win(allowance).or_else(|Undecided| {
        let likely = prover.likely_moves(position);
        prover.exhaustive(position, UNLIMITED)?.any_win(allowance, &likely)
    })
}

/// The best reply to a winning move is the one that makes the pupil use the most of the allowance.
fn within(
    allowance: Allowance,
    position: &Position,
    prover: &mut Prover,
) -> Result<Finding, Undecided> {
    let mut search = prover.exhaustive(position, UNLIMITED)?;
    if let Some(reply) = search.defence(allowance)? {
        return Ok(Finding::Fails(Some(reply)));
    }
    let toughest = std::iter::successors(allowance.tighter(), |allowance| allowance.tighter())
        .filter(|&tighter| tighter != Allowance::Marks(1))
        .find_map(|tighter| search.defence(tighter).ok()?);
    let reply = toughest.or_else(|| prover.best_move(position));
    reply.map(Finding::Wins).ok_or(Undecided)
}

fn with_threats(game: &Game, prover: &mut Prover) -> Result<Finding, Undecided> {
    let position = game.position();
    match prover.solve_defence(position, by_threats(UNLIMITED)) {
        Solution::Win(line) => return wins_with(line),
        Solution::Unknown => return Err(Undecided),
        Solution::None => {}
    }
    if let Some(line) = prover.second_look(position) {
        return wins_with(line);
    }
    // If the solver sees no win where the composer does, it may have overlooked this very move.
    let mut before = game.clone();
    before.go_to(game.ply().saturating_sub(1));
    if prover.stop.is_set()
        || prover.solve(before.position(), by_threats(SIDE_NODES)) == Solution::None
    {
        return Err(Undecided);
    }
    Ok(Finding::Fails(None))
}
