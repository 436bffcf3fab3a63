//! The moves, to click through. Only the rows in view are built.

use bondesjakk_core::BoardSize;
use egui::accesskit::Role;
use egui::*;
use locale::args;
use swamp_board::Colour;
use swamp_game::Die;

use super::controls;
use super::layout::text_width;
use crate::action::Action;
use crate::art::dice;
use crate::art::svg::{Drawing, Paint};
use crate::scene::Scene;
use crate::theme::palette;

const ROW_HEIGHT: f32 = 24.0;
const TILE: f32 = 16.0;

/// A game's moves, laid out as a grid that is read row by row.
pub trait Rows {
    fn columns(&self) -> usize;
    fn len(&self) -> usize;
    /// The entry that holds the position.
    fn current(&self) -> Option<usize>;
    fn entry(&self, index: usize, scene: &Scene) -> Option<ListedMove>;
    fn note(&self, _index: usize, _: &Scene) -> Option<MoveNote> {
        None
    }
    /// What to say while there are no moves.
    fn invitation(&self, scene: &Scene) -> String;
}

/// Small words after a move.
pub struct MoveNote {
    /// The longest first. The first that fits is shown.
    pub forms: Vec<String>,
    /// In whole sentences.
    pub meaning: String,
}

pub struct ListedMove {
    pub number: usize,
    pub text: String,
    /// What a click does.
    pub action: Action,
    /// A dot in front of the text.
    pub colour: Option<Color32>,
    /// Swamp's colours, each with the place in `text`, in bytes, that it stands in front of.
    pub tiles: Vec<(usize, Colour)>,
    /// A picture at the end of the row, and what it means.
    pub mark: Option<(Drawing, String)>,
    /// Whether it goes on from the entry before, and so shows no number or dot.
    pub continues: bool,
}

impl ListedMove {
    pub fn new(number: usize, text: String, action: impl Into<Action>) -> Self {
        Self {
            number,
            text,
            action: action.into(),
            colour: None,
            tiles: Vec::new(),
            mark: None,
            continues: false,
        }
    }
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
        if scene.controller.takes_moves() || !scene.controller.online().is_open() {
            Frame::new()
                .inner_margin(5)
                .show(&mut ui, |ui| controls::note(ui, rows.invitation(scene)));
        }
        return;
    }
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let mut area =
        ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
    let (columns, current) = (rows.columns(), rows.current());
    let row_count = rows.len().div_ceil(columns);
    // A card that comes above the list makes it lower or hides it, and the game goes on meanwhile.
    let layout = (current, row_count, height);
    let (earlier, was_new) = ui.data(|data| data.get_temp(followed_id())).unzip();
    let is_new = follow || earlier != Some(layout);
    ui.data_mut(|data| data.insert_temp(followed_id(), (layout, is_new)));
    // egui keeps an offset within the rows of the frame before, so it takes two frames to reach a new one.
    if is_new || was_new == Some(true) {
        let (top, view) =
            ((current.unwrap_or(0) / columns) as f32 * ROW_HEIGHT, ui.available_height());
        let remembered = ui.data(|data| data.get_temp(offset_id())).unwrap_or(0.0f32);
        let end = (row_count as f32 * ROW_HEIGHT - view).max(0.0);
        area =
            area.vertical_scroll_offset(remembered.min(top).max(top + ROW_HEIGHT - view).min(end));
        ui.ctx().request_repaint();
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

fn followed_id() -> Id {
    Id::unique("move list followed")
}

fn show_entry(ui: &Ui, scene: &Scene, rows: &dyn Rows, index: usize, rect: Rect) {
    let Some(ListedMove { number, text, action, colour: dot, tiles, mark, continues }) =
        rows.entry(index, scene)
    else {
        return;
    };
    let colours = palette(ui.visuals());
    let is_current = rows.current() == Some(index);
    let note = rows.note(index, scene);
    // Only one entry is a stop for Tab; undo and redo reach the others.
    let sense = if is_current { Sense::click() } else { Sense::CLICK };
    let response = ui.interact(rect, Id::unique(("move", index)), sense);
    response.widget_info(|| {
        let name = scene.texts.panel_move(args::PanelMove { number, text: &text });
        let name = mark.iter().fold(name, |name, (_, meaning)| format!("{name}. {meaning}"));
        let name = note.iter().fold(name, |name, note| format!("{name}. {}", note.meaning));
        WidgetInfo::selected(Role::Button, true, is_current, name)
    });
    if mark.is_some() {
        ui.painter().rect_filled(rect.shrink(1.0), 5, colours.gold_wash);
    }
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
    if !continues {
        let font = FontId::proportional(11.5);
        painter.text(number_at, Align2::RIGHT_CENTER, number, font, colours.weak_text);
    }
    if let Some(dot) = dot {
        if !continues {
            painter.circle_filled(rect.left_center() + vec2(gutter + 2.0, 0.0), 4.0, dot);
        }
        gutter += 12.0;
    }
    let undone = rows.current().is_none_or(|current| index > current);
    let colour = if undone { colours.weak_text } else { colours.text };
    let mut room = rect.with_min_x(rect.left() + gutter);
    if let Some((picture, _)) = &mark {
        room.max.x -= ROW_HEIGHT;
        let centre = room.right_center() + vec2(ROW_HEIGHT / 2.0 - 2.0, 0.0);
        picture.paint(ui, Rect::from_center_size(centre, Vec2::splat(ROW_HEIGHT - 2.0)));
    }
    let elided = paint_text(&painter, room, &text, &tiles, colour);
    if let Some(note) = &note {
        let taken = text_width(ui, &text, FontId::proportional(14.0)) + 6.0;
        paint_note(ui, room.with_min_x(room.left() + taken), &note.forms);
    }
    if response.clicked() {
        scene.send(action);
    }
    let meaning = mark.map(|(_, meaning)| meaning).or(note.map(|note| note.meaning));
    if let Some(more) = meaning.or(elided.then_some(text)) {
        response.on_hover_text(more);
    }
}

fn paint_note(ui: &Ui, rect: Rect, forms: &[String]) {
    let font = FontId::proportional(11.0);
    let fitting = forms.iter().find(|form| text_width(ui, form, font.clone()) <= rect.width());
    if let Some(form) = fitting.or(forms.last()) {
        let ink = palette(ui.visuals()).accent;
        ui.painter().text(
            rect.left_center() + vec2(0.0, 1.0),
            Align2::LEFT_CENTER,
            form,
            font,
            ink,
        );
    }
}

/// Takes smaller letters if it must, and says whether the text was cut short even so.
fn paint_text(
    painter: &Painter,
    rect: Rect,
    text: &str,
    tiles: &[(usize, Colour)],
    colour: Color32,
) -> bool {
    let lay_out = |size: f32| {
        let format = TextFormat::simple(FontId::proportional(size), colour);
        let mut job = text::LayoutJob::default();
        let (mut from, mut gap) = (0, 0.0);
        for to in tiles.iter().map(|&(place, _)| place).chain([text.len()]) {
            job.append(&text[from..to], gap, format.clone());
            from = to;
            gap = TILE + 3.0;
        }
        job.wrap = text::TextWrapping::truncate_at_width(rect.width() - 2.0);
        painter.layout_job(job)
    };
    // Swamp's rows are long, and look ragged if each takes the largest letters that fit.
    let is_tight = !tiles.is_empty() && rect.width() < 190.0;
    let sizes: &[f32] = if is_tight { &[11.0] } else { &[14.0, 12.5, 11.0] };
    let fitting = sizes.iter().copied().map(lay_out).find(|galley| !galley.elided);
    let galley = fitting.unwrap_or_else(|| lay_out(9.5));
    let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    for &(place, colour) in tiles {
        let glyph = galley
            .rows
            .first()
            .and_then(|row| Some(row.pos.x + row.glyphs.get(text[..place].chars().count())?.pos.x));
        if let Some(x) = glyph {
            let centre = pos2(corner.x + x - 3.0 - TILE / 2.0, rect.center().y);
            dice::paint_die(
                painter,
                Rect::from_center_size(centre, Vec2::splat(TILE)),
                Die::Colour(colour),
            );
        }
    }
    let elided = galley.elided;
    painter.galley(corner, galley, colour);
    elided
}
