//! The map across the farm.

use coach::learn::{Source, Topic};
use controller::ModeCommand;
use egui::*;

use super::canvas::Canvas;
use super::layout::{MapLayout, Site};
use super::reveal::Reveal;
use super::scenery::Scenery;
use super::{ground, stops};
use crate::art::hand;
use crate::scene::Scene;
use crate::widgets::Stopwatch;

/// A map wider than this grows, until it has the largest scale.
const FULL_WIDTH: f32 = 930.0;
const MOST_SCALE: f32 = 1.4;
const MOST_HORIZON: f32 = 224.0;

#[derive(Default)]
pub struct Map {
    laid_out: Option<(MapLayout, Scenery)>,
    /// The pass after the one that showed it last, and the next lesson then.
    shown: Option<(u64, Option<Topic>)>,
    since_arrival: Stopwatch,
    reveal: Reveal,
    /// Whether the next lesson has been scrolled to since the arrival.
    is_in_view: bool,
    wants_keyboard: bool,
}

impl Map {
    /// The path keeps within `width`, and the land covers all of `land`.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, width: f32, land: Rect) {
        // In steps, since each size of a drawing is rendered anew.
        let scale = ((width / FULL_WIDTH * 10.0).floor() / 10.0).clamp(1.0, MOST_SCALE);
        let land_width = land.width() / scale;
        let horizon = (land_width / ground::HILLS_SHAPE).min(MOST_HORIZON);
        let is_resized = self
            .laid_out
            .take_if(|(old, _)| (old.width, old.horizon) != (width / scale, horizon))
            .is_some();
        let next = next_topic(scene);
        let has_arrived = self.note_arrival(ui, next);
        let (layout, scenery) = &*self.laid_out.get_or_insert_with(|| {
            let layout = MapLayout::new(width / scale, horizon);
            let scenery = Scenery::new(&layout);
            (layout, scenery)
        });
        let (_, rect) = ui.allocate_space(vec2(width, layout.height * scale));
        let mut wide = ui.new_child(UiBuilder::new().max_rect(rect));
        wide.set_clip_rect(land);
        let canvas = Canvas { ui: &wide, origin: rect.min, scale };
        let here = next.map_or(Site::Finish, Site::Lesson);
        let Some(here) = layout.stops.iter().find(|stop| stop.site == here) else { return };

        ground::paint_land(&canvas, layout, land_width);
        ground::paint_path(&canvas, &layout.path, here.along);
        scenery.tufts.iter().for_each(|&root| ground::paint_tuft(&canvas, root));
        for &(drawing, rect) in &scenery.drawings {
            if !rect.intersects(stops::room_of_player(here)) {
                canvas.drawing(drawing, rect);
            }
        }
        if has_arrived || is_resized {
            self.reveal.ask();
        }
        let target = canvas.rect(here.room().union(stops::room_of_player(here)));
        self.wants_keyboard |= has_arrived;
        self.is_in_view =
            self.reveal.run(ui, target, Align::Center) || (self.is_in_view && !has_arrived);
        for stop in &layout.stops {
            match stop.site {
                Site::Place(chapter) => stops::show_place(&canvas, scene, stop, chapter),
                Site::Finish => stops::show_finish(&canvas, scene, stop),
                Site::Lesson(topic) => {
                    let is_next = Some(topic) == next;
                    let response = stops::show_lesson(&canvas, scene, stop, topic, is_next);
                    if is_next && self.is_in_view && !scene.is_behind_dialog && self.wants_keyboard
                    {
                        self.wants_keyboard = false;
                        response.request_focus();
                    }
                    let task = scene.progress().first_to_do(topic.tasks());
                    if let Some(task) = task.filter(|_| response.clicked()) {
                        scene.send(ModeCommand::Practise(task.clone().into()));
                    }
                }
            }
        }
        if next.is_some() {
            let seconds = self.since_arrival.seconds(ui, scene, hand::TAPPING_SECONDS);
            stops::paint_next_step(&canvas, scene, here, seconds);
        }
    }

    /// Whether the map has just been opened, or somebody else now stands on it.
    fn note_arrival(&mut self, ui: &Ui, next: Option<Topic>) -> bool {
        let pass = ui.ctx().cumulative_pass_nr();
        let has_arrived = self.shown.replace((pass + 1, next)) != Some((pass, next));
        if has_arrived {
            self.since_arrival = Stopwatch::default();
        }
        has_arrived
    }
}

fn next_topic(scene: &Scene) -> Option<Topic> {
    let Source::Lesson(topic, _) = scene.progress().next_lesson()?.source else { return None };
    Some(topic)
}
