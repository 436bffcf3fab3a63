//! Play a friend: inviting, joining and carrying on.

use controller::online::Sitter;
use controller::{LibraryCommand, OnlineCommand, Setting};
use egui::*;
use network::Invitation;
use protocol::Address;
use store::Friend;
use table::MAX_NAME_CHARS;

use super::frame::{Outcome, begin, body, focus_first};
use super::relay::RelayForm;
use crate::action::Action;
use crate::art::avatar;
use crate::art::frogs::{self, Pose};
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

const CROSS: Glyph = &[&[[-0.5, -0.5], [0.5, 0.5]], &[[-0.5, 0.5], [0.5, -0.5]]];
const ENVELOPE: Glyph = &[&[
    [-1.0, -0.7],
    [1.0, -0.7],
    [1.0, 0.7],
    [-1.0, 0.7],
    [-1.0, -0.7],
    [0.0, 0.15],
    [1.0, -0.7],
]];

#[derive(Default)]
pub struct Friends {
    page: Page,
    /// None until the first frame.
    name: Option<String>,
    invitation: String,
}

#[derive(Default)]
enum Page {
    #[default]
    Choices,
    Join,
    Relay(RelayForm),
}

impl Friends {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        if self.name.is_none() {
            self.name = Some(scene.own_name().into());
            scene.send(OnlineCommand::ListFriends(true));
        }
        begin(
            ui,
            &if matches!(self.page, Page::Join) {
                texts.friends_join()
            } else {
                texts.friends_title()
            },
            460.0,
        );
        match &mut self.page {
            Page::Choices => self.choices(ui, scene),
            Page::Join => self.join(ui, scene),
            Page::Relay(form) => {
                if form.show(ui, scene) {
                    self.turn_to(Page::Choices, scene);
                }
                Outcome::Stays
            }
        }
    }

    fn name(&self) -> String {
        self.name.as_deref().unwrap_or_default().trim().into()
    }

    fn turn_to(&mut self, page: Page, scene: &Scene) {
        scene.send(OnlineCommand::LookAround(matches!(page, Page::Join)));
        scene.send(Action::PageTurned);
        self.page = page;
    }

    fn choices(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        let mut is_done = false;
        body(ui, |ui| {
            widgets::note(ui, texts.friends_line());
            self.name_field(ui, scene);
            if widgets::picture_button(
                ui,
                &texts.friends_invite(),
                &texts.friends_invite_line(),
                paint_envelope,
            )
            .clicked()
            {
                scene.send(Action::HostGame(self.name(), Sitter::Friend));
                is_done = true;
            }
            if widgets::picture_button(
                ui,
                &texts.friends_join(),
                &texts.friends_join_line(),
                avatar::paint_two_screens,
            )
            .clicked()
            {
                self.turn_to(Page::Join, scene);
            }
            let (title, line) = (texts.phone_invite(), texts.phone_invite_line());
            if widgets::picture_button(ui, &title, &line, paint_phone).clicked() {
                scene.send(Action::HostGame(self.name(), Sitter::Phone));
                is_done = true;
            }
            is_done |= unfinished(ui, scene);
            widgets::delivery_switch::show(ui, scene);
        });
        let (close, relay) = widgets::button_row(ui, |ui| {
            (ui.button(texts.action_close()), ui.button(texts.friends_connection()))
        });
        if relay.clicked() {
            self.turn_to(Page::Relay(RelayForm::new(scene.settings().reach())), scene);
        }
        if is_done || close.clicked() { Outcome::Closes } else { Outcome::Stays }
    }

    fn name_field(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.horizontal(|ui| {
            let label = ui.label(scene.texts.friends_name());
            let field =
                widgets::text_field(self.name.get_or_insert_default()).char_limit(MAX_NAME_CHARS);
            let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
            focus_first(ui, &field);
            if field.changed() && scene.controller.profiles().chosen().is_none() {
                scene.send(Setting::NetworkName(self.name()));
            }
        });
    }

    fn join(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        let command = body(ui, |ui| {
            let invited = self.invitation(ui, scene).then(|| OnlineCommand::Join {
                invitation: self.invitation.clone(),
                name: self.name(),
            });
            let host = nearby(ui, scene).or(from_before(ui, scene));
            invited.or(host.map(|address| OnlineCommand::Knock { address, name: self.name() }))
        });
        if widgets::button_row(ui, |ui| ui.button(texts.action_back())).clicked() {
            self.turn_to(Page::Choices, scene);
        }
        let Some(command) = command else { return Outcome::Stays };
        scene.send(command);
        Outcome::Closes
    }

    /// Says whether a whole one has been typed. One that is pasted never gets this far.
    fn invitation(&mut self, ui: &mut Ui, scene: &Scene) -> bool {
        let texts = scene.texts;
        let field = widgets::text_field(&mut self.invitation)
            .hint_text(texts.friends_paste())
            .char_limit(2000);
        let field =
            ui.add(field.desired_width(f32::INFINITY)).accessible_name(texts.friends_paste());
        let is_entered = widgets::entered(ui, &field);
        focus_first(ui, &field);
        let found = Invitation::find(&self.invitation);
        if let (Err(error), false) = (&found, self.invitation.is_empty()) {
            widgets::warning(ui, texts.invitation_error(*error));
        }
        widgets::wrapped_row(ui, |ui| {
            if ui.button(texts.friends_paste_button()).clicked() {
                field.request_focus();
                scene.send(Action::Paste);
            }
            found.is_ok()
                && (widgets::primary_button(ui, texts.friends_sit()).clicked() || is_entered)
        })
    }
}

/// Says whether one was chosen.
fn unfinished(ui: &mut Ui, scene: &Scene) -> bool {
    let controller = scene.controller;
    let is_elsewhere = |key| !controller.online().is_open() || controller.shown_key() != Some(key);
    let games: Vec<_> =
        controller.shared_games().iter().filter(|game| is_elsewhere(game.key)).collect();
    if !games.is_empty() {
        widgets::section(ui, scene.texts.friends_unfinished());
    }
    let mut chosen = None;
    for game in games {
        if widgets::two_line_row(
            ui,
            &scene.texts.pairing_of(&game.players),
            &scene.texts.move_count(game.moves),
            false,
        )
        .clicked()
        {
            chosen = Some(game.key);
        }
    }
    chosen.inspect(|&key| scene.send(LibraryCommand::Open(key))).is_some()
}

fn nearby(ui: &mut Ui, scene: &Scene) -> Option<Address> {
    let (texts, known) = (scene.texts, scene.controller.online().lookout());
    ui.add_space(4.0);
    widgets::section(ui, texts.friends_nearby());
    match known.fault() {
        Some(cause) => _ = widgets::warning(ui, texts.friends_no_lookout(locale::one_line(cause))),
        None if known.nearby().is_empty() => _ = widgets::note(ui, texts.friends_none_nearby()),
        None => {}
    }
    let mut chosen = None;
    for table in known.nearby() {
        if ui.add(host_button(scene, &table.name, ui.available_width())).clicked() {
            chosen = Some(table.address.clone());
        }
    }
    chosen
}

fn from_before(ui: &mut Ui, scene: &Scene) -> Option<Address> {
    let (texts, known) = (scene.texts, scene.controller.online().lookout());
    let is_nearby = |friend: &&Friend| {
        known.nearby().iter().any(|table| table.address.peer == friend.address.peer)
    };
    let friends: Vec<_> =
        scene.controller.friends().iter().filter(|friend| !is_nearby(friend)).collect();
    if friends.is_empty() {
        return None;
    }
    ui.add_space(4.0);
    widgets::section(ui, texts.friends_before());
    widgets::note(ui, texts.friends_before_line());
    let mut chosen = None;
    for friend in friends {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if widgets::icon_button(ui, CROSS, texts.friends_forget(texts.stranger(&friend.name)))
                .clicked()
            {
                scene.send(OnlineCommand::ForgetFriend(friend.address.peer));
            }
            if ui.add(host_button(scene, &friend.name, ui.available_width())).clicked() {
                chosen = Some(friend.address.clone());
            }
        });
    }
    chosen
}

fn host_button(scene: &Scene, name: &str, width: f32) -> Button<'static> {
    Button::new(scene.texts.friends_join_named(scene.texts.stranger(name)))
        .truncate()
        .min_size(vec2(width, 34.0))
}

fn paint_phone(ui: &Ui, rect: Rect) {
    let (size, colours) = (rect.width(), crate::theme::palette(ui.visuals()));
    let case = Rect::from_center_size(rect.center(), vec2(0.62, 1.0) * size);
    ui.painter().rect(
        case,
        0.13 * size,
        colours.card,
        Stroke::new(2.2, colours.accent),
        StrokeKind::Inside,
    );
    frogs::paint(ui.painter(), 0, Pose::Sitting, rect.center(), 0.48 * size);
}

fn paint_envelope(ui: &Ui, rect: Rect) {
    let stroke = Stroke::new(2.2, crate::theme::palette(ui.visuals()).accent);
    widgets::paint_glyph(ui.painter(), ENVELOPE, rect.center(), 0.45 * rect.width(), stroke);
}
