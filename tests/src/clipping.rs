use egui::Shape;
use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

/// Texts on screen that end in an ellipsis of egui's, or are cut off at the side.
pub fn clipped_texts<State>(harness: &Harness<State>) -> Vec<String> {
    fn collect(shape: &Shape, clip: egui::Rect, found: &mut Vec<String>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, found)),
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let bounds = text.visual_bounding_rect();
                if text.galley.elided
                    || bounds.left() < clip.left() - 1.0
                    || bounds.right() > clip.right() + 1.0
                {
                    found.push(text.galley.text().into());
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    for shape in &harness.output().shapes {
        collect(&shape.shape, shape.clip_rect.intersect(harness.ctx.content_rect()), &mut found);
    }
    // Below the fold nothing is painted, but a button that sticks out still widens its panel.
    let edge = harness.ctx.content_rect().right();
    let buttons = harness.query_all_by_role(Role::Button);
    let sticking_out = buttons.filter(|button| button.rect().right() > edge + 1.0);
    found.extend(sticking_out.filter_map(|button| button.accesskit_node().label()));
    found
}
