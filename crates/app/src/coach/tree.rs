//! The record as a tree that grows downwards, with variations to the right.

use bondesjakk_core::{Game, Mark, Move, NodeId, Record, cell_name};
use controller::{Command, Study};
use egui::accesskit::Role;
use egui::*;

use crate::art::sprites;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;

const ROW: f32 = 26.0;
const GUTTER: f32 = 26.0;

#[derive(Debug, Clone, Copy)]
struct Knot {
    id: NodeId,
    ply: usize,
    lane: usize,
    parent_lane: usize,
}

#[derive(Default)]
pub struct Tree {
    /// By ply.
    knots: Vec<Knot>,
    revision: Option<u64>,
    offset: Vec2,
}

/// Each line takes the first lane that is free from its fork to its end. Later forks go first, so
/// that no lines cross.
fn lay_out(record: &Record<Move>) -> Vec<Knot> {
    let (mut knots, mut free_lane) = (Vec::new(), Vec::<usize>::new());
    let mut open = vec![(NodeId::START, 0usize, 0)];
    while let Some((first, first_ply, parent_lane)) = open.pop() {
        let line: Vec<_> = [first].into_iter().chain(record.continuation(first)).collect();
        free_lane.resize(free_lane.len().max(first_ply + line.len()), 0);
        let rows = &mut free_lane[first_ply..first_ply + line.len()];
        let lane = rows.iter().copied().max().unwrap_or(0);
        rows.fill(lane + 1);
        for (id, ply) in line.into_iter().zip(first_ply..) {
            knots.push(Knot {
                id,
                ply,
                lane,
                parent_lane: if id == first { parent_lane } else { lane },
            });
            let variations: Vec<_> = record.children(id).skip(1).collect();
            open.extend(variations.into_iter().rev().map(|variation| (variation, ply + 1, lane)));
        }
    }
    knots.sort_by_key(|knot| knot.ply);
    knots
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, height: f32, follow: bool) {
        if self.revision.replace(scene.controller.revision()) != self.revision {
            self.knots = lay_out(game.record());
        }
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Tree, true, scene.texts.analysis_variations())
        });
        widgets::paint_card(ui, rect, false);
        let size = game.position().setup().size();
        let cell = vec2(38.0 + 7.0 * cell_name(size.region().max, size).len().min(13) as f32, ROW);
        let corner =
            |lane: usize, ply: usize| pos2(GUTTER + lane as f32 * cell.x, ply as f32 * ROW);
        let whole = self.knots.iter().fold(Vec2::ZERO, |whole, knot| {
            whole.max(corner(knot.lane + 1, knot.ply + 1).to_vec2())
        });
        let (inner, mut area) = (
            rect.shrink(5.0),
            ScrollArea::both().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0),
        );
        if let Some(knot) = self.knots.iter().find(|knot| follow && knot.id == game.current()) {
            let at = corner(knot.lane, knot.ply).to_vec2();
            area = area.scroll_offset(
                self.offset
                    .min(at - vec2(GUTTER, 0.0))
                    .max(at + cell - inner.size())
                    .max(Vec2::ZERO),
            );
        }
        let shown =
            area.show_viewport(&mut ui.new_child(UiBuilder::new().max_rect(inner)), |ui, view| {
                let origin = ui.allocate_space(whole).1.min.to_vec2();
                let place = |lane, ply| Rect::from_min_size(corner(lane, ply) + origin, cell);
                let [first, end] = [view.top(), view.bottom() + 2.0 * ROW]
                    .map(|y| self.knots.partition_point(|knot| (knot.ply + 1) as f32 * ROW <= y));
                let visible = || {
                    self.knots[first..end]
                        .iter()
                        .filter(|knot| corner(knot.parent_lane, 0).x < view.right())
                };
                visible().filter(|knot| knot.ply > 0).for_each(|knot| {
                    link(ui, place(knot.parent_lane, knot.ply - 1), place(knot.lane, knot.ply))
                });
                for knot in visible().filter(|knot| ui.is_rect_visible(place(knot.lane, knot.ply)))
                {
                    show_knot(ui, scene, game, knot, place(knot.lane, knot.ply));
                    let number = pos2(origin.x + GUTTER - 4.0, place(0, knot.ply).center().y);
                    if knot.ply > 0
                        && visible()
                            .find(|other| other.ply == knot.ply)
                            .is_some_and(|other| other.id == knot.id)
                    {
                        ui.painter().text(
                            number,
                            Align2::RIGHT_CENTER,
                            knot.ply,
                            FontId::proportional(11.0),
                            palette(ui.visuals()).weak_text,
                        );
                    }
                }
            });
        self.offset = shown.state.clamped_offset();
    }
}

fn mark_centre(rect: Rect) -> Pos2 {
    rect.left_center() + vec2(13.0, 0.0)
}

fn link(ui: &Ui, parent: Rect, child: Rect) {
    let (from, to) = (mark_centre(parent), mark_centre(child));
    let points = [
        from + vec2(0.0, 9.0),
        pos2(from.x, child.top()),
        pos2(to.x, child.top()),
        to - vec2(0.0, 9.0),
    ];
    points.windows(2).for_each(|pair| {
        _ = ui
            .painter()
            .line_segment([pair[0], pair[1]], Stroke::new(1.2, palette(ui.visuals()).weak_text))
    });
}

fn show_knot(ui: &Ui, scene: &Scene, game: &Game, knot: &Knot, rect: Rect) {
    let (colours, is_current, played) =
        (palette(ui.visuals()), knot.id == game.current(), game.record().played(knot.id));
    let text = played
        .map(|played| widgets::move_list::move_text(played, game, scene.texts))
        .unwrap_or_default();
    let response = ui.interact(rect, Id::unique(("knot", knot.id)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::TreeItem,
            true,
            is_current,
            scene.texts.panel_move(knot.ply, &text),
        )
    });
    if is_current || response.hovered() {
        ui.painter().rect_filled(
            rect.shrink2(vec2(0.0, 2.0)),
            5,
            if is_current { colours.accent_wash } else { colours.control },
        );
    }
    if played.and_then(Move::cell).is_some() {
        let placed =
            game.ply() - usize::from(game.last_move().is_some_and(|last| last.cell().is_none()));
        let mark = Mark::ALL[(game.position().to_move().index() + placed + knot.ply + 1) % 2];
        sprites::paint_mark(
            ui,
            Rect::from_center_size(mark_centre(rect), Vec2::splat(19.0)),
            mark,
            scene.settings().look,
        );
    } else {
        ui.painter().circle_filled(mark_centre(rect), 4.0, colours.weak_text);
    }
    let starred = if game.record().comment(knot.id).is_some() { text + "*" } else { text };
    ui.painter().text(
        rect.left_center() + vec2(26.0, 0.0),
        Align2::LEFT_CENTER,
        starred,
        FontId::proportional(13.0),
        colours.text,
    );
    if response.clicked() {
        scene.send(Command::Study(Study::GoTo(knot.id)));
    }
}

#[test]
fn no_two_moves_share_a_place_and_a_variation_lies_right_of_its_parent() {
    use rand::{RngExt, SeedableRng};
    let (mut rng, mut record, mut ids) =
        (rand::rngs::ChaCha8Rng::seed_from_u64(1), Record::default(), vec![NodeId::START]);
    for _ in 0..300 {
        ids.push(
            record.append(ids[rng.random_range(0..ids.len())], Move::Resign(Mark::X)).unwrap(),
        );
    }
    let knots = lay_out(&record);
    assert_eq!(
        knots
            .iter()
            .map(|knot| (knot.lane, knot.ply))
            .collect::<std::collections::HashSet<_>>()
            .len(),
        ids.len()
    );
    assert!(knots.iter().all(|knot| knot.lane >= knot.parent_lane));
}
