//! Carries out the actions for teaching.

use coach::learn::book::Means;
use controller::books::{BookCommand, SolutionKind};
use controller::paper::{MAX_SHEET_PROBLEMS, PaperCommand, SheetProblem};
use controller::{Controller, StudyCommand};
use locale::Texts;
use problem_book::ProblemKind;

use super::notices::Notices;
use super::pages::Pages;
use crate::action::{Action, Teaching};
use crate::dialogs::Dialogs;

/// Gives the actions that follow from it.
pub fn perform(
    action: Teaching,
    controller: &Controller,
    pages: &mut Pages,
    dialogs: &mut Dialogs,
    notices: &mut Notices,
    texts: &Texts,
) -> Vec<Action> {
    match action {
        Teaching::Diagram => dialogs.diagram(controller.table(), None),
        Teaching::Gif => dialogs.diagram(controller.table(), Some(pages.replay.move_time())),
        Teaching::Worksheet => dialogs.worksheet(),
        Teaching::AddToWorksheet => return add_to_worksheet(controller, notices, texts),
        Teaching::Replay => return pages.replay.open(controller),
        Teaching::EndReplay => return Vec::from_iter(pages.replay.close()),
        Teaching::Books => dialogs.books(),
        Teaching::EverySolution => {
            let kind = match controller.book_attempt().map(|attempt| &attempt.problem.kind) {
                Some(&ProblemKind::Win { goal, .. }) => SolutionKind::suiting(goal),
                _ => SolutionKind::By(Means::Threats),
            };
            pages.replay.close();
            // The analysis rests meanwhile, since the two would slow each other down.
            let rest = controller.analysis_tool().map(|_| StudyCommand::Analyse(None).into());
            return rest.into_iter().chain([BookCommand::FindSolutions(kind).into()]).collect();
        }
    }
    Vec::new()
}

fn add_to_worksheet(controller: &Controller, notices: &mut Notices, texts: &Texts) -> Vec<Action> {
    let in_book = controller.book_attempt();
    let problem = match in_book {
        Some(attempt) => SheetProblem::in_book(&attempt.book, attempt.index),
        None => SheetProblem::at(controller.table()),
    };
    let Some(problem) = problem else { return Vec::new() };
    let worksheet = controller.worksheet();
    match worksheet.index_of(&problem) {
        None if worksheet.is_full() => notices.warn(texts.worksheet_full(MAX_SHEET_PROBLEMS)),
        known => {
            notices.say(texts.worksheet_added(known.unwrap_or(worksheet.problems().len()) + 1))
        }
    }
    // The engine may be asked for the answer, so it counts as studying the game.
    let study = in_book.is_none().then(|| StudyCommand::Begin.into());
    study.into_iter().chain([PaperCommand::Add(vec![problem]).into()]).collect()
}
