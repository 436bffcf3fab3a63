//! The eight animals, with a medal on each that has been beaten, and the farmer. A click starts a game.

use coach::farm::{Character, Mood};
use egui::accesskit::Role;
use egui::*;
use locale::args;
use store::Victory;
use table::GameKind;

use super::games;
use crate::art::animals::{medal, portrait};
use crate::art::svg::Paint;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

const GAP: f32 = 6.0;
const NARROWEST_STEP: f32 = 74.0;
const LARGEST_PORTRAIT: f32 = 84.0;
/// Under the portrait.
const WORDS: f32 = 48.0;
/// In a single row, each animal stands this much higher than the one before.
const RISE: f32 = 4.0;

/// Gives the button of the next opponent.
pub fn show(ui: &mut Ui, scene: &Scene) -> Option<Response> {
    let width = ui.available_width();
    let step_width = |columns: usize| ((width + GAP) / columns as f32 - GAP).floor();
    let steps = Character::all().count();
    let columns = [steps, 5, 3]
        .into_iter()
        .find(|&columns| step_width(columns) >= NARROWEST_STEP)
        .unwrap_or(2);
    let size =
        vec2(step_width(columns), (step_width(columns) - 14.0).min(LARGEST_PORTRAIT) + WORDS);
    let rise = if columns == steps { RISE } else { 0.0 };
    let (rows, whole_rise) = (steps.div_ceil(columns) as f32, (steps - 1) as f32 * rise);
    let (id, area) = ui.allocate_space(vec2(width, rows * (size.y + GAP) - GAP + whole_rise));

    let mut next = None;
    for (index, character) in Character::all().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let mut rect = Rect::from_min_size(area.min + place * (size + Vec2::splat(GAP)), size);
        rect.max.y += whole_rise;
        rect.min.y += whole_rise - index as f32 * rise;
        let is_next = character.animal() == Some(scene.progress().ladder().next_opponent());
        let button = ui.interact(rect, id.with(index), Sense::click());
        step(ui, scene, &button, character, is_next);
        if button.clicked() {
            games::begin_against(scene, character);
        }
        if is_next {
            next = Some(button);
        }
    }
    next
}

fn step(ui: &Ui, scene: &Scene, button: &Response, character: Character, is_next: bool) {
    let (texts, colours, rect) = (scene.texts, palette(ui.visuals()), button.rect);
    let victory = character.animal().and_then(|animal| scene.progress().victory_over(animal));
    let name = match character {
        Character::Animal(animal) => texts.ladder_step(args::LadderStep {
            level: animal.level(),
            name: texts.animal(animal),
            species: texts.species(animal).to_lowercase(),
        }),
        Character::Farmer => texts.farmer_about(),
    };
    let standing = victory.map(|victory| match victory {
        Victory::Alone => texts.ladder_beaten(),
        Victory::WithHelp => texts.ladder_beaten_with_help(),
    });
    let parts = [Some(name), standing.clone(), is_next.then(|| texts.ladder_next())];
    let label = parts.into_iter().flatten().collect::<Vec<_>>().join(". ");
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    let button = button.clone().on_hover_cursor(CursorIcon::PointingHand);
    if let Some(tip) = standing.or((character == Character::Farmer).then_some(label)) {
        button.clone().on_hover_text(tip);
    }

    let card = widgets::card_frame(ui, is_next || button.hovered());
    let card = if is_next { card.fill(colours.accent_wash) } else { card };
    ui.painter().add(card.paint(rect.shrink(1.0)));
    let side = (rect.width() - 14.0).min(LARGEST_PORTRAIT);
    let face =
        Rect::from_center_size(rect.center_top() + vec2(0.0, 7.0 + side / 2.0), Vec2::splat(side));
    portrait(character, if button.hovered() { Mood::Pleased } else { Mood::Calm }).paint(ui, face);
    if let Some(victory) = victory {
        let corner = face.right_bottom() - Vec2::splat(0.14 * side);
        medal(victory).paint(ui, Rect::from_center_size(corner, Vec2::splat(0.5 * side)));
    }
    let level = texts.level_in(GameKind::Five, character.level());
    for (text, font, ink, below) in [
        (texts.character(character), theme::bold(14.0), colours.text, 12.0),
        (level, FontId::proportional(12.0), colours.weak_text, 28.0),
    ] {
        ui.painter().text(
            face.center_bottom() + vec2(0.0, below),
            Align2::CENTER_CENTER,
            text,
            font,
            ink,
        );
    }
}
