use bondesjakk_core::{Cell, Mark, Threat};
use game_record::Sign;

use super::examined_move::ExaminedMove;
use crate::Outlook;

/// The fall in the expected result that earns each grade.
const DROPS: [(f32, Grade); 3] =
    [(0.35, Grade::Blunder), (0.2, Grade::Mistake), (0.1, Grade::Inaccuracy)];
/// A win this short is one that a beginner can learn to see.
const PLAIN_PLIES: usize = 7;
/// How quickly a move's accuracy falls with the chance that it gives away.
const STRICTNESS: f32 = 5.0;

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
        self.as_sign().map_or("", Sign::text)
    }

    pub fn as_sign(self) -> Option<Sign> {
        match self {
            Self::Best | Self::Good => None,
            Self::Inaccuracy => Some(Sign::Doubtful),
            Self::Mistake => Some(Sign::Bad),
            Self::Blunder => Some(Sign::VeryBad),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    /// The mover had a proved win, and the move is not proved to keep it.
    MissedWin,
    /// The move left this unanswered. Its blocks are those that are not known to lose too.
    Ignored(Threat),
    /// The opponent now has a proved win.
    AllowedWin,
    /// Nothing is proved; the mover's expected result fell from one to the other. A fall to 0
    /// is to a loss that the search sees.
    Weaker([f32; 2]),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub cell: Cell,
    pub mark: Mark,
    /// [`Grade::Good`] stands in where the game was [already lost](Self::was_lost).
    pub grade: Grade,
    /// For an inaccuracy or worse.
    pub better: Option<Cell>,
    pub reason: Option<Reason>,
    /// A proved win: the mover's that was missed, or else the opponent's after the move.
    pub line: Vec<Cell>,
    /// If so, the move is neither praised nor blamed.
    pub was_lost: bool,
    /// The opponent's row that the move left open.
    pub ignored: Option<Threat>,
    /// X's, after the move.
    pub outlook: Outlook,
}

/// The part of the mover's practical chance that the move gave away.
pub fn fall(turn: &ExaminedMove) -> f32 {
    let is_best = turn.before.best == Some(turn.cell);
    let fall = turn.before.practical_chance() - (1.0 - turn.after.practical_chance());
    if is_best { 0.0 } else { fall.max(0.0) }
}

/// From 0 to 1. A fault counts as at least the fall that earns its grade.
pub fn accuracy(turn: &ExaminedMove, grade: Grade) -> f32 {
    let least =
        DROPS.into_iter().find(|&(_, earned)| earned == grade).map_or(0.0, |(fall, _)| fall);
    (-STRICTNESS * fall(turn).max(least)).exp()
}

pub fn remark(turn: &ExaminedMove) -> Remark {
    let ExaminedMove { cell, mark, before, after, .. } = turn;
    let plain = |grade| Remark {
        cell: *cell,
        mark: *mark,
        grade,
        better: None,
        reason: None,
        line: Vec::new(),
        was_lost: before.is_lost,
        ignored: turn.ignored.clone(),
        outlook: after.outlook_for_x(mark.opponent()),
    };
    let fault = |grade, reason, line: &[Cell]| Remark {
        better: before.best.filter(|_| turn.is_checked || before.win().is_some()),
        reason: Some(reason),
        line: line.into(),
        ..plain(grade)
    };
    let earned = DROPS.into_iter().find(|&(least, _)| fall(turn) >= least);
    // A move that loses by force is a mistake, however bad things were before it.
    let least = if after.is_won { Grade::Mistake } else { Grade::Good };
    let by_drop = earned.map_or(Grade::Good, |(_, grade)| grade).max(least);
    let at_least = |line: &[Cell]| {
        by_drop.max(if line.len() <= PLAIN_PLIES { Grade::Blunder } else { Grade::Mistake })
    };
    match (before.win(), after.win()) {
        _ if before.is_lost => plain(Grade::Good),
        _ if before.best.is_none_or(|best| best == *cell) => plain(Grade::Best),
        (Some(win), _) if after.is_lost => match after.outlook {
            Outlook::Loses(moves) if 2 * moves < win.len() => plain(Grade::Best),
            _ if win.len() == 1 => fault(Grade::Inaccuracy, Reason::MissedWin, win),
            _ => plain(Grade::Good),
        },
        (Some(win), _) if win.len() <= PLAIN_PLIES || by_drop >= Grade::Mistake => {
            fault(at_least(win), Reason::MissedWin, win)
        }
        (_, Some(win)) => match &turn.ignored {
            Some(threat) if turn.is_checked && !threat.blocks.is_empty() => {
                fault(Grade::Blunder, Reason::Ignored(threat.clone()), win)
            }
            _ => fault(at_least(win), Reason::AllowedWin, win),
        },
        (Some(win), _) if by_drop > Grade::Good => fault(by_drop, Reason::MissedWin, win),
        _ if by_drop > Grade::Good => {
            // The numbers would hide that a long win is in sight.
            let left = if after.is_won { 0.0 } else { 1.0 - after.chance() };
            fault(by_drop, Reason::Weaker([before.chance(), left]), &[])
        }
        _ => plain(Grade::Good),
    }
}
