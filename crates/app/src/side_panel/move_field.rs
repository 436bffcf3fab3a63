//! The field for typed moves. Typing goes to it, unless another field has the focus.

use controller::PlayCommand;
use egui::*;
use locale::RaceWords;
use swamp_game::Move;
use table::{Game, GameKind};

use crate::scene::Scene;
use crate::widgets;

const MAX_CHARS: usize = 20_000;

fn id() -> Id {
    Id::unique("move field")
}

pub fn focus_move_field(ctx: &Context) {
    ctx.memory_mut(|memory| memory.request_focus(id()));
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
            && !ui.ctx().text_edit_focused()
            && ui.input(|input| input.events.iter().any(starts_move))
        {
            focus_move_field(ui.ctx());
        }
        let hint = hint(ui, scene);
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
            let mut typed = std::mem::take(&mut self.text);
            if scene.table().kind() == GameKind::Swamp {
                typed = RaceWords::default().to_notation(&typed);
            }
            scene.send(PlayCommand::Type(typed));
        }
    }
}

/// The field's hint, with an example move if there is room for one.
fn hint(ui: &Ui, scene: &Scene) -> String {
    let texts = scene.texts;
    let example = match scene.game() {
        Game::Swamp { game, .. } if game.ply() > 0 => {
            let view = game.position().view();
            view.steps().next().map_or_else(
                || texts.word_end_turn(),
                |step| texts.race_move(Move::Step(step), view.board()),
            )
        }
        game => game.example_move(),
    };
    let room = ui.available_width() - 20.0;
    let fits = |text: &String| widgets::text_width(ui, text, FontId::proportional(14.0)) < room;
    let with_example = [texts.panel_type_hint(&example), texts.panel_type_short(&example)];
    with_example.into_iter().find(fits).unwrap_or_else(|| texts.action_type_move())
}
