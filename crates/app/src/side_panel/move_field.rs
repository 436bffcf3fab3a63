//! The field for typed moves. Typing goes to it, unless another field has the focus or the chat is open.

use controller::{PlayCommand, Refusal};
use egui::text::{CCursor, CCursorRange};
use egui::*;
use locale::RaceWords;
use table::GameKind;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, Glyph};

const MAX_CHARS: usize = 20_000;
/// A corner of the board.
const SQUARES: Glyph = &[
    &[[-1.0, -0.4], [1.0, -0.4]],
    &[[-1.0, 0.4], [1.0, 0.4]],
    &[[-0.4, -1.0], [-0.4, 1.0]],
    &[[0.4, -1.0], [0.4, 1.0]],
];
const MARGIN: Margin = Margin { left: 27, right: 6, top: 6, bottom: 6 };

fn id() -> Id {
    Id::unique("move field")
}

/// Gives the field the keyboard in the next frame. An open chat makes way for it.
pub fn focus_move_field(ctx: &Context) {
    let next_frame = ctx.cumulative_frame_nr() + 1;
    ctx.data_mut(|data| data.insert_temp(id().with("asked for"), next_frame));
    ctx.request_repaint();
}

pub fn is_move_being_typed(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(id()))
}

pub fn is_asked_for(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id().with("asked for"))) == Some(ctx.cumulative_frame_nr())
}

/// Keeps the field off the screen and away from the keyboard for the rest of this frame.
pub fn stand_down(ctx: &Context) {
    let frame = ctx.cumulative_frame_nr();
    ctx.data_mut(|data| data.insert_temp(id().with("stands down"), frame));
}

fn stands_down(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id().with("stands down"))) == Some(ctx.cumulative_frame_nr())
}

/// Whether no dialog or menu is open.
pub fn is_window_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(ctx)
}

#[derive(Default)]
pub struct MoveField {
    text: String,
    /// What was entered last, until it is played or refused.
    entered: Option<String>,
    /// The text has just come back, and the field takes the keyboard for its correction.
    wants_focus: bool,
    /// A lone move that was refused is selected, so that the next one replaces it.
    is_replaced_by_typing: bool,
}

impl MoveField {
    pub fn hear(&mut self, event: &controller::Event) {
        match event {
            // Words are no move of the game that has ended, and a friend can start a rematch at any time.
            controller::Event::Started if !self.text.contains(char::is_numeric) => {
                (self.entered, self.is_replaced_by_typing) = (None, true);
            }
            controller::Event::Started => *self = Self::default(),
            controller::Event::Refused(refusal) => {
                if let Some(entered) = self.entered.take().filter(|_| self.text.is_empty()) {
                    self.text = entered;
                    self.wants_focus = true;
                    self.is_replaced_by_typing = !matches!(refusal, Refusal::TypedMove { .. });
                }
            }
            _ if event.changes_position() => self.entered = None,
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        if scene.settings().simple_view || stands_down(ui.ctx()) {
            return;
        }
        let starts_move = |event: &Event| match event {
            Event::Text(text) => {
                text.starts_with(|c: char| c.is_alphanumeric() || "-(".contains(c))
            }
            _ => false,
        };
        let is_typed_to = ui.input(|input| input.events.iter().any(starts_move));
        let has_come_back = std::mem::take(&mut self.wants_focus);
        let is_wanted = has_come_back || (is_typed_to && !ui.ctx().text_edit_focused());
        if is_asked_for(ui.ctx()) || (is_wanted && is_window_free(ui.ctx())) {
            ui.memory_mut(|memory| memory.request_focus(id()));
            self.place_cursor(ui.ctx());
        }
        let hint = hint(ui, scene);
        let field = widgets::text_field(&mut self.text)
            .id(id())
            .margin(MARGIN)
            .hint_text(hint)
            .char_limit(MAX_CHARS)
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(scene.texts.action_type_move());
        let (centre, ink) =
            (response.rect.left_center() + vec2(14.0, 0.0), palette(ui.visuals()).weak_text);
        widgets::paint_glyph(ui.painter(), SQUARES, centre, 6.5, Stroke::new(1.2, ink));
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.text.clear();
        }
        self.is_replaced_by_typing &= !response.changed();
        if widgets::entered(ui, &response) {
            let typed = std::mem::take(&mut self.text);
            scene.send(match scene.table().kind() {
                GameKind::Five => PlayCommand::Type(typed.clone()),
                GameKind::Swamp => RaceWords::default().command(&typed),
            });
            self.entered = Some(typed).filter(|typed| typed.contains(char::is_alphanumeric));
        }
    }

    fn place_cursor(&self, ctx: &Context) {
        let end = CCursor::new(self.text.chars().count());
        let start = if self.is_replaced_by_typing { CCursor::new(0) } else { end };
        let mut state = TextEdit::load_state(ctx, id()).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
        state.store(ctx, id());
    }
}

/// The field's hint, with an example move if there is room for one.
fn hint(ui: &Ui, scene: &Scene) -> String {
    let texts = scene.texts;
    let room = ui.available_width() - MARGIN.sum().x - 4.0;
    let fits = |text: &String| widgets::text_width(ui, text, FontId::proportional(14.0)) < room;
    // Swamp's example is a move of the player whose turn it is, and gives a die away.
    let has_no_example = !scene.is_users_turn() || scene.controller.awaits_roll();
    if scene.game().race().is_some() && has_no_example {
        return Some(texts.action_type_move()).filter(fits).unwrap_or_default();
    }
    let example = texts.example_move(scene.game());
    let with_example = [texts.panel_type_hint(&example), texts.panel_type_short(&example)];
    let plain = [texts.action_type_move(), example];
    with_example.into_iter().chain(plain).find(fits).unwrap_or_default()
}
