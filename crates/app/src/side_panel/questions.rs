//! What the others ask. It stands above the part of the panel that scrolls, on every page.

use controller::online::Knock;
use controller::{Intent, ModeKind, OnlineCommand};
use egui::accesskit::Live;
use egui::*;

use crate::item::Item;
use crate::scene::Scene;
use crate::widgets::{self, announce};

/// In seconds.
const READING_TIME: f64 = 1.5;

/// One at a time, so that the rest of the panel keeps some room.
pub fn show_question(ui: &mut Ui, scene: &Scene) {
    let (texts, controller) = (scene.texts, scene.controller);
    let (status, table) = (controller.online().status(), controller.game_table());
    if let Some(knock) = status.and_then(|status| status.knocks.first()) {
        let can_answer = !has_just_replaced_another(ui, knock);
        let answer = ui.add_enabled_ui(can_answer, |ui| {
            yes_or_no(ui, scene, texts.knock(knock, table), texts.online_admit())
        });
        if let Some(yes) = answer.inner {
            scene.send(OnlineCommand::Admit { peer: knock.peer, yes });
        }
    } else if let Some(status) =
        status.filter(|status| status.proposal.is_some_and(|open| open.wants_our_answer))
        && let Some(text) = texts.open_proposal(status, table)
    {
        if let Some(yes) = yes_or_no(ui, scene, text, texts.online_yes()) {
            scene.send(OnlineCommand::Answer(yes));
        }
    } else if let Some(seat) = table.seat_offered_draw()
        && controller.mode() == ModeKind::Play
        && controller.permits(Intent::AnswerDraw)
    {
        card(ui, texts.club_offers_draw(texts.seat(table, 1 - seat)), |ui| {
            for item in [Item::AcceptDraw, Item::DeclineDraw] {
                item.show(ui, scene, |ui, label| ui.button(label));
            }
        });
    }
}

/// A click that was meant for the knock before must not answer this one.
fn has_just_replaced_another(ui: &Ui, knock: &Knock) -> bool {
    #[derive(Clone)]
    struct Shown {
        knock: Knock,
        last_at: f64,
        locked_until: f64,
    }
    let (id, now) = (Id::unique("knock"), ui.input(|input| input.time));
    let locked_until = match ui.data(|data| data.get_temp::<Shown>(id)) {
        Some(shown) if shown.knock == *knock => shown.locked_until,
        Some(shown) if now - shown.last_at < READING_TIME => now + READING_TIME,
        _ => now,
    };
    let shown = Shown { knock: knock.clone(), last_at: now, locked_until };
    ui.data_mut(|data| data.insert_temp(id, shown));
    now < locked_until
}

fn yes_or_no(ui: &mut Ui, scene: &Scene, text: String, yes: String) -> Option<bool> {
    let (yes, no) =
        card(ui, text, |ui| (widgets::primary_button(ui, yes), ui.button(scene.texts.online_no())));
    (yes.clicked() || no.clicked()).then(|| yes.clicked())
}

fn card<T>(ui: &mut Ui, text: String, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    announce(ui, "question", ui.max_rect(), &text, Live::Assertive);
    let room = Frame::new().inner_margin(2).show(ui, |ui| {
        widgets::callout(ui, |ui| {
            ui.add(Label::new(text).wrap());
            widgets::wrapped_row(ui, buttons)
        })
    });
    room.inner
}

#[test]
fn a_knock_that_replaces_another_cannot_be_answered_at_once() {
    let ctx = Context::default();
    let is_locked = |time, name: &str| {
        let peer = protocol::PeerId([0; 32]);
        let knock = Knock { peer, name: name.into(), is_friend: false, takes_over: None };
        let mut is_locked = false;
        let input = RawInput { time: Some(time), ..Default::default() };
        ctx.run_ui(input, |ui| is_locked = has_just_replaced_another(ui, &knock))
            .drop_without_applying_deltas();
        is_locked
    };
    let frames = [(0.0, "Bob"), (0.5, "Cato"), (1.0, "Cato"), (2.5, "Cato"), (9.0, "Dina")];
    assert_eq!(frames.map(|(time, name)| is_locked(time, name)), [false, true, true, false, false]);
}
