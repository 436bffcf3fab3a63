//! One card a player: their mark, name and score. The one to move, or the winner, is lit.

use coach::farm::{Character, Mood};
use egui::*;
use swamp_game::{Hop, PIECES, Spot, View};
use table::{Control, Ending, Game};

use super::bubble;
use super::opponent::{Expression, animal_seat};
use crate::art::animals::{paint_medal, portrait};
use crate::art::frogs::SEATS;
use crate::art::seat::paint_seat;
use crate::art::svg::Paint;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets;

/// A card with less room beside its picture has the score under the name.
const NARROW: f32 = 150.0;
/// In a smaller panel the opponent's portrait is small too.
const ROOMY: Vec2 = vec2(260.0, 560.0);
/// In a smaller one still, its words and the buttons need nearly all the room.
const FAIRLY_ROOMY: Vec2 = vec2(225.0, 470.0);
const MARK: f32 = 32.0;

/// `expression` is that of the animal that a person plays against.
pub fn show(ui: &mut Ui, scene: &Scene, expression: Option<Expression>, last_hop: Option<Hop>) {
    let table = scene.table();
    let lit = match table.ending() {
        Some(Ending::Winner(seat)) => Some(seat),
        _ => table.seat_to_act(),
    };
    let mut seats: Vec<_> = (0..table.players().len()).collect();
    // The opponent sits across the table, whoever began.
    seats.sort_by_key(|&seat| Some(seat) != animal_seat(table));
    for seat in seats {
        let shown = expression.filter(|_| Some(seat) == animal_seat(table));
        let reaction = shown
            .map(|shown| shown.reaction.mood)
            .or(last_hop.and_then(|hop| mood_after(hop, seat)));
        card(ui, scene, seat, lit == Some(seat), expression, mood(scene, seat, reaction));
    }
    if table.draws() > 0 {
        widgets::note(ui, scene.texts.score_draws(table.draws()));
    }
}

fn card(
    ui: &mut Ui,
    scene: &Scene,
    seat: usize,
    lit: bool,
    expression: Option<Expression>,
    mood: Mood,
) {
    let character = match scene.table().players()[seat].control {
        Control::Computer(level) => Some(Character::at_level(level)),
        Control::Person | Control::Program(_) => None,
    };
    let is_opponent = animal_seat(scene.table()) == Some(seat);
    let room = vec2(ui.available_width(), ui.ctx().content_rect().height());
    let has_room = |least: Vec2| room.x >= least.x && room.y >= least.y;
    let side = match character {
        Some(_) if is_opponent && has_room(ROOMY) => 96.0,
        Some(_) if is_opponent && has_room(FAIRLY_ROOMY) => 68.0,
        Some(_) => 44.0,
        None if scene.game().race().is_some() => 44.0,
        None => MARK,
    };
    let margin = Margin { left: side as i8 + 17, right: 7, top: 5, bottom: 5 };
    let card = widgets::card_frame(ui, lit).inner_margin(margin).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(side);
        ui.spacing_mut().item_spacing.y = 1.0;
        words(ui, scene, seat);
        if let Some(view) = scene.game().race_view() {
            progress(ui, view, seat);
        }
        if let Some(character) = character.filter(|_| is_opponent && scene.settings().remarks) {
            let saying = expression.and_then(|Expression { reaction, moves }| {
                Some(scene.texts.saying(character, reaction.saying?, moves / 2))
            });
            ui.add_space(5.0);
            bubble::show(ui, scene, &scene.texts.seat(scene.table(), seat), saying);
        }
    });

    let centre = card.response.rect.left_center() + vec2(8.0 + side / 2.0, 0.0);
    let mut place = Rect::from_center_size(centre, Vec2::splat(side));
    if let Some(character) = character {
        portrait(character, mood).paint(ui, place);
        let badge =
            (0.3 * side).max(if scene.game().race().is_some() { 25.0 } else { 20.0 }).round();
        place = Rect::from_min_size(place.max + Vec2::splat(3.0 - badge), Vec2::splat(badge));
        let colours = palette(ui.visuals());
        let edge = Stroke::new(1.0, colours.outline);
        ui.painter().rect(place, 6, colours.card, edge, StrokeKind::Outside);
    }
    paint_seat(ui, place, seat, scene.game().side_of(seat), scene.settings().look);
    let mut finishers = scene.game().race_view().into_iter().flat_map(|view| view.finishers());
    if let Some(place) = finishers.position(|finisher| finisher == seat) {
        let corner = centre - Vec2::splat(side / 2.0 + 5.0);
        paint_medal(ui, Rect::from_min_size(corner, Vec2::splat(26.0)), place);
    }
}

/// How far a seat's frogs have come, so that all can see who leads and who is last.
fn progress(ui: &mut Ui, view: View, seat: usize) {
    let whole_way = |seat| PIECES * view.steps_home(seat, Spot::Bank);
    let longest = (0..view.players().count()).map(whole_way).max().unwrap_or(0);
    let done = longest.saturating_sub(view.steps_left(seat)) as f32 / longest.max(1) as f32;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 7.0));
    let bar = row.with_min_y(row.bottom() - 5.0);
    ui.painter().rect_filled(bar, 3, palette(ui.visuals()).hovered);
    ui.painter().rect_filled(bar.with_max_x(lerp(bar.x_range(), done)), 3, SEATS[seat]);
}

/// What an animal makes of a step in Swamp.
fn mood_after(hop: Hop, seat: usize) -> Option<Mood> {
    if hop.seat == seat {
        (hop.meeting.is_some() || hop.step.to == Spot::Home).then_some(Mood::Pleased)
    } else {
        hop.meeting.filter(|meeting| meeting.seat == seat).map(|_| Mood::Worried)
    }
}

fn mood(scene: &Scene, seat: usize, reaction: Option<Mood>) -> Mood {
    let table = scene.table();
    let is_thinking = (table.seat_to_act() == Some(seat) && !scene.controller.is_paused())
        || scene.controller.is_pondering();
    let is_home = |view: View| view.finishers().any(|finisher| finisher == seat);
    match (table.ending(), reaction.unwrap_or(Mood::Calm)) {
        _ if table.game().race_view().is_some_and(is_home) => Mood::Pleased,
        (Some(Ending::Winner(winner)), _) if winner != seat => Mood::Beaten,
        (Some(_), _) => Mood::Pleased,
        (None, Mood::Calm) if is_thinking => Mood::Thinking,
        (None, mood) => mood,
    }
}

fn words(ui: &mut Ui, scene: &Scene, seat: usize) {
    let (texts, table) = (scene.texts, scene.table());
    let player = &table.players()[seat];
    let mut details = vec![match scene.game() {
        Game::Swamp { game, .. } => texts.swamp_pieces_home(
            game.position().view().pieces(seat).iter().filter(|&&spot| spot == Spot::Home).count(),
        ),
        Game::Five(game) => texts.mark(game.position().side_of(seat), scene.settings().look),
    }];
    let score = texts.score_wins(table.wins(seat));
    let corner = match table.time_control() {
        Some(_) => {
            details.push(score);
            clock(ui, scene, seat)
        }
        None => RichText::new(score).small().weak(),
    };
    let is_you = scene.controller.own_seat() == Some(seat);
    let is_online = scene.controller.online().status().is_some();
    match player.control {
        Control::Computer(level) => details.push(texts.level_in(table.kind(), level)),
        _ if is_you && is_online => details.push(texts.online_you()),
        _ => {}
    }
    let name = Label::new(RichText::new(scene.name_of(seat)).font(theme::bold(14.0))).truncate();
    if ui.available_width() < NARROW {
        ui.add(name);
        ui.label(corner);
    } else {
        let line = vec2(ui.available_width(), 18.0);
        ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
            ui.label(corner);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
        });
    }
    widgets::note(ui, details.join(" · "));
}

fn clock(ui: &Ui, scene: &Scene, seat: usize) -> RichText {
    let (left, colours) = (scene.table().players()[seat].time_left, palette(ui.visuals()));
    let colour = match scene.controller.running_clock() == Some(seat) {
        _ if left.as_secs() < 10 => colours.warning,
        true => colours.accent,
        false => colours.weak_text,
    };
    RichText::new(locale::clock(left)).font(theme::bold(15.0)).color(colour)
}
