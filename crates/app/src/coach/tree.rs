//! The line that is being looked at, one step a row, with the alternatives to each step beside it.
//! Only what is in view costs any time.

use bondesjakk_core::{Mark, NodeId, cell_name};
use club::{Game, Move};
use controller::GoCommand;
use egui::accesskit::Role;
use egui::*;
use game_record::Sign;
use locale::args;

use super::graph::sign_colour;
use crate::art::sprites;
use crate::overlay::value_tag;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;

const ROW: f32 = 26.0;
const GUTTER: f32 = 26.0;
const WIDTH_OF_MORE: f32 = 32.0;
/// No more alternatives than this are counted.
const MANY: usize = 99;

#[derive(Default)]
pub struct Tree {
    /// The tree's revision and the line's end, for which `rows` holds.
    about: Option<(u64, Option<NodeId>)>,
    rows: Vec<Row>,
    offset: f32,
    height: f32,
}

/// What is so before a step of the line.
#[derive(Clone, Copy)]
struct Row {
    board_moves: u32,
    to_move: Mark,
}

struct Knot {
    id: NodeId,
    row: Row,
    is_on_line: bool,
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, game: &Game, height: f32, follow: bool) {
        self.count_rows(scene, game);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Tree, true, scene.texts.analysis_variations())
        });
        widgets::paint_card(ui, rect, false);

        let inner = rect.shrink(5.0);
        let mut area =
            ScrollArea::vertical().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0);
        let is_resized = std::mem::replace(&mut self.height, height) != height;
        if follow || is_resized {
            // The row after the position has the moves to choose from.
            let top = game.ply().saturating_sub(1) as f32 * ROW;
            area = area
                .vertical_scroll_offset(self.offset.max(top + 2.0 * ROW - inner.height()).min(top));
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(inner));
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(&mut ui, ROW, self.rows.len(), |ui, visible| {
            for step in visible.take_while(|&step| step < self.rows.len()) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
                show_row(ui, scene, game, game.line()[step], self.rows[step], rect);
            }
        });
        self.offset = shown.state.clamped_offset().y;
    }

    fn count_rows(&mut self, scene: &Scene, game: &Game) {
        let about = Some((scene.controller.tree_revision(), game.line().last().copied()));
        if std::mem::replace(&mut self.about, about) == about {
            return;
        }
        let ends_turn = |played: &Move| played.on_board().is_some_and(|played| played.ends_turn());
        let now = game.position().board().to_move();
        let first =
            if game.history().filter(ends_turn).count() % 2 == 0 { now } else { now.opponent() };
        let mut row = Row { board_moves: 0, to_move: first };
        self.rows.clear();
        for played in (0..game.line_len()).filter_map(|step| game.move_at(step)) {
            self.rows.push(row);
            row.board_moves += u32::from(played.on_board().is_some());
            if ends_turn(&played) {
                row.to_move = row.to_move.opponent();
            }
        }
    }
}

fn show_row(ui: &Ui, scene: &Scene, game: &Game, on_line: NodeId, row: Row, rect: Rect) {
    let (record, weak) = (game.record(), palette(ui.visuals()).weak_text);
    if record.played(on_line).and_then(Move::on_board).is_some() {
        let at = rect.left_center() + vec2(GUTTER - 4.0, 0.0);
        ui.painter().text(
            at,
            Align2::RIGHT_CENTER,
            row.board_moves + 1,
            FontId::proportional(11.0),
            weak,
        );
    }
    let siblings = record.children(record.parent(on_line).unwrap_or(NodeId::START));
    let others: Vec<_> = siblings.filter(|&id| id != on_line).take(MANY + 1).collect();
    let mut left = rect.left() + GUTTER;
    for (index, &id) in [on_line].iter().chain(&others).enumerate() {
        let knot = Knot { id, row, is_on_line: index == 0 };
        let text = knot.text(scene, game);
        let width = knot.width(ui, game, &text);
        let room_for_more = if index < others.len() { WIDTH_OF_MORE } else { 0.0 };
        if index > 0 && left + width + room_for_more > rect.right() {
            let place = Rect::from_min_size(pos2(left, rect.top()), vec2(WIDTH_OF_MORE, ROW));
            return show_more(ui, scene, &others[index - 1..], on_line, place);
        }
        knot.show(
            ui,
            scene,
            game,
            text,
            Rect::from_min_size(pos2(left, rect.top()), vec2(width, ROW)),
        );
        left += width;
    }
}

/// Stands for the alternatives that have no room, and goes round them.
fn show_more(ui: &Ui, scene: &Scene, hidden: &[NodeId], on_line: NodeId, rect: Rect) {
    let colours = palette(ui.visuals());
    let response = ui.interact(rect, Id::unique(("more", on_line)), Sense::CLICK);
    let label = scene.texts.action_next_variation();
    response.widget_info(|| WidgetInfo::labeled(Role::TreeItem, true, &label));
    if response.hovered() {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 5, colours.control);
    }
    let text = format!("…{}", hidden.len().min(MANY));
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::proportional(12.0),
        colours.weak_text,
    );
    if response.on_hover_text(label).clicked() {
        let next = scene.game().club_game().and_then(|game| game.record().next_sibling(on_line));
        scene.send(GoCommand::ToNode(
            next.filter(|next| hidden.contains(next)).unwrap_or(hidden[0]),
        ));
    }
}

impl Knot {
    fn text(&self, scene: &Scene, game: &Game) -> String {
        let size = game.position().board().setup().size();
        let played = game.record().played(self.id);
        let mut text = played
            .map(|played| scene.texts.step(played, size, scene.settings().look))
            .unwrap_or_default();
        text.extend(scene.controller.sign(self.id).map(Sign::text));
        let proved =
            scene.controller.recalled().and_then(|recalled| recalled.proved_moves.get(&self.id));
        text.extend(proved.map(|&outlook| format!(" {}", value_tag(outlook))));
        text
    }

    /// The line's own move has its mark in front.
    fn indent(&self) -> f32 {
        if self.is_on_line { 26.0 } else { 5.0 }
    }

    fn width(&self, ui: &Ui, game: &Game, text: &str) -> f32 {
        let size = game.position().board().setup().size();
        let width_of = |text: &str| widgets::text_width(ui, text, FontId::proportional(13.0));
        let usual = width_of(&cell_name(size.region().max, size)).min(50.0);
        self.indent() + width_of(text).max(usual) + if self.is_on_line { 14.0 } else { 9.0 }
    }

    fn show(&self, ui: &Ui, scene: &Scene, game: &Game, mut text: String, rect: Rect) {
        let colours = palette(ui.visuals());
        let (played, is_current) = (game.record().played(self.id), self.id == game.current());
        let number = self.row.board_moves + u32::from(played.and_then(Move::on_board).is_some());
        let response = ui.interact(rect, Id::unique(("knot", self.id)), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::TreeItem,
                true,
                is_current,
                scene.texts.panel_move(args::PanelMove { number, text: &text }),
            )
        });
        if is_current || response.hovered() {
            let fill = if is_current { colours.accent_wash } else { colours.control };
            ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 5, fill);
        }
        let centre = rect.left_center() + vec2(13.0, 0.0);
        if self.is_on_line && played.and_then(Move::cell).is_some() {
            let square = Rect::from_center_size(centre, Vec2::splat(19.0));
            sprites::paint_mark(ui, square, self.row.to_move, scene.settings().look);
        } else if self.is_on_line {
            ui.painter().circle_filled(centre, 4.0, colours.weak_text);
        }
        if game.record().comment(self.id).is_some() {
            text.push('*');
        }
        let plain = if self.is_on_line { colours.text } else { colours.weak_text };
        let ink =
            scene.controller.sign(self.id).and_then(|sign| sign_colour(sign, ui)).unwrap_or(plain);
        let at = rect.left_center() + vec2(self.indent(), 0.0);
        ui.painter().text(at, Align2::LEFT_CENTER, text, FontId::proportional(13.0), ink);
        if response.clicked() {
            scene.send(GoCommand::ToNode(self.id));
        }
    }
}
