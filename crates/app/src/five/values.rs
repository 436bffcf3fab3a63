//! What squares are worth: green where they win, red where they lose, and paler for an estimate.

use bondesjakk_core::Cell;
use coach::Outlook;
use egui::*;

use super::layer::Layer;
use crate::overlay::value_tag;
use crate::theme::{self, rgb};

const WINS: Color32 = rgb(0x1c7a4a);
const LOSES: Color32 = rgb(0xb5392b);
const GOOD: Color32 = rgb(0xa9dcb4);
const EVEN: Color32 = rgb(0xf4f0dc);
const BAD: Color32 = rgb(0xf3b9a5);

impl Layer<'_> {
    /// A square that `has_label` shows that, in a frame of the value's colour.
    pub fn paint_values(&self, has_label: impl Fn(Cell) -> bool) {
        let (sheet, size) = (self.sheet, self.sheet.lens.cell_size());
        let is_tagged = |cell| self.overlay.tags.iter().any(|&(tagged, _)| tagged == cell);
        for &(cell, outlook) in self.overlay.values.iter().filter(|&&(cell, _)| !is_tagged(cell)) {
            let (plate, corner) = (sheet.lens.rect(cell).shrink(size * 0.08), size * 0.2);
            let (fill, ink) = colours(outlook);
            if has_label(cell) {
                let frame = Stroke::new((size * 0.09).max(2.0), fill);
                sheet.painter.rect_stroke(plate, corner, frame, StrokeKind::Middle);
                continue;
            }
            let goes_on = self.overlay.continuations.contains(&cell);
            let mark = sheet.colours.marks[self.position().to_move().index()];
            let frame =
                if goes_on { Stroke::new((size * 0.07).max(1.5), mark) } else { Stroke::NONE };
            sheet.painter.rect(plate, corner, fill, frame, StrokeKind::Middle);
            let font = theme::bold((size * 0.34).floor().max(8.0));
            sheet.painter.text(
                plate.center(),
                Align2::CENTER_CENTER,
                value_tag(outlook),
                font,
                ink,
            );
        }
    }
}

/// The plate's and the text's.
fn colours(outlook: Outlook) -> (Color32, Color32) {
    match outlook {
        Outlook::Wins(_) => (WINS, Color32::WHITE),
        Outlook::Loses(_) => (LOSES, Color32::WHITE),
        Outlook::Chance(chance) => {
            let towards = if chance > 0.5 { GOOD } else { BAD };
            (EVEN.lerp_to_gamma(towards, (2.0 * chance - 1.0).abs()), rgb(0x25282c))
        }
    }
}
