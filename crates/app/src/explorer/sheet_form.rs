//! The form for a score sheet, which is checked as it is typed.

use bondesjakk_core::{BoardSize, Mark, Rule, Setup};
use club::{Move, Opening, SheetError};
use controller::archive::SheetEdit;
use controller::{LibraryEvent, MAX_DETAIL_CHARS};
use egui::accesskit::Live;
use egui::*;
use library::{CheckedSheet, GameResult, ScoreSheet, ScoreSheetError};
use locale::Texts;
use table::MAX_NAME_CHARS;

use crate::overlay::{Overlay, Picture, PictureMark};
use crate::scene::Scene;
use crate::widgets;

const SIDES: [u32; 6] = [9, 11, 13, 15, 19, 20];
/// Room for every square of the largest of those boards, numbered.
const MAX_MOVES_CHARS: usize = 5000;

#[derive(Default)]
pub struct SheetForm {
    sheet: ScoreSheet,
    /// None leaves it to the moves.
    result: Option<GameResult>,
    is_on_time: bool,
    /// The sheet that was checked last, and what came of it.
    checked: Option<(ScoreSheet, Result<CheckedSheet, ScoreSheetError>)>,
    /// The moves as they stood when they could last be read.
    shown_moves: Vec<Move>,
    is_being_added: bool,
}

impl SheetForm {
    /// Once a sheet is stored, what the next game of the event is likely to share with it stays.
    pub fn hear(&mut self, event: &LibraryEvent) {
        let is_stored = matches!(event, LibraryEvent::Imported { skipped: 0, .. });
        if std::mem::take(&mut self.is_being_added) && is_stored {
            let ScoreSheet { event, date, play, .. } = std::mem::take(self).sheet;
            (self.sheet.event, self.sheet.date) = (event, date);
            (self.sheet.play.setup, self.sheet.play.opening) = (play.setup, play.opening);
        }
    }

    /// Gives the sheet when the user adds it.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Option<SheetEdit> {
        let texts = scene.texts;
        ui.spacing_mut().item_spacing.y = 4.0;
        self.heading(ui, texts);
        self.rules(ui, texts);
        self.choices(ui, texts);
        self.ending(ui, texts);
        let label = widgets::note(ui, texts.panel_moves());
        let moves = TextEdit::multiline(&mut self.sheet.play.moves)
            .id_salt("moves")
            .hint_text(texts.sheet_moves_hint())
            .margin(Margin::symmetric(8, 6))
            .char_limit(MAX_MOVES_CHARS)
            .desired_rows(3)
            .desired_width(f32::INFINITY);
        let moves = ui.add(moves).labelled_by(label.id);

        ui.add_space(2.0);
        let is_sound = self.verdict(ui, texts, moves.has_focus());
        let can_add = is_sound && !scene.controller.archive().is_changing();
        let add = widgets::enabled_if(ui, can_add, texts.sheet_add(), widgets::primary_button);
        self.is_being_added |= add.clicked();
        add.clicked().then(|| SheetEdit::Add(self.sheet.clone().into()))
    }

    /// The sheet's marks up to any that is wrong, if the board that is shown has the sheet's size.
    pub fn overlay(&self, size: BoardSize) -> Overlay {
        let wrong = match self.checked {
            Some((_, Err(ScoreSheetError::Play(SheetError::Refused { number, played, .. })))) => {
                Some((number, played))
            }
            _ => None,
        };
        let turns = self.shown_moves.iter().zip(Mark::ALL.into_iter().cycle()).zip(1..);
        let sound = turns.take_while(|&(_, number)| wrong.is_none_or(|wrong| number < wrong.0));
        let marks = sound.filter_map(|((played, mark), number)| {
            let (cell, number) = (played.cell()?, Some(number));
            Some(PictureMark { cell, mark, landed: 1.0, is_ghost: false, number })
        });
        let mut picture = Picture::default();
        if size == self.sheet.play.setup.size() {
            let is_on_board = |cell: &_| size.contains(*cell);
            picture.marks = marks.filter(|mark| is_on_board(&mark.cell)).collect();
            picture.frames.extend(wrong.and_then(|(_, played)| played.cell()).filter(is_on_board));
        }
        // A click must not play on the board that lies under the picture.
        Overlay { picture: Some(picture), asks_for_square: true, ..Overlay::default() }
    }

    fn heading(&mut self, ui: &mut Ui, texts: &Texts) {
        let sheet = &mut self.sheet;
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, name), side) in columns.iter_mut().zip(&mut sheet.names).zip(Mark::ALL) {
                let label = widgets::note(ui, texts.side_name(side));
                let field = widgets::text_field(name).hint_text(texts.people_name());
                ui.add(field.char_limit(MAX_NAME_CHARS).desired_width(f32::INFINITY))
                    .labelled_by(label.id);
            }
        });
        if sheet.play.opening.has_swaps() {
            widgets::note(ui, texts.sheet_names_line());
        }
        field(ui, texts.detail_event(), &mut sheet.event, MAX_DETAIL_CHARS);
        ui.columns_const(|[left, right]| {
            field(left, texts.detail_date(), &mut sheet.date, MAX_DETAIL_CHARS);
            field(right, texts.detail_round(), &mut sheet.round, MAX_DETAIL_CHARS);
        });
    }

    fn rules(&mut self, ui: &mut Ui, texts: &Texts) {
        let play = &mut self.sheet.play;
        let (mut size, mut rule) = (play.setup.size(), play.setup.rule());
        let sizes = SIDES.into_iter().filter_map(|side| BoardSize::square(side).ok());
        let sizes = sizes.map(|size| (size, texts.size(size)));
        choose(ui, texts.new_size(), &mut size, sizes);
        choose(ui, texts.new_rule(), &mut rule, Rule::ALL.map(|rule| (rule, texts.rule(rule))));
        if rule != Rule::Renju && play.opening.needs_renju() {
            play.opening = Opening::Free;
        }
        let openings = Opening::ALL.iter().map(|&opening| (opening, texts.opening(opening).0));
        choose(ui, texts.new_opening(), &mut play.opening, openings);
        if play.opening.needs_renju() {
            rule = Rule::Renju;
        }
        play.setup = Setup::new(size, rule, play.setup.length()).unwrap_or(play.setup);
    }

    /// What the sheet may say about the opening. A field that the rule has no use for is emptied.
    fn choices(&mut self, ui: &mut Ui, texts: &Texts) {
        let play = &mut self.sheet.play;
        if play.opening.offers().is_some() {
            let label = widgets::note(ui, texts.detail_offers());
            let offers = widgets::text_field(&mut play.offers)
                .id_salt("offers")
                .hint_text(texts.sheet_offers_hint())
                .char_limit(MAX_DETAIL_CHARS);
            ui.add(offers.desired_width(f32::INFINITY)).labelled_by(label.id);
        } else {
            play.offers.clear();
        }
        if play.opening.has_swaps() {
            let sides = Mark::ALL.map(|side| (Some(side), texts.side_name(side)));
            let openers = [(None, texts.sheet_opener_unknown())].into_iter().chain(sides);
            choose(ui, texts.sheet_opener(), &mut play.opener, openers);
        } else {
            play.opener = None;
        }
    }

    fn ending(&mut self, ui: &mut Ui, texts: &Texts) {
        let stated = [GameResult::Won(Mark::X), GameResult::Won(Mark::O), GameResult::Draw];
        let stated = stated.map(|result| (Some(result), texts.game_result(result)));
        let results = [(None, texts.sheet_result_of_moves())].into_iter().chain(stated);
        choose(ui, texts.found_result(), &mut self.result, results);
        if let Some(GameResult::Won(_)) = self.result {
            ui.checkbox(&mut self.is_on_time, texts.sheet_on_time());
        }
        self.sheet.play.ending = self.result.and_then(|result| result.ending(self.is_on_time));
    }

    /// Tells what the sheet comes to, or what is wrong with it. Says whether it can be added.
    fn verdict(&mut self, ui: &mut Ui, texts: &Texts, is_typing_moves: bool) -> bool {
        let sheet = &self.sheet;
        self.checked.take_if(|(known, _)| known != sheet);
        let (_, checked) = self.checked.get_or_insert_with(|| {
            if let Some(moves) = sheet.play.board_moves() {
                self.shown_moves = moves;
            }
            (sheet.clone(), sheet.check())
        });
        let mut problem = String::new();
        match checked {
            Ok(checked) => {
                ui.add(Label::new(texts.sheet_summary(checked)).wrap());
                if !checked.has_choices {
                    widgets::note(ui, texts.sheet_choices_unknown());
                }
            }
            Err(ScoreSheetError::Play(SheetError::NoMoves)) => {}
            // The square is only half typed.
            Err(ScoreSheetError::Play(SheetError::Unreadable(error)))
                if is_typing_moves && sheet.play.moves.ends_with(&error.text) => {}
            Err(error) => {
                problem = texts.sheet_error(error, &sheet.play);
                widgets::warning(ui, problem.clone());
            }
        }
        widgets::announce(ui, "sheet", ui.cursor(), &problem, Live::Polite);
        checked.is_ok()
    }
}

fn field(ui: &mut Ui, name: String, text: &mut String, most_chars: usize) {
    let field = widgets::text_field(text).hint_text(&name).char_limit(most_chars);
    ui.add(field.desired_width(f32::INFINITY)).accessible_name(name);
}

/// A list to choose from, with its name beside it, or above it in a narrow panel.
fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: String,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    const NAME_WIDTH: f32 = 92.0;
    const ROOM_FOR_BOTH: f32 = 256.0;
    let choices: Vec<_> = choices.into_iter().collect();
    let shown = choices.iter().find(|(choice, _)| choice == chosen).map_or("", |(_, text)| text);
    let mut list = |ui: &mut Ui| {
        let list = ComboBox::from_id_salt(&name).selected_text(shown).width(ui.available_width());
        let list = list.height(400.0).truncate().show_ui(ui, |ui| {
            for (choice, text) in &choices {
                ui.selectable_value(chosen, *choice, text);
            }
        });
        list.response.accessible_name(&name);
    };
    if ui.available_width() < ROOM_FOR_BOTH {
        widgets::note(ui, name.clone());
        return list(ui);
    }
    ui.horizontal(|ui| {
        let size = vec2(NAME_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(NAME_WIDTH);
            widgets::note(ui, name.clone());
        });
        list(ui);
    });
}
