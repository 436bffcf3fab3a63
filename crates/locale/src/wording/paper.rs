//! The words on a worksheet.

use bondesjakk_formats::{DiagramStyle, Worksheet, WorksheetProblem};
use controller::Look;
use controller::paper::{SheetAnswer, SheetProblem};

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
        let (answer, answer_note) = match &problem.answer {
            SheetAnswer::Line(line) => (line.clone(), String::new()),
            SheetAnswer::Sought => (Vec::new(), self.worksheet_answer_sought()),
            SheetAnswer::NotFound => (Vec::new(), self.worksheet_no_answer()),
        };
        WorksheetProblem {
            position: problem.position.clone(),
            // Paper always has stones.
            task: self.worksheet_to_move(self.mark(problem.position.to_move(), Look::Wood)),
            caption: problem.caption.clone(),
            answer,
            answer_note,
        }
    }
}
