//! The editor of a game's names, rule and details.

use bondesjakk_core::{Mark, Rule};
use bondesjakk_formats::Detail;
use controller::{MAX_DETAIL_CHARS, StudyCommand};
use egui::*;
use table::{Details, MAX_NAME_CHARS, Table};

use super::frame::{Outcome, begin, body, focus_first};
use crate::scene::Scene;
use crate::widgets;

/// These have a field even when they are empty.
const USUAL: [Detail; 9] = [
    Detail::Event,
    Detail::Date,
    Detail::Round,
    Detail::Place,
    Detail::RankOfX,
    Detail::RankOfO,
    Detail::Title,
    Detail::Annotator,
    Detail::Source,
];

pub struct DetailsForm {
    names: [String; 2],
    rule: Rule,
    /// Each key with its value.
    fields: Vec<(String, String)>,
}

impl DetailsForm {
    pub fn new(table: &Table) -> Self {
        let mut others = table.details().clone();
        let mut fields: Vec<_> = USUAL
            .iter()
            .map(|detail| (detail.key().into(), others.remove(detail.key()).unwrap_or_default()))
            .collect();
        fields.extend(others);
        Self {
            names: Mark::ALL.map(|side| table.player_of(side).name.clone()),
            rule: table.game().setup().unwrap_or_default().rule(),
            fields,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        begin(ui, &texts.details_title(), 480.0);
        body(ui, |ui| {
            let rules = Rule::ALL.map(|rule| (rule, texts.rule(rule)));
            self.rule = widgets::chips(ui, self.rule, rules).unwrap_or(self.rule);
            for (side, name) in Mark::ALL.into_iter().zip(&mut self.names) {
                let field =
                    field(ui, texts.mark(side, scene.settings().look), name, MAX_NAME_CHARS);
                if side == Mark::X {
                    focus_first(ui, &field);
                }
            }
            for (key, value) in &mut self.fields {
                field(ui, texts.detail(key), value, MAX_DETAIL_CHARS);
            }
        });
        let (done, cancel) = widgets::button_row(ui, |ui| {
            (widgets::primary_button(ui, texts.action_apply()), ui.button(texts.action_cancel()))
        });
        if done.clicked() {
            let details: Details = self.fields.iter().cloned().collect();
            scene.send(StudyCommand::Describe { names: self.names.clone(), details });
            scene.send(StudyCommand::SetRule(self.rule));
        }
        if done.clicked() || cancel.clicked() { Outcome::Closes } else { Outcome::Stays }
    }
}

fn field(ui: &mut Ui, name: String, value: &mut String, most_chars: usize) -> Response {
    let row = ui.horizontal(|ui| {
        let size = vec2((ui.available_width() * 0.32).min(140.0), ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(size.x);
            ui.add(Label::new(name).wrap())
        });
        // A longer text from a file is not cut.
        let most_chars = most_chars.max(value.chars().count());
        let field = widgets::text_field(value).char_limit(most_chars).desired_width(f32::INFINITY);
        ui.add(field).labelled_by(label.inner.id)
    });
    row.inner
}
