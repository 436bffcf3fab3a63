//! Small controls that share the app's look.

use egui::accesskit::Role;
use egui::*;

use crate::art::glyph::{Glyph, paint_glyph};
use crate::theme::{self, palette};

pub const ICON_SIZE: f32 = 28.0;
pub const BACK: Glyph = &[&[[0.4, -0.9], [-0.5, 0.0], [0.4, 0.9]]];

/// The button that a dialog or panel leads to.
pub fn primary_button(ui: &mut Ui, text: String) -> Response {
    let colours = palette(ui.visuals());
    let text = RichText::new(text).font(theme::bold(14.0)).color(colours.on_accent);
    ui.add(Button::new(text).fill(colours.accent))
}

/// One of a row of choices.
pub fn chip(ui: &mut Ui, selected: bool, text: impl Into<String>) -> Response {
    let colours = palette(ui.visuals());
    let text = text.into();
    let mut button = Button::new(&text).wrap_mode(TextWrapMode::Extend);
    if selected {
        button = button.selected(true).stroke(Stroke::new(1.0, colours.accent));
    }
    let response = ui.add(button);
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, &text));
    response
}

/// A row of choices. Gives the one that was clicked.
pub fn chips<T: PartialEq>(
    ui: &mut Ui,
    chosen: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let row = ui.horizontal_wrapped(|ui| {
        choices.into_iter().fold(None, |clicked, (choice, label)| {
            if chip(ui, choice == chosen, label).clicked() { Some(choice) } else { clicked }
        })
    });
    row.inner
}

pub fn card_frame(ui: &Ui, lit: bool) -> Frame {
    let colours = palette(ui.visuals());
    let edge = if lit { colours.accent } else { colours.outline };
    // The glow makes the edge thicker without moving what is inside.
    let glow = Shadow { offset: [0, 0], blur: 0, spread: lit.into(), color: edge };
    Frame::new().fill(colours.card).stroke(Stroke::new(1.0, edge)).corner_radius(9).shadow(glow)
}

pub fn paint_card(ui: &Ui, rect: Rect, lit: bool) {
    ui.painter().add(card_frame(ui, lit).paint(rect.shrink(1.0)));
}

pub fn section(ui: &mut Ui, title: String) -> Response {
    ui.label(RichText::new(title).font(theme::bold(14.0)))
}

/// A line of explanation.
pub fn note(ui: &mut Ui, text: String) -> Response {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap())
}

pub fn warning(ui: &mut Ui, text: String) -> Response {
    ui.add(Label::new(RichText::new(text).small().color(palette(ui.visuals()).warning)).wrap())
}

pub fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(Margin::symmetric(8, 6))
}

/// Buttons at the foot of a dialog, added from the right.
pub fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    let size = vec2(ui.available_width(), 30.0);
    let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        buttons(ui)
    });
    row.inner
}

/// A button with a small picture in front of its text.
pub fn glyph_button(ui: &mut Ui, glyph: Glyph, text: String) -> Response {
    const ROOM: f32 = 12.0;
    let response = ui.add(Button::new((Atom::default().atom_size(Vec2::splat(ROOM)), text)));
    let centre =
        response.rect.left_center() + vec2(ui.spacing().button_padding.x + ROOM / 2.0, 0.0);
    paint_glyph(ui.painter(), glyph, centre, 5.0, Stroke::new(1.6, ui.visuals().text_color()));
    response
}

pub fn icon_button(ui: &mut Ui, glyph: Glyph, label: String) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(ICON_SIZE), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label));
    if response.hovered() {
        ui.painter().rect_filled(rect, 6, palette(ui.visuals()).hovered);
    }
    paint_glyph(
        ui.painter(),
        glyph,
        rect.center(),
        6.5,
        Stroke::new(1.6, ui.visuals().text_color()),
    );
    response.on_hover_text(label)
}

/// An icon that stays pressed.
pub fn icon_toggle(ui: &mut Ui, glyph: Glyph, label: String, is_on: bool) -> Response {
    let behind = ui.painter().add(Shape::Noop);
    let response = icon_button(ui, glyph, label.clone());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, &label));
    if is_on {
        let colours = palette(ui.visuals());
        let edge = Stroke::new(1.0, colours.accent);
        ui.painter().set(
            behind,
            epaint::RectShape::new(response.rect, 6, colours.accent_wash, edge, StrokeKind::Inside),
        );
    }
    response
}

/// A row of a list, with a smaller line under its title. Lines that are too long end in an ellipsis.
pub fn two_line_row(ui: &mut Ui, title: &str, rest: &str, is_chosen: bool) -> Response {
    let colours = palette(ui.visuals());
    let width = ui.available_width();
    let lay_out = |text: &str, size, ink| {
        let mut job =
            text::LayoutJob::simple(text.into(), FontId::proportional(size), ink, width - 8.0);
        job.wrap.max_rows = 2;
        ui.painter().layout_job(job)
    };
    let (upper, lower) =
        (lay_out(title, 13.5, colours.text), lay_out(rest, 12.0, colours.weak_text));
    let height = upper.size().y + lower.size().y + 9.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::ListItem, true, is_chosen, format!("{title}. {rest}"))
    });
    if is_chosen || response.hovered() {
        ui.painter().rect_filled(
            rect,
            5,
            if is_chosen { colours.accent_wash } else { colours.control },
        );
    }
    let is_cut = upper.elided || lower.elided;
    ui.painter().galley(rect.min + vec2(4.0, 4.5 + upper.size().y), lower, colours.weak_text);
    ui.painter().galley(rect.min + vec2(4.0, 3.0), upper, colours.text);
    if is_cut { response.on_hover_text(format!("{title}\n{rest}")) } else { response }
}

/// A card as wide as its place, with a picture, a title and a line of explanation.
pub fn picture_button(
    ui: &mut Ui,
    title: &str,
    line: &str,
    paint_picture: impl FnOnce(&Ui, Rect),
) -> Response {
    const PICTURE: f32 = 40.0;
    let (colours, width) = (palette(ui.visuals()), ui.available_width());
    let lay_out =
        |text: &str, font, ink| ui.painter().layout(text.into(), font, ink, width - PICTURE - 32.0);
    let (heading, rest) = (
        lay_out(title, theme::bold(14.0), colours.text),
        lay_out(line, FontId::proportional(12.0), colours.weak_text),
    );
    let words = heading.size().y + rest.size().y;
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, words.max(PICTURE) + 16.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    paint_card(ui, rect, response.hovered());
    paint_picture(
        ui,
        Rect::from_center_size(
            rect.left_center() + vec2(12.0 + PICTURE / 2.0, 0.0),
            Vec2::splat(PICTURE),
        ),
    );
    let at = rect.left_center() + vec2(PICTURE + 24.0, -words / 2.0);
    ui.painter().galley(at + vec2(0.0, heading.size().y), rest, colours.weak_text);
    ui.painter().galley(at, heading, colours.text);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn board_id() -> Id {
    Id::unique("board")
}

/// Gives a board the keyboard whenever nothing else wants it, and says whether it has it.
pub fn hold_keyboard(ui: &Ui, board: &Response) -> bool {
    let unclaimed =
        ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if (unclaimed && !Popup::is_any_open(ui.ctx())) || board.is_pointer_button_down_on() {
        board.request_focus();
    }
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
    // The key that moved the focus here was meant for something else.
    ui.memory(|memory| memory.has_focus(board.id) && memory.had_focus_last_frame(board.id))
}

/// Where the pointer went down for a click, since it may slip before it comes up. None if Enter or a
/// screen reader clicked.
pub fn clicked_at(response: &Response) -> Option<Pos2> {
    let ctx = &response.ctx;
    let pressed_at = |event: &Event| match *event {
        Event::PointerButton { pos, pressed: true, .. } => Some(pos),
        _ => None,
    };
    if let Some(at) = ctx.input(|input| input.events.iter().rev().find_map(pressed_at)) {
        ctx.data_mut(|data| data.insert_temp(response.id, at));
    }
    let at = ctx.data(|data| data.get_temp::<Pos2>(response.id));
    at.filter(|_| response.clicked_by(PointerButton::Primary))
}

/// Whether Enter was just pressed in a text field. Nothing else gets the key.
pub fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// A page's title, with a button that leaves the page in front of it. Gives the button.
pub fn header(ui: &mut Ui, title: String, way_back: String) -> Response {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let back = icon_button(ui, BACK, way_back);
        ui.add(Label::new(RichText::new(title).font(theme::bold(17.0))).wrap());
        back
    });
    row.inner
}
