//! The labels and conditions of the items for teaching.

use controller::Intent;
use locale::Texts;

use crate::action::{Screen, Teaching};
use crate::scene::Scene;

pub fn label(item: Teaching, texts: &Texts) -> String {
    match item {
        Teaching::Diagram => texts.diagram_menu(),
        Teaching::Gif => texts.format_gif(),
        Teaching::Worksheet => texts.worksheet_menu(),
        Teaching::AddToWorksheet => texts.worksheet_add(),
        Teaching::Replay => texts.autoplay_menu(),
        Teaching::EndReplay => texts.autoplay_leave(),
    }
}

pub fn is_enabled(item: Teaching, scene: &Scene) -> bool {
    let permits = |intent| scene.screen == Screen::Table && scene.controller.permits(intent);
    let has_line = scene.game().line_len() > 0;
    match item {
        Teaching::Diagram => permits(Intent::Export),
        Teaching::Gif => permits(Intent::Export) && has_line,
        Teaching::AddToWorksheet => permits(Intent::Study) && scene.table().ending().is_none(),
        Teaching::Replay => permits(Intent::Study) && has_line,
        Teaching::Worksheet | Teaching::EndReplay => true,
    }
}
