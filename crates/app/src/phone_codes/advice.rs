//! What to try when no phone arrives.

use std::net::SocketAddr;

use egui::accesskit::Live;
use egui::*;

use crate::scene::Scene;
use crate::widgets::{self, announce};

/// Gives the address that was picked in place of `shown`.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    addresses: &[SocketAddr],
    shown: SocketAddr,
) -> Option<SocketAddr> {
    let texts = scene.texts;
    announce(ui, "phone advice", ui.max_rect(), &texts.phone_advice(), Live::Polite);
    widgets::callout(ui, |ui| {
        widgets::section(ui, texts.phone_advice());
        let mut steps =
            vec![texts.phone_advice_wifi(), texts.phone_advice_firewall(shown.port().to_string())];
        steps.extend((addresses.len() > 1).then(|| texts.phone_advice_address()));
        for (step, number) in steps.iter().zip(1..) {
            ui.add(Label::new(RichText::new(format!("{number}. {step}")).size(13.5)).wrap());
        }
        let choices = addresses.iter().map(|&address| (address, address.ip().to_string()));
        (addresses.len() > 1).then(|| widgets::chips(ui, shown, choices))?
    })
}
