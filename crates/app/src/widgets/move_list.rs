//! The moves, to click through. Only the rows in view are built.

use bondesjakk_core::BoardSize;
use egui::accesskit::Role;
use egui::*;

use super::controls;
use crate::action::Action;
use crate::scene::Scene;
use crate::theme::palette;

const ROW_HEIGHT: f32 = 24.0;

/// A game's moves, laid out as a grid that is read row by row.
pub trait Rows {
    fn columns(&self) -> usize;
    fn len(&self) -> usize;
    /// The entry that holds the position.
    fn current(&self) -> Option<usize>;
    fn entry(&self, index: usize, scene: &Scene) -> Option<Entry>;
    /// What to say while there are no moves.
    fn invitation(&self, scene: &Scene) -> String;
}

pub struct Entry {
    pub number: usize,
    pub text: String,
    /// What a click does.
    pub action: Action,
    /// A dot in front of the text.
    pub colour: Option<Color32>,
}

/// The names of squares on a huge board need the whole width.
pub fn columns_for(size: BoardSize) -> usize {
    if size.side().is_some_and(|side| side > 700) { 1 } else { 2 }
}

pub fn show(ui: &mut Ui, scene: &Scene, rows: &dyn Rows, height: f32, follow: bool) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    controls::paint_card(ui, rect, false);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(5.0)));
    if rows.len() == 0 {
        Frame::new().inner_margin(5).show(&mut ui, |ui| controls::note(ui, rows.invitation(scene)));
        return;
    }
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let mut area =
        ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
    let (columns, current) = (rows.columns(), rows.current());
    let row_count = rows.len().div_ceil(columns);
    if follow {
        let (top, view) =
            ((current.unwrap_or(0) / columns) as f32 * ROW_HEIGHT, ui.available_height());
        let remembered = ui.data(|data| data.get_temp(offset_id())).unwrap_or(0.0f32);
        let end = (row_count as f32 * ROW_HEIGHT - view).max(0.0);
        area =
            area.vertical_scroll_offset(remembered.min(top).max(top + ROW_HEIGHT - view).min(end));
    }
    let shown = area.show_rows(&mut ui, ROW_HEIGHT, row_count, |ui, visible| {
        for row in visible {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            let width = rect.width() / columns as f32;
            for column in 0..columns {
                let place = Rect::from_min_size(
                    rect.min + vec2(width * column as f32, 0.0),
                    vec2(width, ROW_HEIGHT),
                );
                show_entry(ui, scene, rows, row * columns + column, place);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(offset_id(), shown.state.clamped_offset().y));
}

fn offset_id() -> Id {
    Id::unique("move list offset")
}

fn show_entry(ui: &Ui, scene: &Scene, rows: &dyn Rows, index: usize, rect: Rect) {
    let Some(Entry { number, text, action, colour: dot }) = rows.entry(index, scene) else {
        return;
    };
    let colours = palette(ui.visuals());
    let is_current = rows.current() == Some(index);
    // Only one entry is a stop for Tab; undo and redo reach the others.
    let sense = if is_current { Sense::click() } else { Sense::CLICK };
    let response = ui.interact(rect, Id::unique(("move", index)), sense);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_current, scene.texts.panel_move(number, &text))
    });
    if is_current || response.hovered() {
        ui.painter().rect_filled(
            rect,
            5,
            if is_current { colours.accent_wash } else { colours.control },
        );
    }

    let painter = ui.painter_at(rect.shrink2(vec2(2.0, 0.0)));
    let mut gutter = 12.0 + 7.5 * rows.len().max(10).to_string().len() as f32;
    let number_at = rect.left_center() + vec2(gutter - 7.0, 0.0);
    painter.text(
        number_at,
        Align2::RIGHT_CENTER,
        number,
        FontId::proportional(11.5),
        colours.weak_text,
    );
    if let Some(dot) = dot {
        painter.circle_filled(rect.left_center() + vec2(gutter + 3.0, 0.0), 4.0, dot);
        gutter += 13.0;
    }
    let undone = rows.current().is_none_or(|current| index > current);
    let colour = if undone { colours.weak_text } else { colours.text };
    let mut job =
        text::LayoutJob::simple_singleline(text.clone(), FontId::proportional(14.0), colour);
    job.wrap = text::TextWrapping::truncate_at_width(rect.width() - gutter - 2.0);
    let galley = painter.layout_job(job);
    let elided = galley.elided;
    painter.galley(rect.left_center() + vec2(gutter, -galley.size().y / 2.0), galley, colour);
    if response.clicked() {
        scene.send(action);
    }
    if elided {
        response.on_hover_text(text);
    }
}
