//! After the race: each player's frogs go their ways again, and then comes the turn that gained the most.

use std::f32::consts::PI;

use egui::accesskit::Live;
use egui::*;
use locale::args;
use swamp_board::Players;
use swamp_game::{Game, PIECES, Recap, RecappedTurn, Spot, Step};

use super::pieces::{self, HOP_HEIGHT, PlacedFrog};
use super::sight::Sight;
use super::walk::WalkProgress;
use super::{race, ways};
use crate::action::{Action, SwampPage};
use crate::art::arrows;
use crate::art::frogs::{Pose, SEATS, frog};
use crate::art::shapes::GOLD;
use crate::art::svg::drawing;
use crate::scene::Scene;
use crate::theme;
use crate::widgets::{self, Stopwatch, Weight, announce};

/// In seconds: a player's ways, a hop of the best turn, and the rest before and after each part.
const WAYS: f32 = 3.2;
const SLOW_HOP: f32 = 0.7;
const REST: f32 = 0.7;

pub struct Replay {
    recap: Recap,
    part: Part,
    /// Whether the next part follows by itself. It does until the user picks one.
    runs_on: bool,
    stopwatch: Stopwatch,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    WaysOf(usize),
    BestTurn,
}

impl Replay {
    pub fn new(game: &Game) -> Self {
        Self {
            recap: Recap::of(game),
            part: Part::WaysOf(0),
            runs_on: true,
            stopwatch: Stopwatch::default(),
        }
    }

    pub fn show_panel(&mut self, ui: &mut Ui, scene: &Scene) {
        let (texts, table) = (scene.texts, scene.table());
        ui.heading(texts.action_replay());
        let ways = (0..table.players().len())
            .map(|seat| (Part::WaysOf(seat), frog(seat, Pose::Sitting), scene.name_of(seat)));
        for (part, picture, name) in
            ways.chain([(Part::BestTurn, drawing!("icons/cup"), texts.replay_best_turn())])
        {
            let weight = if part == self.part { Weight::Leading } else { Weight::Plain };
            if widgets::big_button(ui, picture, &name, weight).clicked() {
                self.runs_on = false;
                self.begin(ui, part);
            }
        }
        let words = self.words(scene);
        announce(ui, "replay", ui.max_rect(), &words, Live::Polite);
        widgets::callout(ui, |ui| {
            ui.add(Label::new(RichText::new(words).font(theme::bold(15.0))).wrap())
        });
        ui.add_space(6.0);
        if widgets::big_button(
            ui,
            drawing!("icons/undo"),
            &texts.action_back_to_game(),
            Weight::Plain,
        )
        .clicked()
        {
            scene.send(Action::Swamp(SwampPage::Replay));
        }
    }

    fn words(&self, scene: &Scene) -> String {
        let name = |seat| scene.name_of(seat);
        match (self.part, self.recap.best_turn()) {
            (Part::WaysOf(seat), _) => {
                let turns = self.recap.turns().iter().filter(|turn| turn.seat == seat);
                let hops = || turns.clone().flat_map(|turn| &turn.hops);
                scene.texts.replay_ways(args::ReplayWays {
                    hops: hops().count(),
                    meetings: hops().filter(|hop| hop.meeting.is_some()).count(),
                    name: name(seat),
                })
            }
            (Part::BestTurn, Some(turn)) => scene.texts.replay_gain(args::ReplayGain {
                gain: turn.gain.unsigned_abs(),
                name: name(turn.seat),
                round: turn.round,
            }),
            (Part::BestTurn, None) => String::new(),
        }
    }

    fn begin(&mut self, ui: &Ui, part: Part) {
        (self.part, self.stopwatch) = (part, Stopwatch::default());
        ui.ctx().request_repaint();
    }

    pub fn paint(&mut self, ui: &Ui, sight: &Sight) {
        let scene = sight.scene;
        match (self.part, self.recap.best_turn()) {
            (Part::WaysOf(seat), _) => {
                let seconds = self.stopwatch.seconds(ui, scene, WAYS + 2.0 * REST);
                let fraction = ((seconds - REST / 2.0) / WAYS).clamp(0.0, 1.0);
                paint_ways(sight, seat, &self.recap.ways(seat), fraction);
                if seconds.is_infinite() && self.runs_on && scene.settings().animations {
                    let is_last = seat + 1 == sight.view.players().count();
                    self.begin(ui, if is_last { Part::BestTurn } else { Part::WaysOf(seat + 1) });
                }
            }
            (Part::BestTurn, Some(turn)) => {
                let seconds =
                    self.stopwatch.seconds(ui, scene, REST + SLOW_HOP * turn.hops.len() as f32);
                paint_turn(sight, turn, ((seconds - REST) / SLOW_HOP).max(0.0));
            }
            (Part::BestTurn, None) => {}
        }
    }
}

/// The three frogs have come a `fraction` of their ways, and each has left a line of its own.
fn paint_ways(sight: &Sight, seat: usize, ways: &[Vec<Spot>; PIECES], fraction: f32) {
    let (view, map) = (sight.view, &sight.map);
    let visited = ways.iter().flatten().filter_map(|spot| spot.area()).collect();
    race::paint_ground(sight, seat, [[Spot::Bank; PIECES]; Players::MOST], visited);
    let colours = [SEATS[seat], GOLD, Color32::from_gray(30)];
    let mut placed = Vec::new();
    for (piece, way) in ways.iter().enumerate() {
        let hops = fraction * (way.len() - 1) as f32;
        let (done, part) = (hops as usize, hops.fract());
        let steps: Vec<_> =
            way[..=done].windows(2).map(|ends| Step { from: ends[0], to: ends[1] }).collect();
        let aside = (piece as f32 - 1.0) * vec2(0.09, 0.06) * map.scale;
        let line: Vec<_> = sight
            .map
            .points_along(sight.view, seat, piece, &steps)
            .into_iter()
            .map(|at| at + aside)
            .collect();
        arrows::paint_path(map, &line, colours[piece], 0.06);
        let [from, to] = [done, (done + 1).min(way.len() - 1)]
            .map(|index| map.place_of(view, seat, way[index], piece));
        let pose = match way[done] {
            _ if part > 0.0 => Pose::Hopping,
            Spot::Home => Pose::Cheering,
            Spot::Bank | Spot::Area(_) => Pose::Sitting,
        };
        placed.push(PlacedFrog {
            seat,
            pose,
            at: from.lerp(to, part),
            height: HOP_HEIGHT * (PI * part).sin(),
        });
    }
    pieces::paint_placed(map, placed);
}

/// The turn after so many of its `hops`, which need not be a whole number.
fn paint_turn(sight: &Sight, turn: &RecappedTurn, hops: f32) {
    let (made, left) = turn.hops.split_at((hops as usize).min(turn.hops.len()));
    let mut after = turn.pieces;
    turn.hops.iter().for_each(|hop| hop.make(&mut after));
    let spots = turn.hops.iter().flat_map(|hop| [hop.step.from, hop.step.to]);
    race::paint_ground(sight, turn.seat, turn.pieces, spots.filter_map(Spot::area).collect());
    ways::paint_arrows(sight, made, SEATS[turn.seat], 0.08);
    let walk = if left.is_empty() || hops == 0.0 {
        None
    } else {
        Some(WalkProgress { hops: left, fraction: hops.fract() })
    };
    pieces::paint(sight, if hops == 0.0 { turn.pieces } else { after }, walk.unwrap_or_default());
}
