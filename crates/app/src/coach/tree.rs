//! The record as a tree that grows downwards, with variations to the right. Only what is in view
//! costs any time.

use std::sync::mpsc::{self, Receiver};

use bondesjakk_core::cell_name;
use club::{Game, Move};
use controller::ClubCommand;
use egui::accesskit::Role;
use egui::*;
use game_record::Sign;

use super::graph::sign_colour;
use super::tree_layout::{Knot, Layout};
use crate::art::sprites;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;

const ROW: f32 = 26.0;
const GUTTER: f32 = 26.0;
const WIDTH_OF_WORDS: f32 = 124.0;
/// A larger tree is laid out on a thread.
const MOVES_IN_A_FRAME: usize = 20_000;

#[derive(Default)]
pub struct Tree {
    layout: Layout,
    revision: Option<u64>,
    /// While this is awaited, the layout is of an older tree.
    next_layout: Option<Receiver<Layout>>,
    follow: bool,
    offset: Vec2,
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, height: f32, follow: bool) {
        self.follow |= follow;
        self.keep_layout(ui.ctx(), scene, game);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Tree, true, scene.texts.analysis_variations())
        });
        widgets::paint_card(ui, rect, false);

        let inner = rect.shrink(5.0);
        let cell = vec2(self.lane_width(game), ROW);
        let mut area =
            ScrollArea::both().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0);
        if self.next_layout.is_none()
            && std::mem::take(&mut self.follow)
            && let Some(knot) =
                self.layout.row(game.ply() as u32).iter().find(|knot| knot.id == game.current())
        {
            let at = corner(knot.lane, knot.row, cell).to_vec2();
            let offset = self.offset.min(at - vec2(GUTTER, 0.0)).max(at + cell - inner.size());
            area = area.scroll_offset(offset.max(Vec2::ZERO));
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(inner));
        let shown =
            area.show_viewport(&mut ui, |ui, view| self.show_part(ui, scene, game, view, cell));
        self.offset = shown.state.clamped_offset();
    }

    fn keep_layout(&mut self, ctx: &Context, scene: &Scene, game: &Game) {
        let revision = Some(scene.controller.tree_revision());
        if self.revision != revision {
            self.revision = revision;
            self.next_layout = None;
            let game = game.clone();
            let is_small = game.record().len() <= MOVES_IN_A_FRAME;
            let lay_out = move || Layout::of(game.record(), game.start().board().to_move());
            if is_small {
                self.layout = lay_out();
            } else {
                let (sender, receiver) = mpsc::channel();
                let ctx = ctx.clone();
                self.next_layout = Some(receiver);
                // With no thread to be had, the older tree stays until the next change.
                let _ = std::thread::Builder::new().spawn(move || {
                    if sender.send(lay_out()).is_ok() {
                        ctx.request_repaint();
                    }
                });
            }
        }
        if let Some(Ok(layout)) = self.next_layout.as_ref().map(Receiver::try_recv) {
            self.layout = layout;
            self.next_layout = None;
        }
    }

    fn lane_width(&self, game: &Game) -> f32 {
        let size = game.position().board().setup().size();
        let for_squares = 48.0 + 7.0 * cell_name(size.region().max, size).len().min(13) as f32;
        if self.layout.has_words { for_squares.max(WIDTH_OF_WORDS) } else { for_squares }
    }

    fn show_part(&self, ui: &mut Ui, scene: &Scene, game: &Game, view: Rect, cell: Vec2) {
        let whole = corner(self.layout.lanes, self.layout.rows, cell).to_vec2();
        let origin = ui.allocate_space(whole).1.min.to_vec2();
        let place = |lane, row| Rect::from_min_size(corner(lane, row, cell) + origin, cell);
        let [first_lane, last_lane] =
            [view.left(), view.right()].map(|x| ((x - GUTTER) / cell.x) as u32);
        // The row below the view has links that begin in it.
        let rows = (view.top() / ROW) as u32..=(view.bottom() / ROW) as u32 + 1;
        for row in rows {
            let knots = self.layout.part_of_row(row, first_lane, last_lane);
            for knot in knots.iter().filter(|_| row > 0) {
                link(ui, place(knot.parent_lane, row - 1), place(knot.lane, row));
            }
            for knot in knots.iter().filter(|knot| ui.is_rect_visible(place(knot.lane, row))) {
                let is_clicked = show_knot(ui, scene, game, knot, place(knot.lane, row));
                if is_clicked && self.next_layout.is_none() {
                    scene.send(ClubCommand::GoToNode(knot.id));
                }
            }
            if let Some(knot) =
                knots.first().filter(|knot| knot.played.and_then(Move::on_board).is_some())
            {
                let at = pos2(origin.x + GUTTER - 4.0, place(0, row).center().y);
                let colour = palette(ui.visuals()).weak_text;
                ui.painter().text(
                    at,
                    Align2::RIGHT_CENTER,
                    knot.number,
                    FontId::proportional(11.0),
                    colour,
                );
            }
        }
    }
}

fn corner(lane: u32, row: u32, cell: Vec2) -> Pos2 {
    pos2(GUTTER + lane as f32 * cell.x, row as f32 * cell.y)
}

fn mark_centre(rect: Rect) -> Pos2 {
    rect.left_center() + vec2(13.0, 0.0)
}

fn link(ui: &Ui, parent: Rect, child: Rect) {
    let from = mark_centre(parent);
    let to = mark_centre(child);
    let points = [
        from + vec2(0.0, 9.0),
        pos2(from.x, child.top()),
        pos2(to.x, child.top()),
        to - vec2(0.0, 9.0),
    ];
    for pair in points.windows(2) {
        ui.painter()
            .line_segment([pair[0], pair[1]], Stroke::new(1.2, palette(ui.visuals()).weak_text));
    }
}

/// Says whether it was clicked.
fn show_knot(ui: &Ui, scene: &Scene, game: &Game, knot: &Knot, rect: Rect) -> bool {
    let colours = palette(ui.visuals());
    let look = scene.settings().look;
    let size = game.position().board().setup().size();
    let is_current = knot.id == game.current();
    let mut text =
        knot.played.map(|played| scene.texts.step(played, size, look)).unwrap_or_default();
    let sign = scene.controller.sign(knot.id);
    text.extend(sign.map(Sign::text));
    let response = ui.interact(rect, Id::unique(("knot", knot.id)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::TreeItem,
            true,
            is_current,
            scene.texts.panel_move(knot.number, &text),
        )
    });
    if is_current || response.hovered() {
        let fill = if is_current { colours.accent_wash } else { colours.control };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 5, fill);
    }
    if knot.played.and_then(Move::cell).is_some() {
        let square = Rect::from_center_size(mark_centre(rect), Vec2::splat(19.0));
        sprites::paint_mark(ui, square, knot.to_move.opponent(), look);
    } else {
        ui.painter().circle_filled(mark_centre(rect), 4.0, colours.weak_text);
    }
    if game.record().comment(knot.id).is_some() {
        text.push('*');
    }
    let at = rect.left_center() + vec2(26.0, 0.0);
    let ink = sign.and_then(|sign| sign_colour(sign, ui)).unwrap_or(colours.text);
    ui.painter().text(at, Align2::LEFT_CENTER, text, FontId::proportional(13.0), ink);
    response.clicked()
}
