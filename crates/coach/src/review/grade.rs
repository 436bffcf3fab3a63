use bondesjakk_core::{Cell, Mark, Position, Region, Threat};

use super::Verdict;

/// The fall in the expected result that earns each grade.
const DROPS: [(f32, Grade); 3] =
    [(0.35, Grade::Blunder), (0.2, Grade::Mistake), (0.1, Grade::Inaccuracy)];
/// A win this short is one that a beginner can learn to see.
const PLAIN_PLIES: usize = 7;
/// How far round a move threats are looked for.
const SURROUNDINGS: i32 = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn key(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that books put after such a move.
    pub fn sign(self) -> &'static str {
        ["", "", "?!", "?", "??"][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    /// The mover had a proved win, and the move is not proved to keep it.
    MissedWin,
    /// The move left this unanswered.
    Ignored(Threat),
    /// The opponent now has a proved win.
    AllowedWin,
    /// Nothing is proved; the mover's expected result fell from one to the other.
    Weaker([f32; 2]),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub cell: Cell,
    pub mark: Mark,
    pub grade: Grade,
    /// For an inaccuracy or worse.
    pub better: Option<Cell>,
    pub reason: Option<Reason>,
    /// A proved win: the mover's that was missed, or else the opponent's after the move.
    pub line: Vec<Cell>,
}

pub fn remark(position: &Position, cell: Cell, before: &Verdict, after: &Verdict) -> Remark {
    let plain = |grade| Remark {
        cell,
        mark: position.to_move(),
        grade,
        better: None,
        reason: None,
        line: Vec::new(),
    };
    let fault = |grade, reason, line: &[Cell]| Remark {
        better: before.best,
        reason: Some(reason),
        line: line.into(),
        ..plain(grade)
    };
    let chances = [before.chance, 1.0 - after.chance];
    let by_drop = DROPS
        .into_iter()
        .find(|&(least, _)| chances[0] - chances[1] >= least)
        .map_or(Grade::Good, |(_, grade)| grade);
    let at_least = |line: &[Cell]| {
        by_drop.max(if line.len() <= PLAIN_PLIES { Grade::Blunder } else { Grade::Mistake })
    };
    match (&before.win, &after.win, &after.loss) {
        _ if before.best.is_none_or(|best| best == cell) => plain(Grade::Best),
        (Some(win), _, Some(kept)) if kept.len() < win.len() => plain(Grade::Best),
        (Some(win), _, Some(_)) if win.len() == 1 => {
            fault(Grade::Inaccuracy, Reason::MissedWin, win)
        }
        (_, _, Some(_)) => plain(Grade::Good),
        (Some(win), _, None) if win.len() <= PLAIN_PLIES || by_drop >= Grade::Mistake => {
            fault(at_least(win), Reason::MissedWin, win)
        }
        (_, Some(win), None) => match (ignored(position, cell, win), &before.loss) {
            // In a lost game only a move that gives up much sooner is a fault.
            (_, Some(longest)) if longest.len() <= win.len() + 1 => plain(Grade::Good),
            (Some(threat), _) => Remark {
                better: block(&threat, before),
                ..fault(Grade::Blunder, Reason::Ignored(threat.clone()), win)
            },
            (None, Some(_)) => plain(Grade::Good),
            (None, None) => fault(at_least(win), Reason::AllowedWin, win),
        },
        (Some(win), ..) if by_drop > Grade::Good => fault(by_drop, Reason::MissedWin, win),
        _ if by_drop > Grade::Good => fault(by_drop, Reason::Weaker(chances), &[]),
        _ => plain(Grade::Good),
    }
}

/// The threat that the opponent's win begins with, if the move could have blocked it.
fn ignored(position: &Position, cell: Cell, win: &[Cell]) -> Option<Threat> {
    let first = *win.first().filter(|_| win.len() <= 5)?;
    let threats = position.threats_in(Region { min: first, max: first }.grown(SURROUNDINGS));
    threats.into_iter().find(|threat| {
        threat.mark != position.to_move()
            && threat.squares.contains(&first)
            && !threat.blocks.is_empty()
            && !threat.blocks.contains(&cell)
    })
}

fn block(threat: &Threat, before: &Verdict) -> Option<Cell> {
    before
        .best
        .filter(|best| before.loss.is_none() || threat.blocks.contains(best))
        .or(threat.blocks.first().copied())
}
