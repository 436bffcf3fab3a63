//! The part of the form that sets a profile's language, text size and view.

use controller::{Setting, TEXT_SIZES};
use egui::accesskit::Role;
use egui::*;
use locale::{Language, Texts};
use store::PersonId;

use crate::scene::Scene;
use crate::theme::{self, palette, rgb};
use crate::widgets;

const GAP: f32 = 6.0;

/// What has been picked. The rest stays as it is.
#[derive(Default)]
pub struct SettingsChoice {
    language: Option<Language>,
    text_size: Option<u16>,
    simple_view: Option<bool>,
}

impl SettingsChoice {
    /// `id` is none for a new profile, which starts from what is on screen.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, id: Option<PersonId>) {
        let texts = scene.texts;
        let settings = scene.settings().of(id.or(scene.settings().person()));
        let language = if settings.person() == scene.settings().person() {
            texts.language()
        } else {
            Language::chosen_or_system(settings.language.as_deref())
        };

        widgets::section(ui, texts.menu_language());
        widgets::wrapped_row(ui, |ui| {
            for each in Language::ALL {
                if language_button(ui, each, each == self.language.unwrap_or(language)).clicked() {
                    self.language = Some(each);
                }
            }
        });
        widgets::section(ui, texts.menu_text_size());
        let sizes = TEXT_SIZES.step_by(25);
        let width = share_of_row(ui, sizes.len());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for size in sizes {
                let is_chosen = size == self.text_size.unwrap_or(settings.text_size());
                if size_tile(ui, texts, width, size, is_chosen).clicked() {
                    self.text_size = Some(size);
                }
            }
        });
        ui.add_space(2.0);
        let width = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for is_simple in [true, false] {
                let is_chosen = is_simple == self.simple_view.unwrap_or(settings.simple_view);
                if view_tile(ui, texts, width, is_simple, is_chosen).clicked() {
                    self.simple_view = Some(is_simple);
                }
            }
        });
    }

    pub fn for_profile(&self, id: PersonId) -> Setting {
        Setting::ForProfile(id, self.changes(self.language))
    }

    pub fn for_new_profile(&self, scene: &Scene) -> Setting {
        // The language on screen may be for this start only.
        let stored = Language::chosen_or_system(scene.settings().language.as_deref());
        let on_screen = Some(scene.texts.language()).filter(|&language| language != stored);
        Setting::ForNewProfile(self.changes(self.language.or(on_screen)))
    }

    fn changes(&self, language: Option<Language>) -> Vec<Setting> {
        let changes = [
            language.map(|language| Setting::Language(language.tag().into())),
            self.text_size.map(Setting::TextSize),
            self.simple_view.map(Setting::SimpleView),
        ];
        changes.into_iter().flatten().collect()
    }
}

fn share_of_row(ui: &Ui, tiles: usize) -> f32 {
    ((ui.available_width() + GAP) / tiles as f32 - GAP).floor()
}

/// A radio button as an empty card.
fn tile(ui: &mut Ui, size: Vec2, label: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    let colours = palette(ui.visuals());
    let (fill, edge) = match (is_chosen, response.hovered()) {
        (true, _) => (colours.accent_wash, Stroke::new(2.0, colours.accent)),
        (false, true) => (colours.card, Stroke::new(1.0, colours.accent)),
        (false, false) => (colours.card, Stroke::new(1.0, colours.outline)),
    };
    ui.painter().rect(rect, 8, fill, edge, StrokeKind::Inside);
    response
}

fn language_button(ui: &mut Ui, language: Language, is_chosen: bool) -> Response {
    let ink = palette(ui.visuals()).text;
    let name =
        ui.painter().layout_no_wrap(language.own_name().into(), FontId::proportional(14.0), ink);
    let response = tile(ui, vec2(name.size().x + 48.0, 34.0), language.own_name(), is_chosen);
    let left = response.rect.left_center();
    paint_flag(ui, Rect::from_center_size(left + vec2(20.0, 0.0), vec2(22.0, 16.0)), language);
    ui.painter().galley(left + vec2(38.0, -name.size().y / 2.0), name, ink);
    response
}

fn paint_flag(ui: &Ui, rect: Rect, language: Language) {
    let (red, blue, white) = (rgb(0xc8102e), rgb(0x12307a), Color32::WHITE);
    let painter = ui.painter_at(rect);
    let cross = |x: f32, width: f32, ink: Color32| {
        painter.vline(rect.left() + x, rect.y_range(), Stroke::new(width, ink));
        painter.hline(rect.x_range(), rect.center().y, Stroke::new(width, ink));
    };
    if language == Language::English {
        painter.rect_filled(rect, 0, blue);
        for stroke in [Stroke::new(3.0, white), Stroke::new(1.0, red)] {
            painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
            painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
        }
        cross(11.0, 5.0, white);
        cross(11.0, 3.0, red);
    } else {
        painter.rect_filled(rect, 0, red);
        cross(8.0, 4.0, white);
        cross(8.0, 2.0, blue);
    }
}

fn size_tile(ui: &mut Ui, texts: &Texts, width: f32, size: u16, is_chosen: bool) -> Response {
    let label = texts.percent(u32::from(size));
    let response = tile(ui, vec2(width, 42.0), &label, is_chosen);
    let font = FontId::proportional(14.0 * f32::from(size) / 100.0);
    let (centre, ink) = (response.rect.center(), palette(ui.visuals()).text);
    ui.painter().text(centre, Align2::CENTER_CENTER, texts.people_letters(), font, ink);
    response.on_hover_text(label)
}

fn view_tile(ui: &mut Ui, texts: &Texts, width: f32, is_simple: bool, is_chosen: bool) -> Response {
    let (label, detail) = if is_simple {
        (texts.people_simple_view(), texts.people_simple_view_detail())
    } else {
        (texts.people_full_view(), texts.people_full_view_detail())
    };
    let response = tile(ui, vec2(width, 56.0), &label, is_chosen);
    let (left, ink) = (response.rect.left_center(), palette(ui.visuals()).text);
    paint_view(ui, Rect::from_center_size(left + vec2(38.0, 0.0), vec2(56.0, 36.0)), is_simple);
    let words = ui.painter().layout(label, theme::bold(14.0), ink, width - 82.0);
    ui.painter().galley(left + vec2(76.0, -words.size().y / 2.0), words, ink);
    response.on_hover_text(detail)
}

/// A small board, alone or with its coordinates and a list beside it.
fn paint_view(ui: &Ui, rect: Rect, is_simple: bool) {
    let (painter, colours) = (ui.painter(), palette(ui.visuals()));
    let board = if is_simple {
        Rect::from_center_size(rect.center(), Vec2::splat(36.0))
    } else {
        Rect::from_min_size(rect.min + vec2(5.0, 0.0), Vec2::splat(30.0))
    };
    let (square, thin) = (board.width() / 3.0, Stroke::new(1.0, colours.weak_text));
    let centre = |column: f32, row: f32| board.min + vec2(column + 0.5, row + 0.5) * square;
    for line in [0.0, 1.0, 2.0, 3.0] {
        painter.vline(board.left() + line * square, board.y_range(), thin);
        painter.hline(board.x_range(), board.top() + line * square, thin);
    }
    let (arm, pen) = (0.26 * square, Stroke::new(1.8, colours.accent));
    for slope in [vec2(arm, arm), vec2(arm, -arm)] {
        painter.line_segment([centre(1.0, 1.0) - slope, centre(1.0, 1.0) + slope], pen);
    }
    painter.circle_stroke(centre(2.0, 0.0), 0.8 * arm, Stroke::new(1.6, colours.warning));
    if !is_simple {
        for index in [0.0, 1.0, 2.0] {
            painter.circle_filled(centre(-0.9, index), 1.3, colours.weak_text);
            painter.circle_filled(centre(index, 2.9), 1.3, colours.weak_text);
        }
        for row in 0..5 {
            let y = board.top() + 2.0 + 7.0 * row as f32;
            painter.hline(board.right() + 6.0..=rect.right(), y, Stroke::new(2.0, thin.color));
        }
    }
}
