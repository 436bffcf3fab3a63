//! The lessons as a path across the farm, with the puzzles and the badges beside it or at its end.

mod canvas;
mod ground;
mod layout;
mod map;
mod puzzles;
mod reveal;
mod scenery;
mod stops;

use coach::learn::Topic;
use egui::accesskit::Role;
use egui::*;
use locale::args;
use map::Map;
use reveal::Reveal;

use crate::action::Action;
use crate::art::stars;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, badges};

/// From this width the cards stand beside the path.
const WIDE: f32 = 860.0;
const CARD_WIDTH: f32 = 290.0;
const MARGIN: f32 = 10.0;
const SCROLL_BAR: f32 = 8.0;

#[derive(Default)]
pub struct LearnPage {
    map: Map,
    /// For the puzzles, when they lie at the end of the path.
    puzzles: Reveal,
}

impl LearnPage {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        // A track would cut the meadow in two.
        let bar = &mut ui.spacing_mut().scroll;
        (bar.dormant_background_opacity, bar.active_background_opacity) = (0.0, 0.0);
        ui.painter().rect_filled(ui.max_rect(), 0, canvas::colours(ui.visuals()).meadow);
        if !scene.settings().animations {
            ui.style_mut().scroll_animation = style::ScrollAnimation::none();
        }
        if ui.available_width() >= WIDE {
            self.show_wide(ui, scene)
        } else {
            self.show_narrow(ui, scene)
        }
    }

    fn show_wide(&mut self, ui: &mut Ui, scene: &Scene) {
        let land = ui.max_rect();
        let (left, right) =
            land.split_left_right_at_x(land.right() - CARD_WIDTH - MARGIN - SCROLL_BAR);
        ui.scope_builder(UiBuilder::new().max_rect(left), |ui| {
            widgets::scrolling(ui, "map", left.height(), |ui| {
                self.map.show(ui, scene, left.width() - SCROLL_BAR, land)
            });
        });
        ui.scope_builder(UiBuilder::new().max_rect(right.with_min_x(right.left() + 4.0)), |ui| {
            widgets::scrolling(ui, "cards", right.height(), |ui| {
                ui.set_width(CARD_WIDTH + 4.0);
                ui.add_space(MARGIN);
                card(ui, |ui| header(ui, scene, |_| {}));
                cards(ui, scene);
            });
        });
    }

    fn show_narrow(&mut self, ui: &mut Ui, scene: &Scene) {
        let frame =
            Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(6, 4));
        Panel::top("map header").frame(frame).resizable(false).show(ui, |ui| {
            header(ui, scene, |ui| {
                if ui.button(scene.texts.learn_puzzles()).clicked() {
                    self.puzzles.ask();
                }
            });
        });
        let land = ui.available_rect_before_wrap();
        widgets::scrolling(ui, "map", land.height(), |ui| {
            let width = land.width() - SCROLL_BAR;
            self.map.show(ui, scene, width, land);
            let size = vec2((width - 2.0 * MARGIN).min(420.0), 0.0);
            let column =
                Align2::CENTER_TOP.anchor_size(ui.cursor().min + vec2(width / 2.0, 0.0), size);
            let shown = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| cards(ui, scene));
            let is_in_view = self.puzzles.run(ui, shown.response.rect, Align::Min);
            if let Some(first) = shown.inner.filter(|_| is_in_view) {
                first.request_focus();
            }
        });
    }
}

/// The way back, the stars, and whatever `more` adds beside them.
fn header(ui: &mut Ui, scene: &Scene, more: impl FnOnce(&mut Ui)) {
    let texts = scene.texts;
    ui.horizontal(|ui| {
        if widgets::glyph_button(ui, widgets::BACK, texts.action_back_to_game()).clicked() {
            scene.send(Action::Coach(None));
        }
        more(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| star_count(ui, scene));
    });
}

fn star_count(ui: &mut Ui, scene: &Scene) {
    let earned: usize = Topic::all().map(|topic| scene.progress().stars(topic)).sum();
    let all = Topic::all().flat_map(Topic::tasks).count();
    let ink = palette(ui.visuals()).text;
    let number = ui.painter().layout_no_wrap(earned.to_string(), theme::bold(19.0), ink);
    let (rect, response) =
        ui.allocate_exact_size(vec2(number.size().x + 36.0, 28.0), Sense::hover());
    let label = format!(
        "{}: {}",
        scene.texts.learn_lessons(),
        scene.texts.map_stars(args::MapStars { all, earned })
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
    response.on_hover_text(label);
    stars::paint_earned(ui.painter(), rect.left_center() + vec2(14.0, 1.0), 13.0, 0.0);
    ui.painter().galley(rect.left_center() + vec2(32.0, -number.size().y / 2.0), number, ink);
}

/// Gives the puzzles' first button.
fn cards(ui: &mut Ui, scene: &Scene) -> Option<Response> {
    let first = card(ui, |ui| puzzles::show(ui, scene));
    card(ui, |ui| badges::show(ui, scene, scene.progress()));
    first
}

fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shadow =
        Shadow { offset: [0, 2], blur: 6, spread: 0, color: Color32::from_black_alpha(45) };
    let frame = Frame::new().fill(ui.visuals().panel_fill).corner_radius(16).inner_margin(10);
    let shown = frame.shadow(shadow).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    ui.add_space(3.0);
    shown.inner
}
