use bondesjakk_core::{BoardSize, Cell, Line, Threat, ThreatKind, cell_name};
use coach::Lesson;
use coach::review::{Grade, Reason, Remark};
use controller::Table;

use crate::Texts;

pub fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

fn size(table: &Table) -> BoardSize {
    table.full_game().setup().unwrap_or_default().size()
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
        let [mover, opponent] =
            [remark.mark, remark.mark.opponent()].map(|mark| self.seat(table, mark.index()));
        let (moves, first) =
            (remark.line.len().div_ceil(2), remark.line.first().map(name).unwrap_or_default());
        let (why, named): (_, &[Cell]) = match remark.reason.as_ref()? {
            Reason::MissedWin => (self.why_missed_win(moves, mover, first), &remark.line),
            Reason::AllowedWin => (self.why_allowed_win(moves, opponent, first), &[]),
            Reason::Weaker([before, after]) => {
                (self.why_weaker(percent(*after), percent(*before), mover), &[])
            }
            Reason::Ignored(threat) => {
                let (blocks, line) =
                    (self.any_of(threat.blocks.iter().map(name).collect()), self.line(threat.line));
                let why = if threat.kind == ThreatKind::Four {
                    self.why_ignored_four(blocks, line, opponent)
                } else {
                    self.why_ignored_three(blocks, line, opponent)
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

    pub fn threat(&self, threat: &Threat, table: &Table) -> String {
        let kind =
            if threat.kind == ThreatKind::Four { self.threat_four() } else { self.threat_three() };
        let squares = threat
            .marks
            .iter()
            .map(|&cell| cell_name(cell, size(table)))
            .collect::<Vec<_>>()
            .join(" ");
        self.threat_said(self.seat(table, threat.mark.index()), squares, kind)
    }

    /// The title and the task.
    pub fn lesson(&self, lesson: Lesson) -> (String, String) {
        match lesson {
            Lesson::Five => (self.tutorial_five_title(), self.tutorial_five()),
            Lesson::Four => (self.tutorial_four_title(), self.tutorial_four()),
            Lesson::OpenFour => (self.tutorial_open_four_title(), self.tutorial_open_four()),
            Lesson::OpenThree => (self.tutorial_three_title(), self.tutorial_three()),
            Lesson::DoubleThreat => (self.tutorial_double_title(), self.tutorial_double()),
            Lesson::Fours => (self.tutorial_fours_title(), self.tutorial_fours()),
        }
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
        if choices.is_empty() { last } else { self.list_or(choices.join(", "), last) }
    }
}
