//! One picture for each of Swamp's rules.

use std::f32::consts::PI;

use egui::*;
use swamp_board::{Areas, Board, Colour, Players, Start};
use swamp_game::{Die, RaceTopic};

use super::frogs::{self, Pose, SEATS};
use super::map::Map;
use super::shapes::OUTLINE;
use super::svg::{Paint, drawing};
use super::terrain;
use super::{arrows, dice, shores};
use crate::theme::palette;

/// A frog's way across the board.
pub fn paint_course(ui: &Ui, rect: Rect) {
    let Some(start) = Start::all().nth(6) else { return };
    let map = Map::new(ui, rect, true);
    shores::paint_start(&map, start, 0);
    shores::paint_goal(&map, start, 0);
    shores::paint_pads(&map, start, Players::Three, 0);
    terrain::paint(&map, &Board::numbered(7), Areas::default());
    let [bank, home] = [false, true].map(|home| map.pad(start, Players::Three, home)[1]);
    arrows::paint_path(&map, &[bank, bank.lerp(home, 0.92)], SEATS[0], 0.45);
    frogs::paint(ui.painter(), 0, Pose::Sitting, bank.lerp(home, 0.1), 2.6 * map.scale);
}

/// `rect` is square. A step that takes dice goes `onto` this colour.
pub fn paint_topic(ui: &Ui, rect: Rect, topic: RaceTopic, onto: Colour) {
    let others: Vec<_> =
        Colour::ALL.into_iter().filter(|&colour| colour != onto).map(Die::Colour).collect();
    let picture = Picture { ui, rect };
    match topic {
        RaceTopic::Colour => picture.step_with(&[Die::Colour(onto)], onto),
        RaceTopic::Star => picture.step_with(&[Die::Wild], onto),
        RaceTopic::Pair => picture.step_with(&others[..2], onto),
        RaceTopic::Swap => picture.swap(),
        RaceTopic::Leap => picture.leap(),
        RaceTopic::Home => picture.home(),
        RaceTopic::CatchUp => picture.catch_up(),
    }
}

/// Places and sizes are fractions of the picture's side.
struct Picture<'a> {
    ui: &'a Ui,
    rect: Rect,
}

/// The height of the row of areas.
const GROUND: f32 = 0.8;

impl Picture<'_> {
    fn step_with(&self, faces: &[Die], onto: Colour) {
        self.area(0.33, if onto == Colour::Green { Colour::Yellow } else { Colour::Green });
        self.area(0.67, onto);
        self.frog(0, Pose::Sitting, 0.33, GROUND);
        self.arc(0.35, 0.66, 0.6, 0.12);
        for (index, &die) in faces.iter().enumerate() {
            let x = 0.5 + 0.31 * (index as f32 - (faces.len() - 1) as f32 / 2.0);
            dice::paint_die(self.ui.painter(), self.square(x, 0.24, 0.28), die);
        }
    }

    fn swap(&self) {
        for (seat, x, colour) in [(0, 0.33, Colour::Yellow), (1, 0.67, Colour::Green)] {
            self.area_at(x, 0.5, colour);
            self.frog(seat, if seat == 0 { Pose::Sitting } else { Pose::Surprised }, x, 0.5);
        }
        self.arc(0.33, 0.67, 0.29, 0.14);
        self.arc(0.67, 0.33, 0.71, -0.14);
    }

    fn leap(&self) {
        for (x, colour) in [(0.165, Colour::Yellow), (0.5, Colour::Green), (0.835, Colour::Blue)] {
            self.area(x, colour);
        }
        self.frog(1, Pose::Surprised, 0.5, GROUND);
        self.arc(0.15, 0.85, 0.62, 0.36);
        self.frog(0, Pose::Hopping, 0.5, 0.26);
    }

    fn home(&self) {
        self.area(0.2, Colour::Blue);
        for (picture, x, y) in
            [(drawing!("swamp/lily-pad"), 0.7, GROUND), (drawing!("swamp/flag"), 0.83, 0.4)]
        {
            let place = self.square(x, y, 0.34);
            frogs::in_colour_of(0, picture).paint_scaled(self.ui.painter(), place, Color32::WHITE);
        }
        self.frog(0, Pose::Cheering, 0.7, GROUND - 0.03);
        self.arc(0.2, 0.6, 0.6, 0.14);
        for (colour, place) in Colour::ALL.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
            dice::paint_die(
                self.ui.painter(),
                self.square(0.5 + 0.19 * place, 0.11, 0.17),
                Die::Colour(colour),
            );
        }
    }

    fn catch_up(&self) {
        for (x, colour) in [(0.165, Colour::Green), (0.5, Colour::White), (0.835, Colour::Blue)] {
            self.area(x, colour);
        }
        self.frog(0, Pose::Cheering, 0.165, GROUND);
        self.frog(1, Pose::Sitting, 0.835, GROUND);
        let flag = drawing!("swamp/flag");
        frogs::in_colour_of(1, flag).paint_scaled(
            self.ui.painter(),
            self.square(0.88, 0.47, 0.24),
            Color32::WHITE,
        );
        dice::paint_die(self.ui.painter(), self.square(0.2, 0.36, 0.36), Die::Wild);
    }

    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.rect.lerp_inside(vec2(x, y))
    }

    fn square(&self, x: f32, y: f32, side: f32) -> Rect {
        Rect::from_center_size(self.at(x, y), side * self.rect.size())
    }

    fn area(&self, x: f32, colour: Colour) {
        self.area_at(x, GROUND, colour);
    }

    fn area_at(&self, x: f32, y: f32, colour: Colour) {
        let (painter, area) = (self.ui.painter(), self.square(x, y, 0.335));
        let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
        terrain::paint_ground(
            painter,
            colour,
            &corners,
            area.center(),
            1.3 * area.width(),
            Color32::WHITE,
        );
        painter.rect_stroke(area, 0, Stroke::new(1.5, OUTLINE), StrokeKind::Middle);
    }

    fn frog(&self, seat: usize, pose: Pose, x: f32, y: f32) {
        frogs::paint(self.ui.painter(), seat, pose, self.at(x, y), 0.33 * self.rect.width());
    }

    /// An arrow from `from` to `to` at the height `y`, which rises by `height` on its way.
    fn arc(&self, from: f32, to: f32, y: f32, height: f32) {
        let point = |part: f32| self.at(lerp(from..=to, part), y - height * (PI * part).sin());
        let stroke = Stroke::new(0.02 * self.rect.width(), palette(self.ui.visuals()).text);
        self.ui.painter().line((0..=20).map(|step| point(step as f32 / 20.0)).collect(), stroke);
        let (end, back) =
            (point(1.0), (point(0.9) - point(1.0)).normalized() * 0.05 * self.rect.width());
        self.ui
            .painter()
            .line(vec![end + back + back.rot90(), end, end + back - back.rot90()], stroke);
    }
}
