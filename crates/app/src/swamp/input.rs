//! The pointer and the keyboard on the board.

use controller::PlayCommand;
use egui::{Event, Key, Pos2, Response, Ui, Vec2};
use swamp_board::{Area, Place};
use swamp_game::{Move, RaceRefusal, Spot, Step};

use super::explore::Explore;
use super::sight::Sight;
use crate::action::Action;
use crate::item::Item;
use crate::widgets;

/// What the user has picked and points at.
#[derive(Default)]
pub struct Input {
    pub picked: Option<Spot>,
    /// The keyboard's spot, once the keyboard has been used.
    pub cursor: Option<Spot>,
    pub explore: Option<Explore>,
    /// How far the keys have asked to move the board, in hex sides.
    pub pan: Vec2,
}

impl Input {
    /// Chooses by click or key, and gives the spot under the pointer.
    pub fn point(&mut self, ui: &Ui, board: &Response, sight: &Sight) -> Option<Spot> {
        if !sight.scene.is_behind_dialog && widgets::hold_keyboard(ui, board) {
            for event in ui.input(|input| input.events.clone()) {
                if let Event::Key { key, pressed: true, repeat, modifiers, .. } = event {
                    match direction_of(key).filter(|_| modifiers.shift) {
                        Some(direction) => self.pan += direction,
                        None => self.press(key, repeat, sight),
                    }
                    ui.ctx().request_repaint();
                }
            }
        }
        if let Some(at) = widgets::clicked_at(board) {
            self.cursor = None;
            match sight.map.spot_at(sight.view, at) {
                Some(spot) => self.choose(spot, sight),
                None if self.is_roll_due(sight) => sight.scene.send(PlayCommand::Roll),
                None => self.picked = None,
            }
        }
        board
            .hover_pos()
            .filter(|_| self.cursor.is_none() || ui.input(|input| input.pointer.is_moving()))
            .and_then(|at| sight.map.spot_at(sight.view, at))
    }

    pub fn choose(&mut self, spot: Spot, sight: &Sight) {
        let (view, scene) = (sight.view, sight.scene);
        let walk = |steps: &[Step]| {
            scene.send(PlayCommand::Race(steps.iter().copied().map(Move::Step).collect()))
        };
        sight.map.painter.ctx().request_repaint();
        if let Some(explore) = &mut self.explore {
            if let Some(area) = spot.area() {
                explore.choose(area);
            }
        } else if !scene.is_users_turn() {
            // The controller says why not.
            walk(&[]);
        } else if scene.controller.awaits_roll() {
            scene.send(PlayCommand::Roll);
        } else if sight.is_choosing_start() {
            let start = sight
                .start_at(spot)
                .map(|start| PlayCommand::Race(vec![Move::Start(start)]).into());
            scene.send(start.unwrap_or_else(|| Action::Warn(scene.texts.race_not_on_rim())));
        } else if let Some(steps) = sight.routes.get(&spot) {
            walk(steps);
        } else if view.dice().left() == 0 && view.steps().next().is_none() {
            scene.send(Action::Warn(scene.texts.race_dice_used()));
        } else if spot != Spot::Home && view.pieces(view.seat()).contains(&spot) {
            self.picked = Some(spot).filter(|_| self.picked != Some(spot));
            if view.routes(spot).is_empty() {
                scene.send(Action::Warn(scene.texts.race_frog_stuck()));
            }
        } else if let Some(from) = self.picked {
            match view.after(Step { from, to: spot }) {
                Err(RaceRefusal::NotTouching | RaceRefusal::NotOnStart) => {
                    scene.send(Action::Warn(scene.texts.race_out_of_reach()))
                }
                _ => walk(&[Step { from, to: spot }]),
            }
        } else {
            scene.send(Action::Warn(scene.texts.race_nobody_reaches()));
        }
    }

    fn press(&mut self, key: Key, repeat: bool, sight: &Sight) {
        let (view, exploring) = (sight.view, self.explore.is_some());
        let direction = match (key, direction_of(key)) {
            (_, Some(direction)) => direction,
            (Key::Enter | Key::Space, _) if !repeat && self.is_roll_due(sight) => {
                self.cursor = None;
                return sight.scene.send(PlayCommand::Roll);
            }
            (Key::Enter | Key::Space, _) if !repeat && self.is_end_due(sight) => {
                return sight.scene.send(Item::EndTurn.action(sight.scene));
            }
            (Key::Enter | Key::Space, _) if !repeat => Vec2::ZERO,
            (Key::PageDown | Key::PageUp, _) if sight.is_choosing => {
                return self.pick_next(sight, key == Key::PageUp);
            }
            (Key::Escape, _) => return self.picked = None,
            _ => return,
        };
        let spots = spots(sight, exploring);
        let place = |spot| sight.map.place_of(view, view.seat(), spot, 1);
        self.cursor =
            match self.cursor.and_then(|cursor| spots.iter().position(|&spot| spot == cursor)) {
                // The first key only shows where the cursor is.
                None => sight
                    .guide
                    .last()
                    .map(|step| step.to)
                    .into_iter()
                    .chain(self.picked)
                    .chain(movable(sight))
                    .find(|spot| spots.contains(spot))
                    .or(spots.first().copied()),
                Some(index) if direction == Vec2::ZERO => return self.choose(spots[index], sight),
                Some(index) if sight.is_choosing_start() && !exploring => {
                    let clockwise = direction.x + direction.y > 0.0;
                    Some(spots[(index + if clockwise { 1 } else { spots.len() - 1 }) % spots.len()])
                }
                Some(index) => nearest(
                    place(spots[index]),
                    direction,
                    spots.iter().map(|&spot| (spot, place(spot))),
                )
                .or(self.cursor),
            };
    }

    fn is_roll_due(&self, sight: &Sight) -> bool {
        self.explore.is_none() && sight.scene.controller.awaits_roll()
    }

    /// Whether no step leads forward, and the user is not choosing one anyway.
    fn is_end_due(&self, sight: &Sight) -> bool {
        let is_idle = self.cursor.is_none() && self.picked.is_none();
        is_idle
            && sight.is_choosing
            && sight.guide.is_empty()
            && Item::EndTurn.is_enabled(sight.scene)
    }

    fn pick_next(&mut self, sight: &Sight, backwards: bool) {
        let mut pieces = movable(sight);
        if backwards {
            pieces.reverse();
        }
        self.picked = pieces
            .iter()
            .skip_while(|&&spot| Some(spot) != self.picked)
            .nth(1)
            .or(pieces.first())
            .copied();
        self.cursor = self.picked.or(self.cursor);
    }
}

fn direction_of(key: Key) -> Option<Vec2> {
    match key {
        Key::ArrowUp => Some(Vec2::UP),
        Key::ArrowDown => Some(Vec2::DOWN),
        Key::ArrowLeft => Some(Vec2::LEFT),
        Key::ArrowRight => Some(Vec2::RIGHT),
        _ => None,
    }
}

fn movable(sight: &Sight) -> Vec<Spot> {
    let steps = sight.view.steps().filter(|_| sight.is_choosing);
    let mut spots: Vec<_> = steps.map(|step| step.from).collect();
    spots.dedup();
    spots
}

/// What there is to choose: while the start is open, one area of each rim hex.
pub fn spots(sight: &Sight, exploring: bool) -> Vec<Spot> {
    if sight.is_choosing_start() && !exploring {
        return Place::RIM
            .into_iter()
            .filter_map(|place| sight.view.board().hex(place).edge_areas().iter().next())
            .map(Spot::Area)
            .collect();
    }
    Area::all()
        .map(Spot::Area)
        .chain([Spot::Bank, Spot::Home].into_iter().filter(|_| !exploring))
        .collect()
}

/// The nearest of `others` within the quarter turn round a direction. Measured so, four directions
/// lead everywhere.
fn nearest<T>(from: Pos2, direction: Vec2, others: impl Iterator<Item = (T, Pos2)>) -> Option<T> {
    let lies_ahead =
        |way: Vec2| way != Vec2::ZERO && way.dot(direction) >= way.dot(direction.rot90()).abs();
    let ahead = others.filter(|(_, at)| lies_ahead(*at - from));
    ahead.min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from))).map(|(other, _)| other)
}

#[test]
fn the_arrow_keys_reach_every_area() {
    for number in 0..100 {
        let board = swamp_board::Board::numbered(number);
        let places: Vec<_> = Area::all()
            .map(|area| Pos2::from(swamp_board::geometry::middle(&board, area)))
            .collect();
        let (mut reached, mut next) = (vec![0], 0);
        while let Some(&from) = reached.get(next) {
            for direction in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                let to = nearest(places[from], direction, places.iter().copied().enumerate());
                reached.extend(to.filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        assert_eq!(reached.len(), Area::COUNT, "board {number}");
    }
}
