//! The field for typed moves. Typing anywhere in the window goes to it.

use controller::Command;
use egui::*;

use crate::scene::Scene;
use crate::widgets;

const MAX_CHARS: usize = 20_000;

fn id() -> Id {
    Id::unique("move field")
}

pub fn focus_move_field(ctx: &Context) {
    ctx.memory_mut(|memory| memory.request_focus(id()));
}

pub fn is_typing(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(id()))
}

#[derive(Default)]
pub struct MoveField {
    text: String,
}

impl MoveField {
    pub fn hear(&mut self, event: &controller::Event) {
        if *event == controller::Event::Started {
            self.text.clear();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let starts_move = |event: &Event| match event {
            Event::Text(text) => {
                text.starts_with(|c: char| c.is_alphanumeric() || "-(".contains(c))
            }
            _ => false,
        };
        let window_is_free =
            ui.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(ui.ctx());
        if window_is_free
            && !is_typing(ui.ctx())
            && ui.input(|input| input.events.iter().any(starts_move))
        {
            focus_move_field(ui.ctx());
        }
        let hint = scene.texts.panel_type_hint(scene.game().example_move());
        let field = widgets::text_field(&mut self.text)
            .id(id())
            .hint_text(hint)
            .char_limit(MAX_CHARS)
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(scene.texts.action_type_move());
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            self.text.clear();
        }
        if widgets::entered(ui, &response) {
            scene.send(Command::Type(std::mem::take(&mut self.text)));
        }
    }
}
