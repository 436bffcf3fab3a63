//! The chat, which shares its place with the move list.

use controller::online::{State, Status};
use controller::{OnlineCommand, Setting};
use egui::*;
use protocol::MAX_CHAT_CHARS;

use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets;

/// The height of the field and the check box.
const BELOW_LINES: f32 = 72.0;

#[derive(Default)]
pub struct Chat {
    is_shown: bool,
    unread: usize,
    draft: String,
}

impl Chat {
    /// Says whether the line is seen here.
    pub fn hear_line(&mut self) -> bool {
        self.unread += usize::from(!self.is_shown);
        self.is_shown
    }

    /// Says whether the chat is the one that is chosen.
    pub fn tabs(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        self.unread = self.unread.min(scene.controller.online().chat().len());
        let chat =
            if self.unread > 0 { texts.chat_unread(self.unread) } else { texts.chat_title() };
        self.is_shown =
            widgets::chips(ui, self.is_shown, [(false, texts.panel_moves()), (true, chat)])
                .unwrap_or(self.is_shown);
        if self.is_shown {
            self.unread = 0;
        }
        self.is_shown
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, status: &Status, height: f32) {
        let (texts, mut is_on) = (scene.texts, scene.settings().has_chat());
        if is_on {
            lines(ui, scene, status, (height - BELOW_LINES).max(44.0));
            // With a fixed id, a question that turns up above does not take the focus away.
            let field = widgets::text_field(&mut self.draft)
                .id(Id::unique("chat field"))
                .hint_text(texts.chat_write())
                .char_limit(MAX_CHAT_CHARS);
            let field =
                ui.add(field.desired_width(f32::INFINITY)).accessible_name(texts.chat_write());
            if widgets::entered(ui, &field) {
                // What cannot be sent now stays in the field.
                if status.state == State::Connected {
                    scene.send(OnlineCommand::Say(std::mem::take(&mut self.draft)));
                }
                field.request_focus();
            }
        }
        if ui.checkbox(&mut is_on, texts.chat_on()).changed() {
            scene.send(Setting::Chat(is_on));
        }
    }
}

fn lines(ui: &mut Ui, scene: &Scene, status: &Status, height: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    widgets::paint_card(ui, rect, false);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(7.0)));
    ui.spacing_mut().item_spacing.y = 3.0;
    let area = ScrollArea::vertical()
        .id_salt("chat")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .stick_to_bottom(true);
    area.show(&mut ui, |ui| {
        for line in scene.controller.online().chat() {
            let colours = palette(ui.visuals());
            let ink = if line.is_ours { colours.weak_text } else { colours.text };
            ui.add(
                Label::new(RichText::new(scene.texts.chat_line(line)).size(13.5).color(ink)).wrap(),
            );
        }
        for &seat in &status.deaf_seats {
            widgets::note(
                ui,
                scene.texts.chat_deaf(scene.texts.seat(scene.controller.game_table(), seat)),
            );
        }
    });
}
