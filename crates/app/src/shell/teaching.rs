//! Carries out the actions for teaching.

use controller::paper::{MAX_SHEET_PROBLEMS, PaperCommand, SheetProblem};
use controller::{Controller, StudyCommand};
use locale::Texts;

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
    }
    Vec::new()
}

fn add_to_worksheet(controller: &Controller, notices: &mut Notices, texts: &Texts) -> Vec<Action> {
    let Some(problem) = SheetProblem::at(controller.table()) else { return Vec::new() };
    let worksheet = controller.worksheet();
    match worksheet.index_of(&problem.position) {
        None if worksheet.is_full() => notices.warn(texts.worksheet_full(MAX_SHEET_PROBLEMS)),
        known => {
            notices.say(texts.worksheet_added(known.unwrap_or(worksheet.problems().len()) + 1))
        }
    }
    // The engine may be asked for the answer, so it counts as studying the game.
    vec![StudyCommand::Begin.into(), PaperCommand::Add(vec![problem]).into()]
}
