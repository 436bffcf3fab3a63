//! Every first move that wins, for a composer who wants a problem to have only one.

use bondesjakk_core::{Cell, cell_name};
use coach::learn::book::{Means, Solutions};
use controller::StudyCommand;
use controller::books::{BookCommand, SolutionKind, SolutionSearch};
use egui::accesskit::Live;
use egui::*;
use problem_book::ProblemKind;

use crate::overlay::Overlay;
use crate::scene::Scene;
use crate::widgets;

/// So many of the undecided moves are named.
const MOST_NAMED: usize = 30;

#[derive(Default)]
pub struct SolutionsPage {
    /// The first move of the line that is on the board.
    chosen: Option<Cell>,
}

impl SolutionsPage {
    /// Shows the page while there is a search, and gives what it points out on the board.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<Overlay> {
        let texts = scene.texts;
        let Some(search) = scene.controller.solutions() else {
            self.chosen = None;
            return None;
        };
        if widgets::header(ui, texts.every_solution(), texts.every_solution_leave()).clicked() {
            scene.send(BookCommand::CloseSolutions);
        }
        choose_kind(ui, scene, search.kind);
        let nothing = Solutions::default();
        let found = search.found.as_ref().unwrap_or(&nothing);
        if let Some(part) = search.progress() {
            let label = widgets::note(ui, texts.every_solution_working());
            ui.add(ProgressBar::new(part).desired_height(8.0)).labelled_by(label.id);
            if ui.button(texts.every_solution_stop()).clicked() {
                scene.send(BookCommand::StopSolutions);
            }
        }
        summary(ui, scene, search, found);
        let names = |cells: &[Cell]| {
            let size = search.position.setup().size();
            cells.iter().map(|&cell| cell_name(cell, size)).collect::<Vec<_>>().join(" ")
        };
        for line in &found.wins {
            let is_chosen = self.chosen == line.first().copied();
            if widgets::two_line_row(ui, &names(&line[..1]), &names(line), is_chosen).clicked() {
                self.chosen = line.first().copied().filter(|_| !is_chosen);
            }
        }
        let chosen = found.wins.iter().find(|line| line.first().copied() == self.chosen);
        if let Some(line) = chosen.filter(|_| scene.controller.is_studying())
            && ui.button(texts.every_solution_add()).clicked()
        {
            scene.send(StudyCommand::AddLine { moves: line.clone(), shown: line.len() });
        }
        let undecided = if search.progress().is_some() { &[][..] } else { &found.undecided };
        if !undecided.is_empty() {
            let more = if undecided.len() > MOST_NAMED { " …" } else { "" };
            let named = names(&undecided[..undecided.len().min(MOST_NAMED)]);
            widgets::warning(ui, texts.solutions_undecided(named + more));
        }
        let wins = found.wins.iter().map(|line| (line[0], "!".into()));
        let unknown = undecided.iter().take(MOST_NAMED).map(|&cell| (cell, "?".into()));
        Some(match chosen {
            Some(line) => Overlay {
                line: Some((search.position.to_move(), line.clone())),
                ..Overlay::default()
            },
            None => Overlay { tags: wins.chain(unknown).collect(), ..Overlay::default() },
        })
    }
}

fn choose_kind(ui: &mut Ui, scene: &Scene, chosen: SolutionKind) {
    let texts = scene.texts;
    let has_limit = scene.controller.book_attempt().is_some_and(|attempt| {
        matches!(attempt.problem.kind, ProblemKind::Win { goal, .. } if SolutionKind::suiting(goal) == SolutionKind::WithinLimit)
    });
    let within_limit = has_limit.then(|| (SolutionKind::WithinLimit, texts.every_solution_limit()));
    let kinds = within_limit.into_iter().chain([
        (SolutionKind::By(Means::Threats), texts.every_solution_threats()),
        (SolutionKind::By(Means::Fours), texts.every_solution_fours()),
    ]);
    if let Some(kind) = widgets::chips(ui, chosen, kinds) {
        scene.send(BookCommand::FindSolutions(kind));
    }
    if chosen == SolutionKind::By(Means::Threats) {
        widgets::note(ui, texts.every_solution_threats_only());
    }
}

fn summary(ui: &mut Ui, scene: &Scene, search: &SolutionSearch, found: &Solutions) {
    let text = match found.wins.len() {
        0 if search.progress().is_some() => return,
        0 if search.found.is_some() && found.undecided.is_empty() => {
            scene.texts.every_solution_none()
        }
        0 => scene.texts.tool_solve_unknown(),
        count => scene.texts.solutions_count(count),
    };
    widgets::announce(ui, "solutions", ui.max_rect(), &text, Live::Polite);
    ui.add(Label::new(RichText::new(text).font(crate::theme::bold(14.0))).wrap());
}
