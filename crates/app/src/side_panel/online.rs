//! How the line to the other computers stands.

use std::time::Duration;

use controller::online::{CloseReason, Delivery, State, Status};
use controller::{OnlineCommand, Setting};
use egui::accesskit::Live;
use egui::*;
use store::DAYS_GAMES_STAY_ONLINE;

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
        status_line(ui, scene, status, text, palette(ui.visuals()).accent);
    } else if status.state == State::Reconnecting && status.goes_on_apart {
        apart(ui, scene, status, text);
    } else {
        widgets::card_frame(ui, false).stroke(Stroke::new(2.0, GOLD)).inner_margin(8).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                unsettled(ui, scene, status, text);
            },
        );
    }
    delivery(ui, scene, status);
    if let Some(text) = scene.texts.awaited_answers(status, scene.controller.game_table()) {
        widgets::callout(ui, |ui| {
            ui.add(Label::new(text).wrap());
            if status.can_withdraw() && ui.button(scene.texts.action_cancel()).clicked() {
                scene.send(OnlineCommand::Answer(false));
            }
        });
    }
}

fn status_line(ui: &mut Ui, scene: &Scene, status: &Status, text: String, light: Color32) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let (_, dot) = ui.allocate_space(Vec2::splat(10.0));
        ui.painter().circle_filled(dot.center(), 5.0, light);
        ui.label(RichText::new(text).small());
        let leave = Button::new(RichText::new(scene.texts.online_leave()).small())
            .small()
            .wrap_mode(TextWrapMode::Extend);
        if ui.add(leave).clicked() {
            scene.send(Action::LeaveTable);
        }
        missing_phones(ui, scene, status);
    });
}

/// It is the usual state of a game that is played at different times, so it is calm.
fn apart(ui: &mut Ui, scene: &Scene, status: &Status, text: String) {
    let texts = scene.texts;
    status_line(ui, scene, status, text, GOLD);
    let Some(advice) = texts.network_advice(status) else { return };
    ui.collapsing(RichText::new(texts.online_trouble()).small(), |ui| {
        // It has our newest address, for a friend who cannot find us.
        if status.invitation.is_some() && ui.button(texts.online_copy()).clicked() {
            scene.send(Action::CopyInvitation);
        }
        widgets::note(ui, advice);
    });
}

fn missing_phones(ui: &mut Ui, scene: &Scene, status: &Status) {
    let seats = scene.phones.iter().flat_map(|server| &server.seats);
    let away =
        seats.filter(|phone| phone.holder.is_some() && status.absent_seats.contains(&phone.seat));
    for phone in away {
        let label = scene
            .texts
            .phone_show_code(scene.texts.seat(scene.controller.game_table(), phone.seat));
        // It goes to the next row if it does not fit, and is cut only if it is wider than the panel.
        if widgets::text_width(ui, &label, FontId::proportional(12.0)) + 24.0
            > ui.available_size_before_wrap().x
        {
            ui.end_row();
        }
        if ui.add(Button::new(RichText::new(label).small()).small().truncate()).clicked() {
            scene.send(Action::ShowPhoneCode(phone.seat));
        }
    }
}

/// The move that has not arrived, and whether the app may go online to bring it.
fn delivery(ui: &mut Ui, scene: &Scene, status: &Status) {
    let texts = scene.texts;
    if status.is_move_on_its_way {
        let is_automatic = status.delivery == Delivery::On && scene.settings().delivers_moves();
        widgets::callout(ui, |ui| {
            ui.add(
                Label::new(RichText::new(texts.delivery_on_its_way()).font(theme::bold(14.0)))
                    .wrap(),
            );
            widgets::note(
                ui,
                if is_automatic { texts.delivery_by_app() } else { texts.delivery_by_game() },
            );
        });
    }
    let question = texts.delivery_ask(DAYS_GAMES_STAY_ONLINE.unsigned_abs());
    let answer = match status.delivery {
        Delivery::Impossible => None,
        _ if scene.controller.game_table().ending().is_some() && !status.is_move_on_its_way => None,
        // Friends who sit down together are asked only when one of them has gone.
        Delivery::Undecided
            if status.state != State::Connected || !status.elsewhere_seats.is_empty() =>
        {
            widgets::callout(ui, |ui| {
                ui.add(Label::new(RichText::new(question).size(13.0)).wrap());
                let (yes, no) = widgets::wrapped_row(ui, |ui| {
                    let yes = widgets::primary_button(ui, texts.delivery_allow());
                    (yes, ui.button(texts.online_no()))
                });
                (yes.clicked() || no.clicked()).then(|| yes.clicked())
            })
        }
        Delivery::Undecided | Delivery::On | Delivery::Off => {
            let mut is_on = status.delivery == Delivery::On;
            let label = RichText::new(texts.delivery_allow()).small();
            ui.checkbox(&mut is_on, label).on_hover_text(question).changed().then_some(is_on)
        }
    };
    if let Some(is_allowed) = answer {
        scene.send(OnlineCommand::AllowDelivery(is_allowed));
        if is_allowed {
            scene.send(Setting::DeliverMoves(true));
        }
    }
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
    let is_inviting =
        status.state == State::Waiting && status.awaits_friend && status.invitation.is_some();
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
        missing_phones(ui, scene, status);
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
