use bondesjakk_core::{Cell, Mark, Threat};
use game_record::Sign;

use super::examined_move::ExaminedMove;
use super::opening::{Comparison, OpeningVerdict};
use super::verdict::practical;
use crate::Outlook;
use crate::outlook::DOUBT;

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
    /// The search finds no defence after the move, but nothing is proved.
    LooksLost,
    /// Nothing is proved; the mover's expected result fell from one to the other.
    Weaker([f32; 2]),
    /// The opponent was to pick a side, and one was clearly the better.
    Uneven,
    /// Another of the offers was weaker for the opponent.
    KeptStrongOffer,
}

/// An offer of fifth moves is as good as its weakest square, since the opponent picks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OfferRemark {
    /// Who made the offer.
    pub seat: usize,
    pub grade: Grade,
    pub weakest: Cell,
    /// For an inaccuracy or worse: a square to offer in its place.
    pub better: Option<Cell>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    /// Passes and edits have numbers too, and no remark.
    pub number: usize,
    pub cell: Cell,
    pub mark: Mark,
    /// Who chose the square, or kept it from an offer. The grade is theirs.
    pub seat: usize,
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
    /// X's, after the move. It is a win only if the game is over or there is a proof.
    pub outlook: Outlook,
    /// The line behind a proved outlook, from the position after the move.
    pub proof: Vec<Cell>,
    /// The offer that the mark was kept from.
    pub offer: Option<OfferRemark>,
}

/// The part of the mover's practical chance that the move gave away.
fn fall(turn: &ExaminedMove) -> f32 {
    let fall = practical(turn.before.chance()) - (1.0 - practical(turn.after.chance()));
    if is_engines_choice(turn) { 0.0 } else { fall.max(0.0) }
}

/// A choice that turns out to lose by force no longer counts as one.
fn is_engines_choice(turn: &ExaminedMove) -> bool {
    turn.before.best.is_none_or(|best| best == turn.cell) && !turn.after.is_won
}

fn grade_of_fall(fall: f32) -> Grade {
    DROPS.into_iter().find(|&(least, _)| fall >= least).map_or(Grade::Good, |(_, grade)| grade)
}

/// For each graded choice behind the mark: the seat that made it, and from 0 to 1 how good it was.
pub fn accuracies(turn: &ExaminedMove) -> Vec<(usize, f32)> {
    let falls = match turn.opening {
        Some(OpeningVerdict::Preparation) => Vec::new(),
        Some(OpeningVerdict::Evenness(choice) | OpeningVerdict::Strength(choice)) => {
            vec![(turn.seat, choice.fall())]
        }
        Some(OpeningVerdict::Keeping { kept, offer }) => {
            vec![(turn.seat, kept.fall()), (1 - turn.seat, offer.fall())]
        }
        None if turn.before.is_lost => Vec::new(),
        None => {
            // A fault counts as at least the fall that earns its grade.
            let grade = remark(turn).grade;
            let least = DROPS.into_iter().find(|&(_, earned)| earned == grade);
            vec![(turn.seat, fall(turn).max(least.map_or(0.0, |(fall, _)| fall)))]
        }
    };
    falls.into_iter().map(|(seat, fall)| (seat, (-STRICTNESS * fall).exp())).collect()
}

impl Comparison {
    fn fall(self) -> f32 {
        practical(self.possible) - practical(self.achieved)
    }

    fn grade(self) -> Grade {
        let is_best = self.better.is_none() && self.achieved > 2.0 * DOUBT;
        if is_best { Grade::Best } else { grade_of_fall(self.fall()) }
    }

    fn better_for_fault(self) -> Option<Cell> {
        self.better.filter(|_| self.grade() > Grade::Good)
    }
}

pub fn remark(turn: &ExaminedMove) -> Remark {
    let ungraded = Remark {
        number: turn.number,
        cell: turn.cell,
        mark: turn.mark,
        seat: turn.seat,
        grade: Grade::Good,
        better: None,
        reason: None,
        line: Vec::new(),
        was_lost: turn.before.is_lost,
        ignored: turn.ignored.clone(),
        outlook: turn.after.outlook_for_x(turn.mark.opponent()),
        proof: turn.after.proof.clone(),
        offer: None,
    };
    match &turn.opening {
        Some(verdict) => in_opening(turn, verdict, ungraded),
        None => in_play(turn, &ungraded),
    }
}

fn in_opening(turn: &ExaminedMove, verdict: &OpeningVerdict, ungraded: Remark) -> Remark {
    // The solver knows no opening rule, so its proofs may not hold here.
    let outlook = ungraded.outlook.unproved();
    let remark = Remark { was_lost: false, ignored: None, outlook, proof: Vec::new(), ..ungraded };
    let (choice, reason, offer) = match *verdict {
        OpeningVerdict::Preparation => return remark,
        OpeningVerdict::Evenness(choice) => (choice, Reason::Uneven, None),
        OpeningVerdict::Strength(choice) => {
            (choice, Reason::Weaker([choice.possible, choice.achieved]), None)
        }
        OpeningVerdict::Keeping { kept, offer } => (kept, Reason::KeptStrongOffer, Some(offer)),
    };
    let offer = offer.map(|offer| OfferRemark {
        seat: 1 - turn.seat,
        grade: offer.grade(),
        weakest: offer.chosen,
        better: offer.better_for_fault(),
    });
    let (grade, better) = (choice.grade(), choice.better_for_fault());
    Remark { grade, better, reason: better.map(|_| reason), offer, ..remark }
}

fn in_play(turn: &ExaminedMove, ungraded: &Remark) -> Remark {
    let ExaminedMove { before, after, .. } = turn;
    let plain = |grade| Remark { grade, ..ungraded.clone() };
    let fault = |grade, reason, line: &[Cell]| Remark {
        better: before.best.filter(|_| turn.is_checked || before.win().is_some()),
        reason: Some(reason),
        line: line.into(),
        ..plain(grade)
    };
    // A move that loses by force is a mistake, however bad things were before it.
    let least = if after.is_won { Grade::Mistake } else { Grade::Good };
    let by_drop = grade_of_fall(fall(turn)).max(least);
    let at_least = |line: &[Cell]| {
        by_drop.max(if line.len() <= PLAIN_PLIES { Grade::Blunder } else { Grade::Mistake })
    };
    match (before.win(), after.win()) {
        _ if before.is_lost => plain(Grade::Good),
        _ if is_engines_choice(turn) => plain(Grade::Best),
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
        // The numbers would hide that a long win is in sight.
        _ if after.is_won => fault(by_drop, Reason::LooksLost, &[]),
        _ if by_drop > Grade::Good => {
            let chances = [before.outlook, after.outlook.opposite()];
            fault(by_drop, Reason::Weaker(chances.map(|outlook| outlook.unproved().chance())), &[])
        }
        _ => plain(Grade::Good),
    }
}
