//! The search field, and the filters that fold away under it.

use bondesjakk_core::{Mark, Rule};
use controller::archive::Results;
use egui::*;
use library::{CollectionId, Filter, Findings, GameResult, whole_name};

use crate::action::Action;
use crate::art::icons::FUNNEL;
use crate::scene::Scene;
use crate::widgets;

const MAX_CHARS: usize = 200;

#[derive(Default, PartialEq)]
pub struct Form {
    words: String,
    is_unfolded: bool,
    player: String,
    side: Option<Mark>,
    /// The first and the last, as typed.
    years: [String; 2],
    collection: Option<CollectionId>,
    rule: Option<Rule>,
    result: Option<GameResult>,
}

impl Form {
    pub fn filter(&self) -> Filter {
        let mut filter = Filter::default();
        filter.words.clone_from(&self.words);
        filter.player.clone_from(&self.player);
        filter.side = self.side;
        filter.collection = self.collection;
        filter.rule = self.rule;
        filter.result = self.result;
        // A year that is half typed does not count yet.
        filter.years = match self
            .years
            .each_ref()
            .map(|year| year.parse().ok().filter(|&year| year >= 1000))
        {
            [None, None] => None,
            [first, last] => Some(first.unwrap_or(0)..=last.unwrap_or(u16::MAX)),
        };
        filter
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, results: Option<&Results>) {
        let texts = scene.texts;
        if let Some(results) = results.filter(|_| scene.controller.archive().is_current()) {
            self.collection
                .take_if(|chosen| results.collections.iter().all(|known| known.id != *chosen));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = ui.available_width() - 32.0;
            let font = TextStyle::Body.resolve(ui.style());
            let has_room = widgets::text_width(ui, &texts.explorer_words(), font) + 18.0 <= width;
            let hint = if has_room { texts.explorer_words() } else { texts.explorer_search() };
            let field = widgets::text_field(&mut self.words).hint_text(hint).char_limit(MAX_CHARS);
            ui.add(field.desired_width(width)).accessible_name(texts.explorer_words());
            self.is_unfolded ^=
                widgets::icon_toggle(ui, FUNNEL, texts.explorer_filters(), self.is_unfolded)
                    .clicked();
        });
        if self.is_unfolded {
            self.details(ui, scene, results);
        }
        // Also when they are folded away, so that nobody wonders where the games went.
        let (words, side, is_unfolded) = (self.words.clone(), self.side, self.is_unfolded);
        let bare = Self { words, side, is_unfolded, ..Self::default() };
        if *self != bare && ui.button(texts.explorer_clear_filters()).clicked() {
            *self = bare;
        }
        if let Some(results) = results {
            self.player_and_side(ui, scene, &results.findings);
        }
    }

    /// These choices come only when the search is about a player.
    fn player_and_side(&mut self, ui: &mut Ui, scene: &Scene, findings: &Findings) {
        let texts = scene.texts;
        let text = if self.player.trim().is_empty() { &mut self.words } else { &mut self.player };
        if text.trim().is_empty() {
            self.side = None;
            return;
        }
        if findings.players.len() > 1 {
            widgets::note(ui, texts.found_which_player());
            widgets::wrapped_row(ui, |ui| {
                for name in &findings.players {
                    if ui.button(shortened(name)).clicked() {
                        *text = whole_name(name);
                        scene.send(Action::PageTurned);
                    }
                }
            });
        }
        if findings.score.is_some() || self.side.is_some() {
            let sides = Mark::ALL.map(|side| (Some(side), texts.found_as_side(side)));
            let choices = [(None, texts.found_either_side())].into_iter().chain(sides);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().button_padding.x = 7.0;
                self.side = widgets::chips(ui, self.side, choices).unwrap_or(self.side);
            });
        }
    }

    fn details(&mut self, ui: &mut Ui, scene: &Scene, results: Option<&Results>) {
        let texts = scene.texts;
        let field = widgets::text_field(&mut self.player)
            .hint_text(texts.explorer_player())
            .char_limit(MAX_CHARS);
        ui.add(field.desired_width(f32::INFINITY)).accessible_name(texts.explorer_player());
        ui.columns_const(|columns: &mut [Ui; 2]| {
            let names = [texts.explorer_from_year(), texts.explorer_to_year()];
            for ((ui, year), name) in columns.iter_mut().zip(&mut self.years).zip(names) {
                ui.add(widgets::text_field(year).hint_text(&name).char_limit(4))
                    .accessible_name(name);
                year.retain(|letter| letter.is_ascii_digit());
            }
        });
        let collections = results.into_iter().flat_map(|results| &results.collections);
        let collections =
            collections.map(|collection| (collection.id, texts.collection(collection)));
        choose(ui, &mut self.collection, texts.explorer_any_collection(), collections);
        choose(
            ui,
            &mut self.rule,
            texts.explorer_any_rule(),
            Rule::ALL.map(|rule| (rule, texts.rule(rule))),
        );
        let endings = GameResult::ALL.map(|result| (result, texts.game_result(result)));
        choose(ui, &mut self.result, texts.explorer_any_result(), endings);
    }
}

/// A name that fits on a button in the narrowest panel.
fn shortened(name: &str) -> String {
    const MOST_CHARS: usize = 20;
    let name = locale::one_line(name);
    match name.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name,
    }
}

/// `any` is what it says when nothing is chosen.
fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut Option<T>,
    any: String,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let choices: Vec<_> = choices.into_iter().map(|(choice, name)| (Some(choice), name)).collect();
    let shown = choices.iter().find(|(choice, _)| choice == chosen).map_or(&any, |(_, name)| name);
    let list =
        ComboBox::from_id_salt(&any).selected_text(shown).width(ui.available_width()).truncate();
    let shown = list.show_ui(ui, |ui| {
        ui.selectable_value(chosen, None, &any);
        for (choice, name) in &choices {
            ui.selectable_value(chosen, *choice, name);
        }
    });
    shown.response.accessible_name(any);
}
