//! The words on a worksheet.

use bondesjakk_core::cell_name;
use bondesjakk_formats::{DiagramStyle, Worksheet, WorksheetProblem};
use controller::Look;
use controller::paper::{SheetAnswer, SheetProblem};
use problem_book::ProblemKind;

use crate::Texts;

impl Texts {
    pub fn worksheet(
        &self,
        title: &str,
        problems: &[SheetProblem],
        style: DiagramStyle,
    ) -> Worksheet {
        Worksheet {
            title: title.into(),
            answers_title: self.worksheet_answers(),
            problems: problems.iter().map(|problem| self.worksheet_problem(problem)).collect(),
            style,
        }
    }

    pub fn worksheet_problem(&self, problem: &SheetProblem) -> WorksheetProblem {
        let (size, side) = (problem.position.setup().size(), problem.position.to_move());
        let (answer, answer_note) = match &problem.answer {
            SheetAnswer::Line(line) => (line.clone(), String::new()),
            SheetAnswer::Squares(squares) => {
                let names: Vec<_> = squares.iter().map(|&cell| cell_name(cell, size)).collect();
                (Vec::new(), names.join(", "))
            }
            SheetAnswer::Sought => (Vec::new(), self.worksheet_answer_sought()),
            SheetAnswer::NotFound => (Vec::new(), self.worksheet_no_answer()),
        };
        // Paper always has stones.
        let mut task = self.worksheet_to_move(self.mark(side, Look::Wood));
        let mut caption = problem.caption.clone();
        match &problem.kind {
            Some(kind @ ProblemKind::Win { .. }) => {
                task = format!("{task}: {}", self.problem_kind(kind))
            }
            Some(kind) => caption = format!("{} {caption}", self.problem_task(kind)),
            None => {}
        }
        let (position, labels) = (problem.position.clone(), problem.labels.clone());
        WorksheetProblem { position, labels, task, caption, answer, answer_note }
    }
}
