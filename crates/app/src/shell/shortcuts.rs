//! Turns keys into actions.

use controller::FileCommand;
use egui::{Context, Event};
use network::{Invitation, InvitationError};

use crate::item::{Item, WITH_KEYS};
use crate::scene::Scene;

pub fn listen(ctx: &Context, scene: &Scene) {
    let is_typing = ctx.text_edit_focused();
    if !is_typing {
        listen_to_clipboard(ctx, scene);
    }
    for &item in WITH_KEYS.iter().filter(|item| !matches!(item, Item::CopyMoves | Item::Paste)) {
        if is_typing && matches!(item, Item::Undo | Item::Redo | Item::ToStart | Item::ToEnd) {
            continue;
        }
        for keys in item.keys(ctx.os()) {
            let presses = ctx
                .input_mut(|input| input.count_and_consume_key(keys.modifiers, keys.logical_key));
            // Right after a deletion or a merge, that is what the user wants undone.
            let item = match item {
                Item::Undo if scene.controller.has_just_deleted_line() => Item::RestoreLine,
                Item::Undo if scene.controller.has_just_merged() => Item::UndoMerge,
                other => other,
            };
            // The controller then says whose the hints are.
            let is_explained = || item == Item::Hint && scene.controller.is_help_for_other_player();
            for _ in 0..presses {
                if item.is_enabled(scene) || is_explained() {
                    scene.send(item.action(scene));
                }
            }
        }
    }
}

/// Before any field gets it. Also says whether it is whole.
pub fn take_pasted_invitation(ctx: &Context) -> Option<(String, bool)> {
    ctx.input_mut(|input| {
        let (index, found) = input.events.iter().enumerate().find_map(|(index, event)| {
            let Event::Paste(text) = event else { return None };
            let found = Invitation::find(text);
            (found != Err(InvitationError::Missing)).then(|| (index, (text.clone(), found.is_ok())))
        })?;
        input.events.remove(index);
        Some(found)
    })
}

/// The clipboard's keys arrive as events of their own.
fn listen_to_clipboard(ctx: &Context, scene: &Scene) {
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Copy if Item::CopyMoves.is_enabled(scene) => {
                scene.send(Item::CopyMoves.action(scene))
            }
            Event::Paste(text) => scene.send(FileCommand::Paste(text)),
            _ => {}
        }
    }
}
