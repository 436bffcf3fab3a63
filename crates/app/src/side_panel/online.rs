//! How the line to the other computers stands.

use std::time::Duration;

use controller::OnlineCommand;
use controller::online::{CloseReason, State, Status};
use egui::accesskit::Live;
use egui::*;

use crate::action::Action;
use crate::art::shapes::GOLD;
use crate::scene::Scene;
use crate::theme::{self, palette};
use crate::widgets::{self, announce};

/// After this long, a state that should pass gets advice.
const A_WHILE: Duration = Duration::from_secs(10);

pub fn show(ui: &mut Ui, scene: &Scene, status: &Status) {
    let text = scene.texts.network_status(status, scene.controller.game_table());
    announce(ui, "network", ui.max_rect(), &text, Live::Polite);
    if status.state == State::Connected {
        connected(ui, scene, text);
    } else {
        widgets::card_frame(ui, false).stroke(Stroke::new(2.0, GOLD)).inner_margin(8).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                unsettled(ui, scene, status, text);
            },
        );
    }
    if status.proposal.is_some_and(|proposal| !proposal.wants_our_answer) {
        widgets::callout(ui, |ui| ui.add(Label::new(scene.texts.proposal_waiting()).wrap()));
    }
}

fn connected(ui: &mut Ui, scene: &Scene, text: String) {
    ui.horizontal_wrapped(|ui| {
        let (_, dot) = ui.allocate_space(Vec2::splat(10.0));
        ui.painter().circle_filled(dot.center(), 5.0, palette(ui.visuals()).accent);
        ui.label(RichText::new(text).small());
        let leave = Button::new(RichText::new(scene.texts.online_leave()).small())
            .small()
            .wrap_mode(TextWrapMode::Extend);
        if ui.add(leave).clicked() {
            scene.send(Action::LeaveTable);
        }
    });
}

fn unsettled(ui: &mut Ui, scene: &Scene, status: &Status, text: String) {
    let (texts, online) = (scene.texts, scene.controller.online());
    let is_long = matches!(status.state, State::Closed(_) | State::PutAside);
    ui.add(
        Label::new(if is_long {
            RichText::new(text).size(13.5)
        } else {
            RichText::new(text).font(theme::bold(15.0))
        })
        .wrap(),
    );
    if let Some(advice) = texts.network_advice(status).filter(|_| online.time_in_state() > A_WHILE)
    {
        widgets::note(ui, advice);
    }
    let is_inviting = status.state == State::Waiting && status.invitation.is_some();
    if is_inviting {
        widgets::note(ui, texts.online_invitation_line());
        if !status.reaches_far {
            widgets::note(ui, texts.online_near_only());
        }
    }
    widgets::wrapped_row(ui, |ui| {
        if is_inviting && widgets::primary_button(ui, texts.online_copy()).clicked() {
            scene.send(Action::CopyInvitation);
        }
        // It has our newest address, for a friend who cannot find us.
        let is_sought = status.state == State::Reconnecting && status.invitation.is_some();
        if is_sought && ui.button(texts.online_copy()).clicked() {
            scene.send(Action::CopyInvitation);
        }
        if online.can_resume() && !online.is_open() {
            let label = if status.state == State::PutAside {
                texts.online_resume()
            } else {
                texts.online_retry()
            };
            if widgets::primary_button(ui, label).clicked() {
                scene.send(OnlineCommand::Resume);
            }
        }
        let way_out = match online.can_resume() {
            false if !online.is_open() => texts.action_close(),
            _ if scene.controller.game_table().game().has_moves() => texts.online_leave(),
            _ => texts.action_cancel(),
        };
        let leave = match status.state {
            // Leaving from here would end the game that the other window is playing.
            State::Closed(CloseReason::InOtherWindow) => return,
            // The game goes on for the others, so there is nothing to confirm.
            State::Closed(CloseReason::SeatGivenAway) => OnlineCommand::Leave.into(),
            _ => Action::LeaveTable,
        };
        if ui.button(way_out).clicked() {
            scene.send(leave);
        }
    });
}
