//! The practice round. A hand shows each click, and a picture each rule. The game is left alone.

use controller::Setting;
use egui::accesskit::{Live, Role};
use egui::*;
use sound::Sound;
use swamp_board::Colour;
use swamp_game::{PracticeRound, RaceRules, RaceTopic, Spot};

use super::roll::Roll;
use super::sight::Sight;
use super::tray::Tray;
use super::walk::{Walk, sound_of};
use super::{pieces, race};
use crate::action::{Action, SwampPage};
use crate::art::frogs::{self, Pose};
use crate::art::map::Map;
use crate::art::svg::{Paint, drawing};
use crate::art::{hand, rule_pictures};
use crate::scene::Scene;
use crate::theme;
use crate::widgets::{self, Stopwatch, Weight, announce};

pub struct Practice {
    round: PracticeRound,
    awaits_roll: bool,
    /// The frog is picked once, to show that it can be.
    has_picked: bool,
    roll: Roll,
    walk: Walk,
    tapping: Stopwatch,
}

impl Practice {
    pub fn new(rules: RaceRules) -> Self {
        let (roll, walk, tapping) = Default::default();
        Self {
            round: PracticeRound::new(rules),
            awaits_roll: true,
            has_picked: false,
            roll,
            walk,
            tapping,
        }
    }

    /// `show` is given the tray, and says whether its dice were clicked.
    pub fn show_tray(&mut self, ctx: &Context, scene: &Scene, show: impl FnOnce(Tray) -> bool) {
        let (view, rolling) = (self.round.view(), self.roll.progress(ctx));
        if show(Tray { view, awaits_roll: self.awaits_roll, rolling, is_game: false }) {
            self.go_on(ctx, scene);
        }
    }

    pub fn show_panel(&self, ui: &mut Ui, scene: &Scene) {
        let texts = scene.texts;
        let close = || scene.send(Action::Swamp(SwampPage::Practice));
        if widgets::header(ui, texts.action_practise(), texts.action_back_to_game()).clicked() {
            close();
        }
        let topic = self.round.next_step().map(|(_, topic)| topic);
        let (_, row) =
            ui.allocate_space(vec2(ui.available_width(), ui.available_width().min(220.0)));
        let picture = Rect::from_center_size(row.center(), Vec2::splat(row.height()));
        match topic {
            Some(_) if self.awaits_roll => {
                drawing!("icons/dice").paint(ui, picture.scale_from_center(0.7))
            }
            Some(topic) => rule_pictures::paint_topic(ui, picture, topic, self.next_colour()),
            None => paint_three_frogs(ui, picture),
        }
        let words = self.words(scene, topic);
        announce(ui, "practice", ui.max_rect(), &words, Live::Polite);
        ui.vertical_centered(|ui| {
            ui.add(Label::new(RichText::new(words).font(theme::bold(20.0))).wrap())
        });
        ui.add_space(10.0);
        if topic.is_none() {
            let button = widgets::big_button(
                ui,
                drawing!("icons/next"),
                &texts.practice_play(),
                Weight::Leading,
            );
            if button.clicked() {
                close();
            }
        }
    }

    fn next_colour(&self) -> Colour {
        let area = self.round.next_step().and_then(|(step, _)| step.to.area());
        area.map_or(Colour::Blue, |area| self.round.view().board().colour(area))
    }

    fn words(&self, scene: &Scene, topic: Option<RaceTopic>) -> String {
        match topic {
            Some(_) if self.awaits_roll => scene.texts.race_roll(),
            Some(topic) => scene.texts.race_topic(topic).0,
            None => scene.texts.practice_done(),
        }
    }

    /// Gives the point of the board that should be in view.
    pub fn show(&mut self, ui: &Ui, scene: &Scene, board: &Response, map: Map) -> Option<Vec2> {
        let has_keyboard = !scene.is_behind_dialog && widgets::hold_keyboard(ui, board);
        let is_key = has_keyboard && ui.input(|input| input.events.iter().any(is_choosing_key));
        let target = self.target().map(|spot| map.place_of(self.round.view(), 0, spot, 0));
        let is_hit = |at| {
            self.awaits_roll
                || (self.target().is_some() && map.spot_at(self.round.view(), at) == self.target())
        };
        let clicked = widgets::clicked_at(board);
        let has_acted =
            is_key || clicked.is_some_and(is_hit) || self.target_button(ui, scene, target, &map);
        if has_acted {
            self.go_on(ui.ctx(), scene);
        } else if clicked.is_some() {
            self.tapping = Stopwatch::default();
        }
        let to_show = self
            .target()
            .filter(|_| has_acted)
            .map(|spot| map.point_at(map.place_of(self.round.view(), 0, spot, 0)));
        self.paint(ui, scene, map);
        to_show
    }

    /// For screen readers. Says whether one has clicked.
    fn target_button(&self, ui: &Ui, scene: &Scene, at: Option<Pos2>, map: &Map) -> bool {
        let Some((at, spot)) = at.zip(self.target()) else { return false };
        let rect = Rect::from_center_size(at, Vec2::splat(0.5 * map.scale));
        let response = ui.interact(rect, Id::unique("practice target"), Sense::CLICK);
        let name = scene.texts.spot(spot, self.round.view().board());
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, &name));
        response.clicked()
    }

    /// The spot to click, once the dice are rolled.
    fn target(&self) -> Option<Spot> {
        let (step, _) = self.round.next_step().filter(|_| !self.awaits_roll)?;
        Some(if self.has_picked { step.to } else { step.from })
    }

    /// Does what the hand points at.
    fn go_on(&mut self, ctx: &Context, scene: &Scene) {
        ctx.request_repaint();
        self.tapping = Stopwatch::default();
        if std::mem::take(&mut self.awaits_roll) {
            self.roll = Roll::Due;
            return scene.send(Action::Sound(Sound::Dice));
        }
        if !std::mem::replace(&mut self.has_picked, true) {
            return;
        }
        let Some(hop) = self.round.advance() else {
            return scene.send(Action::Swamp(SwampPage::Practice));
        };
        self.walk.add([hop]);
        scene.send(Action::Sound(sound_of(hop)));
        self.awaits_roll = !self.round.view().has_stepped();
        if self.round.next_step().is_none() {
            scene.send(Setting::SwampPractised);
            scene.send(Setting::SwampTaught(true));
        }
    }

    fn paint(&mut self, ui: &Ui, scene: &Scene, map: Map) {
        let (view, target) = (self.round.view(), self.target());
        let is_rolling = self.roll.progress(ui.ctx()).is_some() && scene.settings().animations;
        let walk = self.walk.progress(ui, scene);
        let step = self
            .round
            .next_step()
            .filter(|_| target.is_some() && !is_rolling && walk.hops.is_empty());
        let mut sight = Sight::new(scene, view, map);
        if let Some((step, _)) = step.filter(|_| self.has_picked) {
            (sight.picked, sight.guide) = (Some(step.from), vec![step]);
        }
        let lit = sight.guide.iter().flat_map(|step| [step.from, step.to]).filter_map(Spot::area);
        race::paint_ground(&sight, 0, view.all_pieces(), lit.collect());
        if step.is_some() {
            race::paint_offers(&sight);
        }
        pieces::paint(&sight, view.all_pieces(), walk);
        if let Some(spot) = target.filter(|_| step.is_some()) {
            let seconds = self.tapping.seconds(ui, scene, hand::TAPPING_SECONDS);
            let tip = sight.map.place_of(view, 0, spot, 0) + vec2(0.1, 0.0) * sight.map.scale;
            hand::paint_tapping(
                ui,
                tip,
                (0.8 * sight.map.scale).clamp(28.0, 72.0).round(),
                seconds,
            );
        }
    }
}

fn is_choosing_key(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter | Key::Space, pressed: true, repeat: false, .. })
}

fn paint_three_frogs(ui: &Ui, rect: Rect) {
    drawing!("icons/cup")
        .paint(ui, Rect::from_center_size(rect.lerp_inside(vec2(0.5, 0.32)), 0.5 * rect.size()));
    for x in [0.17, 0.5, 0.83] {
        frogs::paint(
            ui.painter(),
            0,
            Pose::Cheering,
            rect.lerp_inside(vec2(x, 0.78)),
            0.34 * rect.width(),
        );
    }
}
