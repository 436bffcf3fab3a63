//! The codes that phones scan. They stand in the board's place until every phone has come.

mod advice;
mod card;

use std::net::SocketAddr;
use std::time::Duration;

use controller::OnlineCommand;
use controller::online::PhoneSeat;
use egui::*;
use phone::{Listening, ServerStatus};

use crate::scene::Scene;
use crate::{theme, widgets};

/// After this long with no phone, the host is told what to try.
const A_WHILE: Duration = Duration::from_secs(20);
const MARGIN: f32 = 12.0;
const GAP: f32 = 10.0;
const WIDEST_CARD: f32 = 320.0;
/// With narrower cards a code would be too small to scan, so they go in two rows.
const NARROWEST_CARD: f32 = 137.0;
/// The height of the heading, and of the words on a card.
const WORDS: f32 = 170.0;
/// The codes shrink to leave about this much for the advice.
const ADVICE: f32 = 130.0;

#[derive(Default)]
pub struct PhoneCodes {
    /// A seat whose phone is away, and whose code the host has asked for.
    asked_for: Option<usize>,
    /// One of the computer's addresses, if the host has picked another than the first.
    address: Option<SocketAddr>,
}

impl PhoneCodes {
    pub fn show_again(&mut self, seat: usize) {
        self.asked_for = Some(seat);
    }

    pub fn is_wanted(&mut self, scene: &Scene) -> bool {
        let status = scene.controller.online().status();
        self.asked_for
            .take_if(|seat| status.is_none_or(|status| !status.absent_seats.contains(seat)));
        scene.phones.as_ref().is_some_and(|server| !self.seats(server).is_empty())
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(server) = &scene.phones else { return };
        let height = ui.available_height();
        widgets::scrolling(ui, "phone codes", height, |ui| {
            Frame::new()
                .inner_margin(MARGIN)
                .show(ui, |ui| self.contents(ui, scene, server, height));
        });
    }

    fn seats(&self, server: &ServerStatus) -> Vec<PhoneSeat> {
        let is_shown =
            |seat: &&PhoneSeat| seat.holder.is_none() || self.asked_for == Some(seat.seat);
        server.seats.iter().filter(is_shown).copied().collect()
    }

    fn contents(&mut self, ui: &mut Ui, scene: &Scene, server: &ServerStatus, height: f32) {
        let (texts, seats) = (scene.texts, self.seats(server));
        ui.vertical_centered(|ui| {
            ui.add(Label::new(RichText::new(texts.phone_scan()).font(theme::bold(19.0))).wrap());
            widgets::note(ui, texts.phone_scan_line());
        });
        ui.add_space(6.0);
        let addresses = match &server.listening {
            Listening::NotYet => return,
            Listening::Failed(cause) => {
                widgets::warning(ui, texts.parting_no_socket(locale::one_line(cause)));
                return;
            }
            Listening::At(addresses) => addresses,
        };
        let picked = self.address.filter(|address| addresses.contains(address));
        let Some(address) = picked.or(addresses.first().copied()) else {
            widgets::warning(ui, texts.phone_no_network());
            return;
        };
        let is_missing =
            |seat: &PhoneSeat| seat.holder.is_some() || !server.opened_codes.contains(&seat.code);
        let has_advice = server.since.elapsed() > A_WHILE && seats.iter().any(is_missing);
        cards(ui, scene, &seats, address, height - if has_advice { ADVICE } else { 0.0 });
        if let Some(held) = seats.iter().find(|seat| seat.holder.is_some()) {
            self.offer_new_code(ui, scene, held.seat);
        }
        if has_advice {
            ui.add_space(4.0);
            self.address = advice::show(ui, scene, addresses, address).or(self.address);
        }
    }

    fn offer_new_code(&mut self, ui: &mut Ui, scene: &Scene, seat: usize) {
        ui.vertical_centered(|ui| {
            widgets::note(ui, scene.texts.phone_same_phone());
            if ui.button(scene.texts.phone_new_code()).clicked() {
                scene.send(OnlineCommand::RenewPhoneCode(seat));
            }
            if ui.button(scene.texts.action_back_to_game()).clicked() {
                self.asked_for = None;
            }
        });
    }
}

/// Side by side in the middle, as large as there is room for.
fn cards(ui: &mut Ui, scene: &Scene, seats: &[PhoneSeat], address: SocketAddr, height: f32) {
    let room = ui.available_width();
    let width_for = |columns: usize| (room + GAP) / columns as f32 - GAP;
    let columns = if width_for(seats.len()) >= NARROWEST_CARD {
        seats.len()
    } else {
        seats.len().div_ceil(2)
    };
    let width = width_for(columns).min(WIDEST_CARD).min((height - WORDS).max(NARROWEST_CARD));
    for row in seats.chunks(columns) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.add_space((room + GAP - row.len() as f32 * (width + GAP)).max(0.0) / 2.0);
            for &seat in row {
                let layout = Layout::top_down(Align::Center);
                ui.allocate_ui_with_layout(vec2(width, 0.0), layout, |ui| {
                    card::show(ui, scene, seat, address)
                });
            }
        });
    }
}
