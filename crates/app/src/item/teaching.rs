//! The labels and conditions of the items for teaching.

use controller::{Intent, ModeKind};
use locale::Texts;
use problem_book::ProblemKind;

use crate::action::{Screen, Teaching};
use crate::scene::Scene;

pub fn label(item: Teaching, texts: &Texts) -> String {
    match item {
        Teaching::Diagram => texts.diagram_menu(),
        Teaching::Gif => texts.format_gif(),
        Teaching::Worksheet => texts.worksheet_menu(),
        Teaching::AddToWorksheet => texts.worksheet_add(),
        Teaching::Replay => texts.autoplay_menu(),
        Teaching::EndReplay => texts.autoplay_leave(),
        Teaching::Books => texts.books_menu(),
        Teaching::EverySolution => texts.every_solution(),
    }
}

pub fn is_enabled(item: Teaching, scene: &Scene) -> bool {
    let permits = |intent| scene.screen == Screen::Table && scene.controller.permits(intent);
    let has_line = scene.game().line_len() > 0;
    let can_study_position = permits(Intent::Study) && scene.table().ending().is_none();
    let book_problem = scene.controller.book_attempt().filter(|_| scene.screen == Screen::Table);
    match item {
        Teaching::Diagram => permits(Intent::Export),
        Teaching::Gif => permits(Intent::Export) && has_line,
        Teaching::AddToWorksheet => book_problem.is_some() || can_study_position,
        Teaching::EverySolution => match book_problem {
            Some(attempt) => matches!(attempt.problem.kind, ProblemKind::Win { .. }),
            None => can_study_position,
        },
        Teaching::Books => {
            let controller = scene.controller;
            controller.mode() != ModeKind::Edit
                && (!controller.is_playing_online() || controller.online().is_alone_at_table())
        }
        Teaching::Replay => permits(Intent::Study) && has_line,
        Teaching::Worksheet | Teaching::EndReplay => true,
    }
}
