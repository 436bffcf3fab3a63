use bondesjakk_core::{BoardSize, Cell, Line, Mark, Threat, ThreatKind, cell_name};
use coach::Outlook;
use coach::review::{Defeat, Grade, Reason, Remark, Review};
use table::Table;

use crate::{Texts, args};

pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

fn size(table: &Table) -> BoardSize {
    table.game().setup().unwrap_or_default().size()
}

impl Texts {
    pub fn grade(&self, grade: Grade) -> String {
        match grade {
            Grade::Best => self.grade_best(),
            Grade::Good => self.grade_good(),
            Grade::Inaccuracy => self.grade_inaccuracy(),
            Grade::Mistake => self.grade_mistake(),
            Grade::Blunder => self.grade_blunder(),
        }
    }

    /// Why a move was a mistake, and what was better.
    pub fn explanation(&self, remark: &Remark, table: &Table) -> Option<String> {
        let name = |cell: &Cell| cell_name(*cell, size(table));
        let [mover, opponent] = [remark.seat, 1 - remark.seat].map(|seat| self.seat(table, seat));
        let better = remark.better.as_ref().map(name).unwrap_or_default();
        let (moves, first) =
            (remark.line.len().div_ceil(2), remark.line.first().map(name).unwrap_or_default());
        let (why, named): (_, &[Cell]) = match remark.reason.as_ref()? {
            Reason::MissedWin => (
                self.why_missed_win(args::WhyMissedWin { moves, name: mover, square: first }),
                &remark.line,
            ),
            Reason::AllowedWin => (
                self.why_allowed_win(args::WhyAllowedWin { moves, name: opponent, square: first }),
                &[],
            ),
            Reason::LooksLost => (self.why_looks_lost(mover), &[]),
            Reason::Uneven => {
                return Some(format!("{} {}", self.why_uneven(), self.why_more_even(better)));
            }
            Reason::KeptStrongOffer => {
                let args = args::WhyKeptStrongOffer { name: mover, square: better };
                return Some(self.why_kept_strong_offer(args));
            }
            Reason::Weaker([before, after]) => (
                self.why_weaker(args::WhyWeaker {
                    after: percent(*after),
                    before: percent(*before),
                    name: mover,
                }),
                &[],
            ),
            Reason::Ignored(threat) => {
                let (blocks, line) =
                    (self.any_of(threat.blocks.iter().map(name).collect()), self.line(threat.line));
                let why = if threat.kind == ThreatKind::Four {
                    self.why_ignored_four(args::WhyIgnoredFour { blocks, line, name: opponent })
                } else {
                    self.why_ignored_three(args::WhyIgnoredThree { blocks, line, name: opponent })
                };
                (why, &threat.blocks)
            }
        };
        let better = remark
            .better
            .filter(|better| !named.contains(better))
            .map(|better| self.why_better(name(&better)));
        Some([why].into_iter().chain(better).collect::<Vec<_>>().join(" "))
    }

    /// A move's grade, or that it gets none.
    pub fn judgement(&self, remark: &Remark) -> String {
        match remark.outlook {
            _ if !remark.was_lost => self.grade(remark.grade),
            Outlook::Chance(_) => self.review_looked_lost(),
            Outlook::Wins(_) | Outlook::Loses(_) => self.review_already_lost(),
        }
    }

    /// Who chose a mark, if that is not the player who ends up with its side.
    pub fn chooser(&self, remark: &Remark, review: &Review, table: &Table) -> Option<String> {
        let is_others = remark.seat != review.seat_of(remark.mark);
        let is_named = remark.reason == Some(Reason::KeptStrongOffer);
        (is_others && !is_named).then(|| self.review_chosen_by(self.seat(table, remark.seat)))
    }

    /// The verdict on the offer that a mark was kept from.
    pub fn offer_verdict(&self, remark: &Remark, table: &Table) -> Option<String> {
        let (offer, name) = (remark.offer?, |cell| cell_name(cell, size(table)));
        let verdict = self.review_offer(args::ReviewOffer {
            grade: self.grade(offer.grade),
            name: self.seat(table, offer.seat),
            square: name(offer.weakest),
        });
        let better = offer.better.map(|cell| self.review_offer_better(name(cell)));
        Some([verdict].into_iter().chain(better).collect::<Vec<_>>().join(" "))
    }

    /// What there is to say of a move, with what can be seen on the board first.
    pub fn account(&self, remark: &Remark, table: &Table) -> Option<String> {
        let unnamed =
            remark.ignored.as_ref().filter(|_| !matches!(remark.reason, Some(Reason::Ignored(_))));
        let seen = unnamed.map(|threat| {
            let (line, name) = (self.line(threat.line), self.seat(table, 1 - remark.seat));
            match threat.kind {
                ThreatKind::Four => self.why_had_four(args::WhyHadFour { line, name }),
                ThreatKind::OpenThree => self.why_had_three(args::WhyHadThree { line, name }),
            }
        });
        let parts: Vec<_> = seen.into_iter().chain(self.explanation(remark, table)).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// Says so if the game was lost before its first move.
    pub fn lost_from_start(&self, review: &Review, table: &Table) -> Option<String> {
        let Defeat::FromTheStart(loser) = review.defeat()? else { return None };
        Some(self.review_lost_from_start(self.seat(table, review.seat_of(loser))))
    }

    /// X's outlook, as a sentence.
    pub fn prospects(&self, outlook: Outlook, table: &Table) -> String {
        let name = |mark: Mark| self.side(table, mark);
        match outlook {
            Outlook::Wins(0) => self.review_has_won(name(Mark::X)),
            Outlook::Loses(0) => self.review_has_won(name(Mark::O)),
            Outlook::Wins(moves) => {
                self.review_wins_in(args::ReviewWinsIn { moves, name: name(Mark::X) })
            }
            Outlook::Loses(moves) => {
                self.review_wins_in(args::ReviewWinsIn { moves, name: name(Mark::O) })
            }
            Outlook::Chance(_) => self.review_chance(args::ReviewChance {
                name: name(Mark::X),
                percent: percent(outlook.chance()),
            }),
        }
    }

    /// Who stands better, in a word or two.
    pub fn outlook(&self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Wins(moves) => self.outlook_wins(moves),
            Outlook::Loses(moves) => self.outlook_loses(moves),
            Outlook::Chance(_) => self.analysis_percent(percent(outlook.chance())),
        }
    }

    /// The mistakes and accuracy of the player who ends up with a side.
    pub fn performance(&self, review: &Review, mark: Mark, table: &Table) -> String {
        let tally = self.review_tally(args::ReviewTally {
            mistakes: review.mistakes(mark),
            name: self.seat(table, review.seat_of(mark)),
        });
        match review.accuracy(mark) {
            Some(accuracy) => format!("{tally} · {}", self.review_accuracy(percent(accuracy))),
            None => tally,
        }
    }

    pub fn threat(&self, threat: &Threat, table: &Table) -> String {
        let kind =
            if threat.kind == ThreatKind::Four { self.threat_four() } else { self.threat_three() };
        let squares = threat
            .marks
            .iter()
            .map(|&cell| cell_name(cell, size(table)))
            .collect::<Vec<_>>()
            .join(" ");
        self.threat_said(args::ThreatSaid {
            name: self.side(table, threat.mark),
            squares,
            threat: kind,
        })
    }

    fn line(&self, line: Line) -> String {
        match line {
            Line::Horizontal => self.line_horizontal(),
            Line::Vertical => self.line_vertical(),
            Line::Rising | Line::Falling => self.line_diagonal(),
        }
    }

    fn any_of(&self, mut choices: Vec<String>) -> String {
        let last = choices.pop().unwrap_or_default();
        if choices.is_empty() {
            last
        } else {
            self.list_or(args::ListOr { first: choices.join(", "), last })
        }
    }
}
