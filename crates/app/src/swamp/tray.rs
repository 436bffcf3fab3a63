//! Under the board: the dice, the round, and the end of the turn.

use std::f32::consts::PI;

use egui::accesskit::Role;
use egui::*;
use swamp_game::{Die, View};

use crate::art::symbols;
use crate::item::Item;
use crate::scene::Scene;
use crate::widgets;

const WIDEST: f32 = 620.0;
/// A narrower tray has no room for words, and smaller dice.
const NARROW: f32 = 370.0;

struct Sizes {
    die: f32,
    margin: f32,
    height: f32,
}

impl Sizes {
    fn for_width(width: f32) -> Self {
        let (die, margin) = if width < NARROW { (24.0, 4.0) } else { (42.0, 8.0) };
        Self { die, margin, height: f32::max(die, 28.0) + 1.5 * margin }
    }
}

/// What the tray takes from `area` at the usual text size.
pub fn usual_height(ui: &Ui, area: Rect) -> f32 {
    let sizes = Sizes::for_width(area.width() * ui.ctx().zoom_factor());
    sizes.height + sizes.margin
}

/// With larger text the tray stands here, so that it takes no room from the board.
pub fn show_in_panel(ui: &mut Ui, scene: &Scene, view: View, rolling: Option<f32>) {
    let width = ui.available_width().min(NARROW - 1.0);
    let sizes = Sizes::for_width(width);
    let (_, area) = ui.allocate_space(vec2(width, sizes.height + sizes.margin));
    show_below(ui, area, scene, view, rolling);
    widgets::note(ui, words(scene, view, rolling));
}

/// Shows the tray at the foot of `area`, and gives the room above it. `rolling` runs from 0 to 1.
pub fn show_below(
    ui: &mut Ui,
    area: Rect,
    scene: &Scene,
    view: View,
    rolling: Option<f32>,
) -> Rect {
    let is_narrow = area.width() < NARROW;
    let Sizes { die, margin, height } = Sizes::for_width(area.width());
    let (above, strip) = area.split_top_bottom_at_y(area.bottom() - height - margin);
    let rect = Rect::from_center_size(
        strip.center() - vec2(0.0, margin / 2.0),
        vec2((strip.width() - 2.0 * margin).min(WIDEST), height),
    );
    widgets::paint_card(ui, rect, false);
    let inside = UiBuilder::new().max_rect(rect.shrink(0.75 * margin));
    let mut ui = ui.new_child(inside.layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = if is_narrow { 2.0 } else { 6.0 };
    ui.spacing_mut().button_padding.x = if is_narrow { 4.0 } else { 11.0 };
    dice(&mut ui, scene, view, die, rolling.filter(|_| scene.settings().animations));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        Item::EndTurn.show(ui, scene, |ui, label| {
            ui.add(Button::new(label).wrap_mode(TextWrapMode::Extend))
        });
        if !is_narrow {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(4.0);
                ui.add(Label::new(RichText::new(words(scene, view, rolling)).size(13.0)).wrap())
            });
        }
    });
    above
}

fn words(scene: &Scene, view: View, rolling: Option<f32>) -> String {
    let has_dice_left = view.dice().left() > 0 && view.winner().is_none();
    if view.start(0).is_none() {
        scene.texts.race_choose_start()
    } else if has_dice_left && rolling.is_none() && view.steps().next().is_none() {
        scene.texts.race_no_step()
    } else {
        scene.texts.swamp_round(view.round())
    }
}

fn dice(ui: &mut Ui, scene: &Scene, view: View, size: f32, rolling: Option<f32>) {
    let dice = view.dice();
    for (index, (&die, state)) in dice.faces().iter().zip(view.die_uses()).enumerate() {
        let used = state == swamp_game::DieUse::Used;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        let name =
            if used { scene.texts.die_used(scene.texts.die(die)) } else { scene.texts.die(die) };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        response.on_hover_text(name);
        // They come to rest one after the other.
        match rolling.map(|part| part / (0.7 + 0.15 * index as f32)).filter(|&part| part < 1.0) {
            Some(part) => paint_tumbling(ui.painter(), rect, index, part),
            None => {
                let mut painter = ui.painter().clone();
                painter.set_opacity(if used { 0.25 } else { 1.0 });
                symbols::paint_die(&painter, rect.shrink(if used { size / 7.0 } else { 0.0 }), die);
            }
        }
    }
}

fn paint_tumbling(painter: &Painter, rect: Rect, index: usize, part: f32) {
    const FACES_SHOWN: f32 = 5.0;
    let left = 1.0 - part;
    let face = Die::FACES[((FACES_SHOWN * left) as usize + 2 * index) % Die::FACES.len()];
    let hop = (3.0 * PI * part).sin().abs() * left * 0.5 * rect.height();
    symbols::paint_die(
        painter,
        rect.translate(vec2(0.0, -hop)).scale_from_center(1.0 - 0.2 * left),
        face,
    );
}
