//! The chat, which shares its place with the move list and the move field.

use artwork::phrases;
use controller::online::Status;
use controller::{OnlineCommand, Setting};
use egui::accesskit::Role;
use egui::*;
use protocol::{ChatMessage, MAX_CHAT_CHARS, Phrase};

use super::move_field;
use crate::art::svg::Paint;
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, Glyph};

/// The height of the phrases, the field and the check box.
const BELOW_LINES: f32 = 120.0;
const PHRASE_HEIGHT: f32 = 34.0;
const FIELD_HEIGHT: f32 = 36.0;
const SPEECH_BUBBLE: Glyph = &[&[
    [0.0, -0.8],
    [0.7, -0.8],
    [1.0, -0.5],
    [1.0, 0.2],
    [0.7, 0.5],
    [-0.1, 0.5],
    [-0.6, 1.0],
    [-0.6, 0.5],
    [-1.0, 0.2],
    [-1.0, -0.5],
    [-0.7, -0.8],
    [0.0, -0.8],
]];
const PAPER_PLANE: Glyph =
    &[&[[0.2, 0.0], [-0.4, 0.0], [-0.8, -0.85], [1.1, 0.0], [-0.8, 0.85], [-0.4, 0.0]]];

/// With a fixed id, a question that turns up above does not take the focus away.
fn field_id() -> Id {
    Id::unique("chat field")
}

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

    /// For lines that came while another game was shown, and were not counted.
    pub fn note_unread(&mut self) {
        self.unread = self.unread.max(1);
    }

    /// Says whether the chat is the one that is chosen.
    pub fn tabs(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        self.unread = self.unread.min(scene.controller.online().chat().len());
        let chat =
            if self.unread > 0 { texts.chat_unread(self.unread) } else { texts.chat_title() };
        if scene.settings().simple_view {
            // There is no move list to go back to, so the one button opens and closes.
            let button = widgets::glyph_button(ui, SPEECH_BUBBLE, chat.clone());
            self.is_shown ^= button.clicked();
            button.widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_shown, &chat));
        } else {
            self.is_shown &= !move_field::is_asked_for(ui.ctx());
            let tabs = [(false, texts.panel_moves()), (true, chat)];
            self.is_shown = widgets::chips(ui, self.is_shown, tabs).unwrap_or(self.is_shown);
        }
        if self.is_shown {
            self.unread = 0;
        }
        self.is_shown
    }

    /// The move field stays away in a frame that shows the chat.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, height: f32) {
        move_field::stand_down(ui.ctx());
        let (texts, mut is_on) = (scene.texts, scene.settings().has_chat());
        let online = scene.controller.online();
        let Some(status) =
            online.status().filter(|status| online.is_open() && !status.own_seats.is_empty())
        else {
            return lines(ui, scene, online.status(), (height - 6.0).max(44.0));
        };
        let is_typed_to = is_typed_to(ui.ctx());
        if is_typed_to {
            ui.memory_mut(|memory| memory.request_focus(field_id()));
        }
        if is_on {
            lines(ui, scene, Some(status), (height - BELOW_LINES).max(44.0));
            ui.add_enabled_ui(status.takes_chat, |ui| ready_phrases(ui, scene));
        }
        // Also a chat that is off takes what is typed, or its Space and Enter would play a move.
        let has_focus = ui.memory(|memory| memory.has_focus(field_id()));
        if is_on || has_focus || !self.draft.is_empty() {
            let is_sent = self.field(ui, scene);
            // What cannot be sent now stays in the field.
            if is_sent && is_on && status.takes_chat {
                scene.send(OnlineCommand::Say(std::mem::take(&mut self.draft)));
            }
            if !is_on {
                widgets::warning(ui, texts.chat_off());
            }
        }
        if ui.checkbox(&mut is_on, texts.chat_on()).changed() {
            scene.send(Setting::Chat(is_on));
        }
    }

    /// A speech bubble with a round button beside it. Says whether the draft is to be sent.
    fn field(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let (texts, colours) = (scene.texts, palette(ui.visuals()));
        let bubble = Frame::new()
            .fill(colours.accent_wash)
            .stroke(Stroke::new(1.5, colours.accent))
            .corner_radius(CornerRadius { nw: 17, ne: 17, sw: 3, se: 17 })
            .inner_margin(Margin::symmetric(10, 8));
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = ui.available_width() - FIELD_HEIGHT - 4.0;
            let fits = |hint: &String| {
                widgets::text_width(ui, hint, FontId::proportional(14.0)) < width - 26.0
            };
            let hint = Some(texts.chat_write()).filter(fits).unwrap_or_else(|| texts.chat_title());
            let field = TextEdit::singleline(&mut self.draft)
                .id(field_id())
                .frame(bubble)
                .hint_text(hint)
                .char_limit(MAX_CHAT_CHARS);
            let field =
                ui.add_sized([width, FIELD_HEIGHT], field).accessible_name(texts.chat_write());
            let is_sent =
                widgets::entered(ui, &field) | send_button(ui, texts.chat_send()).clicked();
            if is_sent {
                field.request_focus();
            }
            is_sent
        });
        row.inner
    }
}

/// Whether there are letters that no field has the focus for.
fn is_typed_to(ctx: &Context) -> bool {
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
    ctx.input(|input| input.events.iter().any(is_letter))
        && !ctx.text_edit_focused()
        && move_field::is_window_free(ctx)
}

/// The pictures, and a menu with the words.
fn ready_phrases(ui: &mut Ui, scene: &Scene) {
    let texts = scene.texts;
    let say = |phrase| scene.send(OnlineCommand::SayPhrase(phrase, texts.phrase(phrase)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let side = (ui.available_width() / 6.0 - 2.0).min(PHRASE_HEIGHT);
        for phrase in Phrase::ALL {
            let Some(picture) = phrases::picture(phrase) else { continue };
            let (rect, button) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
            button.widget_info(|| WidgetInfo::labeled(Role::Button, true, texts.phrase(phrase)));
            widgets::paint_card(ui, rect, button.hovered());
            picture.paint(ui, rect.shrink(3.0));
            if button.on_hover_text(texts.phrase(phrase)).clicked() {
                say(phrase);
            }
        }
        let more = widgets::icon_button(ui, SPEECH_BUBBLE, texts.chat_phrases());
        Popup::menu(&more).show(|ui| {
            for phrase in
                Phrase::ALL.into_iter().filter(|&phrase| phrases::picture(phrase).is_none())
            {
                if ui.button(texts.phrase(phrase)).clicked() {
                    say(phrase);
                }
            }
        });
    });
}

fn send_button(ui: &mut Ui, label: String) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(FIELD_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    let colours = palette(ui.visuals());
    ui.painter().circle_filled(rect.center(), FIELD_HEIGHT / 2.0 - 1.0, colours.accent);
    let ink = Stroke::new(1.6, colours.on_accent);
    widgets::paint_glyph(ui.painter(), PAPER_PLANE, rect.center(), 8.0, ink);
    response.on_hover_text(label)
}

fn lines(ui: &mut Ui, scene: &Scene, status: Option<&Status>, height: f32) {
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
            speech_bubble(ui, scene.texts.chat_line(line), &line.message, line.is_ours);
        }
        let Some(status) = status else { return };
        for message in &status.unsent_chat {
            let text =
                format!("{}: {}", scene.texts.chat_unsent(), scene.texts.chat_message(message));
            speech_bubble(ui, text, message, true);
        }
        for &seat in &status.deaf_seats {
            widgets::note(
                ui,
                scene.texts.chat_deaf(scene.texts.seat(scene.controller.game_table(), seat)),
            );
        }
    });
}

/// Ours stand to the right, as on a phone.
fn speech_bubble(ui: &mut Ui, text: String, message: &ChatMessage, is_ours: bool) {
    let (colours, round) = (palette(ui.visuals()), CornerRadius::same(10));
    let (side, fill, corners) = if is_ours {
        (Align::Max, colours.accent_wash, CornerRadius { se: 2, ..round })
    } else {
        (Align::Min, colours.control, CornerRadius { sw: 2, ..round })
    };
    let bubble =
        Frame::new().fill(fill).corner_radius(corners).inner_margin(Margin::symmetric(8, 4));
    ui.with_layout(Layout::top_down(side), |ui| {
        bubble.show(ui, |ui| {
            if let Some(picture) = message.known_phrase().and_then(phrases::picture) {
                let (_, rect) = ui.allocate_space(Vec2::splat(40.0));
                picture.paint(ui, rect);
            }
            ui.add(Label::new(RichText::new(text).size(13.5)).wrap().halign(Align::Min))
        });
    });
}
