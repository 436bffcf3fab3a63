//! Beside the board: the dice, a word about them, and the end of the turn.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::*;
use swamp_game::{DICE, View};

use super::layout::NARROW_ROW;
use super::tray_dice;
use crate::art::frogs::{self, Pose};
use crate::art::svg::Paint;
use crate::art::{dice, hand};
use crate::item::Item;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const PADDING: f32 = 7.0;
const PANEL_HEIGHT: f32 = 48.0;

/// A turn as the tray shows it.
pub struct Tray<'a> {
    pub view: View<'a>,
    pub awaits_roll: bool,
    /// From 0 to 1, while the dice are in the air.
    pub rolling: Option<f32>,
    /// False in the practice round, which has no turns to end and its words elsewhere.
    pub is_game: bool,
}

impl Tray<'_> {
    /// Each of these says whether the dice were clicked, to roll them.
    pub fn show_in_panel(&self, ui: &mut Ui, scene: &Scene) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PANEL_HEIGHT));
        let is_clicked = Self { is_game: false, ..*self }.show(ui, scene, rect);
        // The players' cards may be out of sight.
        let frog = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(38.0), rect);
        frogs::frog(self.view.seat(), Pose::Sitting).paint(ui, frog);
        if self.is_game {
            let row = vec2(ui.available_width(), 28.0);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
                self.end_button(ui, scene, false);
                let words = Label::new(self.words(ui, scene)).wrap();
                ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(words));
            });
        }
        is_clicked
    }

    /// As a row or a column, whichever `rect` is.
    pub fn show(&self, ui: &mut Ui, scene: &Scene, rect: Rect) -> bool {
        let is_column = rect.height() > rect.width();
        let has_words = is_column || rect.width() >= NARROW_ROW;
        let inside = rect.shrink(PADDING);
        let (side, onward) =
            if is_column { (70.0, Vec2::DOWN) } else { (inside.height(), Vec2::RIGHT) };
        let first =
            if is_column { inside.center_top() + vec2(0.0, 4.0) } else { inside.left_center() };
        let places: [Rect; DICE] = std::array::from_fn(|index| {
            Rect::from_center_size(
                first + onward * side * (0.5 + 1.12 * index as f32),
                Vec2::splat(side),
            )
        });
        let all = places[0].union(places[DICE - 1]);
        // A click on the card is none on the board beneath it.
        let card = if self.is_game { rect } else { all.expand(PADDING + 2.0) };
        ui.interact(card, Id::unique("tray"), Sense::CLICK);
        widgets::paint_card(ui, card, false);
        let slot = palette(ui.visuals()).control;
        places
            .iter()
            .for_each(|&place| _ = ui.painter().rect_filled(place.shrink(2.0), 0.2 * side, slot));
        let is_clicked = self.awaits_roll && self.roll_button(ui, scene, &places);
        if !self.awaits_roll && self.view.is_under_way() {
            let rolling = self.rolling.filter(|_| scene.settings().animations);
            tray_dice::show(ui, scene, self.view, &places, rolling);
        }
        if self.is_game {
            let (rest, layout) = match is_column {
                true => {
                    (inside.with_min_y(all.bottom() + PADDING), Layout::bottom_up(Align::Center))
                }
                false => {
                    (inside.with_min_x(all.right() + PADDING), Layout::right_to_left(Align::Center))
                }
            };
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rest).layout(layout));
            self.end_button(&mut ui, scene, has_words);
            if has_words {
                let middle =
                    Layout::centered_and_justified(Direction::TopDown).with_cross_justify(false);
                let words = self.words(&ui, scene);
                ui.with_layout(middle, |ui| ui.add(Label::new(words).wrap()));
            }
        }
        is_clicked
    }

    fn roll_button(&self, ui: &Ui, scene: &Scene, places: &[Rect; DICE]) -> bool {
        let count = self.view.dice().faces().len();
        let rect = places[0].union(places[count.saturating_sub(1)]).expand(PADDING - 2.0);
        let response = ui.interact(rect, Id::unique("roll"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, scene.texts.action_roll()));
        ui.painter().rect_filled(rect, 0.25 * places[0].width(), palette(ui.visuals()).accent);
        let lift = vec2(0.0, if response.hovered() { -2.0 } else { 0.0 });
        places[..count]
            .iter()
            .for_each(|place| dice::paint_hidden(ui.painter(), place.translate(lift)));
        let size = 0.75 * places[0].width();
        hand::paint(
            ui.painter(),
            places[count.saturating_sub(1)].center() + vec2(0.25, 0.0) * size,
            size,
            1.0,
        );
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    /// It stands out when no step leads forward.
    fn end_button(&self, ui: &mut Ui, scene: &Scene, is_roomy: bool) {
        let view = self.view;
        ui.spacing_mut().button_padding.x = if is_roomy { 9.0 } else { 4.0 };
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        let is_due =
            Item::EndTurn.is_enabled(scene) && view.best_route(&view.pieces(view.seat())).is_none();
        Item::EndTurn.show(ui, scene, |ui, label| match is_due {
            true => {
                let button = widgets::primary_button(ui, label);
                let painter = ui.ctx().layer_painter(ui.layer_id());
                hand::paint(&painter, button.rect.right_center() + vec2(-14.0, 3.0), 30.0, 1.0);
                button
            }
            false => ui.button(label),
        });
    }

    /// What to do or to know, and under it why a die is missing.
    fn words(&self, ui: &Ui, scene: &Scene) -> LayoutJob {
        let (texts, view, colours) = (scene.texts, self.view, palette(ui.visuals()));
        let is_seen = view.is_under_way() && self.rolling.is_none() && !self.awaits_roll;
        let remark = is_seen.then(|| texts.dice_remark(view)).flatten();
        let lacks_die = remark.is_none() && view.is_under_way() && view.dice().faces().len() < DICE;
        let headline = match remark {
            Some(remark) => remark,
            None if view.start(0).is_none() => texts.race_choose_start(),
            None if self.awaits_roll => texts.race_roll(),
            None => texts.swamp_round(view.round()),
        };
        let mut job = LayoutJob::default();
        job.append(&headline, 0.0, TextFormat::simple(theme::bold(14.0), colours.text));
        if lacks_die {
            let small = TextFormat::simple(FontId::proportional(12.0), colours.weak_text);
            job.append(&format!("\n{}", texts.race_one_die_fewer()), 0.0, small);
        }
        job
    }
}
