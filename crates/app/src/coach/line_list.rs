//! A list of an engine's lines. A click adds a line to the tree.

use bondesjakk_core::{Cell, Position, cell_name};
use coach::Outlook;
use coach::analysis::Line;
use controller::{PlayCommand, StudyCommand};
use egui::*;

use crate::overlay::{Overlay, value_tag};
use crate::scene::Scene;
use crate::widgets::{self, Glyph};

pub const LINE_HEIGHT: f32 = 28.0;
/// Further moves of an estimate are mostly guesses.
const SURE_MOVES: usize = 12;
/// More lines than fit in this part of the page scroll.
const PART_OF_PAGE: f32 = 0.36;
const CROSS: Glyph = &[&[[-0.5, -0.5], [0.5, 0.5]], &[[-0.5, 0.5], [0.5, -0.5]]];

/// What the lines of a list are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    /// From a search that can leave a move out.
    Live,
    Stored,
    /// A click chooses only the first square, as the opening has it.
    FifthMoves,
}

/// It takes the room of `rows`, also with no answer yet, so that what is below stays put.
pub fn area(ui: &mut Ui, rows: usize, contents: impl FnOnce(&mut Ui)) {
    let most = (ui.available_height() * PART_OF_PAGE).max(LINE_HEIGHT);
    let height = (rows as f32 * LINE_HEIGHT).min(most);
    let area = ScrollArea::vertical().id_salt("best moves").auto_shrink(false);
    area.min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().interact_size = Vec2::splat(LINE_HEIGHT);
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        contents(ui);
    });
}

/// Gives the values for the board, or the line that the user points at.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    position: &Position,
    lines: &[Line],
    rows: usize,
    kind: ListKind,
) -> Overlay {
    let tags = lines.iter().take(rows).flat_map(|line| {
        [line.moves[0]]
            .into_iter()
            .chain(line.mirrors.clone())
            .map(|cell| (cell, value_tag(line.outlook)))
    });
    let mut overlay = Overlay::default();
    if kind != ListKind::Stored {
        overlay.tags = tags.collect();
    }
    area(ui, rows, |ui| {
        for line in lines {
            if is_pointed_at(ui, scene, position, line, kind) {
                overlay = Overlay {
                    line: Some((position.to_move(), sure_moves(line))),
                    ..Overlay::default()
                };
            }
        }
    });
    overlay
}

/// A value in bold, and squares that are cut where the room ends.
pub fn row(ui: &mut Ui, room: Rect, value: String, squares: String) -> Response {
    let value = RichText::new(value).font(crate::theme::bold(13.5));
    let text = (value, RichText::new(squares).size(13.5).atom_shrink(true));
    let layout = Layout::top_down_justified(Align::Min);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    ui.add(Button::selectable(false, text).truncate())
}

pub fn sure_moves(line: &Line) -> Vec<Cell> {
    let is_decided = line.claim.is_some() || !matches!(line.outlook, Outlook::Chance(_));
    line.moves.iter().copied().take(if is_decided { usize::MAX } else { SURE_MOVES }).collect()
}

fn is_pointed_at(
    ui: &mut Ui,
    scene: &Scene,
    position: &Position,
    line: &Line,
    kind: ListKind,
) -> bool {
    let (moves, texts) = (sure_moves(line), scene.texts);
    let name = |&cell: &Cell| cell_name(cell, position.setup().size());
    let mut names: Vec<_> = moves.iter().map(name).collect();
    names[0] = moves[..1].iter().chain(&line.mirrors).map(name).collect::<Vec<_>>().join("/");
    let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT));
    if kind == ListKind::Live {
        let for_cross;
        (room, for_cross) = room.split_left_right_at_x(room.right() - LINE_HEIGHT);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(for_cross));
        if widgets::icon_button(&mut ui, CROSS, texts.action_leave_out(name(&moves[0]))).clicked() {
            scene.send(StudyCommand::LeaveOut(moves[0]));
        }
    }
    let mut response = row(ui, room, texts.outlook(line.outlook), names.join(" "));
    if let Some(claim) = line.claim {
        response = response.on_hover_text(texts.claim(claim));
    }
    match kind {
        _ if !response.clicked() => {}
        ListKind::FifthMoves => scene.send(PlayCommand::Place(moves[0])),
        ListKind::Live | ListKind::Stored => scene.send(StudyCommand::AddLine { moves, shown: 1 }),
    }
    response.hovered() || response.has_focus()
}
