//! The choice of relay.

use controller::Setting;
use egui::*;
use network::Reach;

use super::frame::body;
use crate::scene::Scene;
use crate::widgets;

pub struct RelayForm {
    /// None for a relay of one's own.
    reach: Option<Reach>,
    url: String,
}

impl RelayForm {
    pub fn new(stored: Reach) -> Self {
        match stored {
            Reach::Relay(relay) => Self { reach: None, url: relay.into() },
            other => Self { reach: Some(other), url: String::new() },
        }
    }

    /// Says whether it is done with.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        let chosen = self.reach.clone().or_else(|| self.url.parse().ok().map(Reach::Relay));
        body(ui, |ui| {
            ui.add(Label::new(texts.relay_line()).wrap());
            let choices = [
                (Some(Reach::Public), texts.relay_public()),
                (None, texts.relay_own()),
                (Some(Reach::Direct), texts.relay_none()),
            ];
            self.reach =
                widgets::chips(ui, self.reach.clone(), choices).unwrap_or(self.reach.clone());
            if self.reach.is_none() {
                let field = widgets::text_field(&mut self.url)
                    .hint_text(texts.relay_address())
                    .char_limit(200);
                ui.add(field.desired_width(f32::INFINITY)).accessible_name(texts.relay_address());
                if chosen.is_none() {
                    widgets::note(ui, texts.relay_bad());
                }
            }
        });
        let (apply, back) = widgets::button_row(ui, |ui| {
            let apply = ui.add_enabled_ui(chosen.is_some(), |ui| {
                widgets::primary_button(ui, texts.action_apply())
            });
            (apply.inner, ui.button(texts.action_back()))
        });
        if let Some(reach) = chosen.filter(|_| apply.clicked()) {
            scene.send(Setting::Reach(reach));
        }
        apply.clicked() || back.clicked()
    }
}
