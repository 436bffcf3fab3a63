//! What the Swamp board shows: the race, or a page in its place.

use controller::{Event, PlayCommand};
use egui::accesskit::Role;
use egui::{Context, Response, Sense, Ui, WidgetInfo};
use swamp_game::{Game, Spot, View};
use table::{MoveSummary, Table};

use super::camera::Camera;
use super::explore::Explore;
use super::input::Input;
use super::layout::{self, BoardLayout};
use super::practice::Practice;
use super::replay::Replay;
use super::roll::Roll;
use super::sight::Sight;
use super::tray::Tray;
use super::walk::Walk;
use super::{access, backdrop, lesson, race, zoom_buttons};
use crate::action::{CameraMove, SwampPage};
use crate::art::map::Map;
use crate::art::terrain;
use crate::scene::Scene;
use crate::widgets;

#[derive(Default)]
pub struct SwampView {
    input: Input,
    camera: Camera,
    walk: Walk,
    roll: Roll,
    practice: Option<Box<Practice>>,
    replay: Option<Replay>,
    /// The seat and the spot of the latest hop, until the board has followed it.
    landing: Option<(usize, Spot)>,
}

impl SwampView {
    pub fn hear(&mut self, event: &Event) {
        match (event, event.move_summary()) {
            (Event::Started, _) => *self = Self::default(),
            (Event::DiceRolled, _) => self.roll = Roll::Due,
            (_, Some(MoveSummary::Raced(strides))) => {
                let last_hop = strides.last().and_then(|stride| stride.hop);
                self.landing = last_hop.map(|hop| (hop.seat, hop.step.to));
                self.walk.add(strides.iter().filter_map(|stride| stride.hop));
                self.roll = if last_hop.is_none() { Roll::Due } else { Roll::Done };
                // The next key then finds the end of the guide.
                self.input.cursor = None;
                (self.input.picked, self.replay) = (None, None);
            }
            (Event::Hinted(_), _) => self.input.picked = None,
            _ if event.changes_position() => {
                (self.input.picked, self.replay) = (None, None);
                (self.walk, self.roll) = (Walk::default(), Roll::Done);
            }
            _ => {}
        }
    }

    pub fn toggle(&mut self, page: SwampPage, table: &Table) {
        let was_shown = self.page() == Some(page);
        (self.input, self.practice, self.replay) = Default::default();
        self.camera = Camera::default();
        let Some(game) = table.game().race().filter(|_| !was_shown) else { return };
        match page {
            SwampPage::Explore => self.input.explore = Some(Explore::default()),
            SwampPage::Practice => {
                self.practice = Some(Practice::new(game.position().view().rules()).into())
            }
            SwampPage::Replay => self.replay = Some(Replay::new(game)),
        }
    }

    fn page(&self) -> Option<SwampPage> {
        let explore = self.input.explore.as_ref().map(|_| SwampPage::Explore);
        let practice = self.practice.as_ref().map(|_| SwampPage::Practice);
        explore.or(practice).or(self.replay.as_ref().map(|_| SwampPage::Replay))
    }

    pub fn hides_race(&self) -> bool {
        self.page().is_some()
    }

    pub fn move_camera(&mut self, movement: CameraMove) {
        self.camera.make(movement);
    }

    pub fn is_rolling(&mut self, ctx: &Context) -> bool {
        self.roll.progress(ctx).is_some()
    }

    /// What a newcomer should know now, for the side panel.
    pub fn show_tip(&self, ui: &mut Ui, scene: &Scene) {
        if let Some(view) = scene.game().race_view() {
            lesson::show(ui, scene, view);
        }
    }

    /// The controls of the page that is shown in place of the race.
    pub fn show_panel(&mut self, ui: &mut Ui, scene: &Scene, game: &Game) {
        if let Some(explore) = &mut self.input.explore {
            explore.show_panel(ui, scene, game.position().view().board());
        } else if let Some(practice) = &self.practice {
            practice.show_panel(ui, scene);
        } else if let Some(replay) = &mut self.replay {
            replay.show_panel(ui, scene);
        }
    }

    pub fn show_tray_in_panel(&mut self, ui: &mut Ui, scene: &Scene) {
        if layout::is_tray_in_panel(ui) {
            self.show_tray(&ui.ctx().clone(), scene, |tray| tray.show_in_panel(ui, scene));
        }
    }

    /// `show` is given the tray if there is one, and says whether its dice were clicked.
    fn show_tray(&mut self, ctx: &Context, scene: &Scene, show: impl FnOnce(Tray) -> bool) {
        if let Some(practice) = &mut self.practice {
            return practice.show_tray(ctx, scene, show);
        }
        let view = scene.game().race_view().filter(|view| !self.hides_race() && !view.is_over());
        let Some(view) = view.filter(|_| !scene.controller.lacks_dice()) else { return };
        let (awaits_roll, rolling) = (scene.controller.awaits_roll(), self.roll.progress(ctx));
        if show(Tray { view, awaits_roll, rolling, is_game: true }) {
            scene.send(PlayCommand::Roll);
        }
    }

    /// A move that `is_being_typed` needs the hexes' names.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, is_being_typed: bool) {
        let (area, view) = (ui.max_rect(), game.position().view());
        let layout = BoardLayout::of(ui, area);
        let response = ui.interact(area, widgets::board_id(), Sense::click_and_drag());
        let has_banks = self.input.explore.is_none();
        let before = self.camera.map(ui, layout.board, area, has_banks);
        // A child's stray turn of the wheel must not lose the board.
        if !scene.settings().simple_view {
            self.camera.steer(ui, &response, &before);
        }
        self.follow_landing(scene, view, &before);
        let map = self.camera.map(ui, layout.board, area, has_banks);
        if has_banks {
            backdrop::paint(&map, layout.tray);
        }
        if self.practice.is_some() || self.replay.is_some() {
            response
                .widget_info(|| WidgetInfo::labeled(Role::Grid, true, scene.texts.board_name()));
        }
        if let Some(practice) = &mut self.practice {
            practice.show(ui, scene, &response, map).inspect(|&point| self.camera.reveal(point));
        } else if let Some(replay) = &mut self.replay {
            replay.paint(ui, &Sight::new(scene, view, map));
        } else {
            let has_names = scene.settings().shows_swamp_coordinates() || is_being_typed;
            self.show_race(ui, scene, game, &response, map, has_names);
        }
        zoom_buttons::show(ui, scene, area);
        if let Some(rect) = layout.tray {
            self.show_tray(&ui.ctx().clone(), scene, |tray| tray.show(ui, scene, rect));
        }
    }

    /// A frog that has hopped stays in view, and stays picked for as long as it can get further.
    fn follow_landing(&mut self, scene: &Scene, view: View, map: &Map) {
        let Some((seat, spot)) = self.landing.take() else { return };
        self.camera.reveal(map.point_at(map.place_of(view, seat, spot, 1)));
        let goes_on = scene.is_users_turn() && view.best_route(&[spot]).is_some();
        self.input.picked = goes_on.then_some(spot);
    }

    fn show_race(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        game: &Game,
        board: &Response,
        map: Map,
        has_names: bool,
    ) {
        let (view, is_exploring) = (game.position().view(), self.input.explore.is_some());
        self.input.picked = self
            .input
            .picked
            .filter(|&spot| scene.is_users_turn() && view.steps().any(|step| step.from == spot));
        let sight = match is_exploring {
            true => Sight::new(scene, view, map),
            false => Sight::of_game(scene, view, map, self.input.picked),
        };
        let earlier_cursor = self.input.cursor;
        let pointed = self.input.point(ui, board, &sight);
        self.camera.pan(std::mem::take(&mut self.input.pan));
        if let Some(spot) = self.input.cursor.filter(|_| self.input.cursor != earlier_cursor) {
            self.camera.reveal(sight.map.point_at(sight.map.place_of(view, view.seat(), spot, 1)));
        }
        let cursor = self.input.cursor.filter(|_| board.has_focus());
        if let Some(explore) = &self.input.explore {
            explore.paint(&sight);
        } else {
            let is_tumbling = self.is_rolling(ui.ctx()) && scene.settings().animations;
            let walk = self.walk.progress(ui, scene);
            race::paint(
                &sight,
                game,
                pointed.or(cursor),
                walk,
                !is_tumbling && walk.hops.is_empty(),
            );
            if has_names {
                terrain::paint_names(&sight.map, view.board());
            }
        }
        if let Some(spot) = cursor {
            race::paint_cursor(&sight, spot);
        }
        if let Some(spot) = access::describe(ui, board, &sight, self.input.cursor, is_exploring) {
            self.input.choose(spot, &sight);
        }
    }
}
