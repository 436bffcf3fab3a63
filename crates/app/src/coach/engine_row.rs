//! Which engine analyses, and what has gone wrong with it or with storing its findings.

use std::path::Path;

use controller::{Analysis, AnalysisTool, Setting, StudyCommand};
use egui::*;
use locale::file_name;

use crate::scene::Scene;
use crate::{theme, widgets};

/// Gives whether the engine is at work with the tool.
pub fn switch(ui: &mut Ui, scene: &Scene, tool: AnalysisTool, label: String) -> bool {
    let mut is_on = scene.controller.analysis_tool() == Some(tool);
    if ui.checkbox(&mut is_on, label).changed() {
        scene.send(StudyCommand::Analyse(is_on.then_some(tool)));
    }
    is_on
}

/// There is a choice only when the user has added an engine.
pub fn show(ui: &mut Ui, scene: &Scene) {
    let (texts, controller, settings) = (scene.texts, scene.controller, scene.settings());
    let name = |program: Option<&Path>| program.map_or(theme::NAME.into(), file_name);
    let chosen = settings.analysis_program();
    if settings.programs().next().is_some() {
        let choice = ComboBox::from_id_salt("analysis engine").selected_text(name(chosen));
        let shown = choice.width(ui.available_width()).truncate().show_ui(ui, |ui| {
            for program in [None].into_iter().chain(settings.programs().map(Some)) {
                if ui.add(Button::selectable(program == chosen, name(program))).clicked() {
                    scene.send(Setting::AnalysisProgram(program.map(Into::into)));
                }
            }
        });
        shown.response.accessible_name(texts.analysis_engine());
    }
    let failure = match controller.analysis() {
        Some(Analysis::Failed(error)) => Some(error),
        _ => controller.tree_checker().and_then(|checker| checker.failure()),
    };
    if let Some(error) = failure.filter(|_| chosen.is_some()) {
        let what = texts.problem_analyst(name(chosen));
        widgets::warning(ui, format!("{what}. {}", texts.program_error(error)));
    }
    if let Some(fault) = controller.analysis_fault() {
        widgets::warning(ui, texts.analysis_fault(&fault));
    }
}
