//! The winning chances through the game, with X's above the middle.

use bondesjakk_core::Mark;
use coach::review::{Grade, Review};
use controller::GoCommand;
use egui::accesskit::Role;
use egui::*;
use game_record::Sign;

use crate::art::sprites;
use crate::scene::Scene;
use crate::theme::{palette, rgb};
use crate::widgets;

pub fn grade_colour(grade: Grade, ui: &Ui) -> Option<Color32> {
    sign_colour(grade.as_sign()?, ui)
}

pub fn sign_colour(sign: Sign, ui: &Ui) -> Option<Color32> {
    let [light, dark] = match sign {
        Sign::Doubtful => [0x8a6d00, 0xe8cf62],
        Sign::Bad => [0xb85a00, 0xffb061],
        Sign::VeryBad => [0xb3321f, 0xff9482],
        _ => return None,
    };
    Some(rgb(if ui.visuals().dark_mode { dark } else { light }))
}

pub fn show(ui: &mut Ui, scene: &Scene, review: &Review) {
    let height = (ui.available_height() * 0.2).clamp(70.0, 130.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, scene.texts.review_graph()));
    widgets::paint_card(ui, rect, false);
    let (plot, colours, painter) =
        (rect.shrink(9.0).with_min_x(rect.left() + 30.0), palette(ui.visuals()), ui.painter());
    for (mark, y) in [(Mark::X, plot.top() + 8.0), (Mark::O, plot.bottom() - 8.0)] {
        sprites::paint_mark(
            ui,
            Rect::from_center_size(pos2(rect.left() + 16.0, y), Vec2::splat(20.0)),
            mark,
            scene.settings().look,
        );
    }
    let last = review.remarks.len().max(1) as f32;
    let points: Vec<_> = review
        .chances
        .iter()
        .zip(0..)
        .map(|(chance, index)| plot.lerp_inside(vec2(index as f32 / last, 1.0 - chance)))
        .collect();
    let mut area = Mesh::default();
    for (point, index) in points.iter().zip(0..) {
        area.colored_vertex(*point, colours.accent_wash);
        area.colored_vertex(pos2(point.x, plot.bottom()), colours.accent_wash);
        if index > 0 {
            for corner in [2 * index, 2 * index + 1] {
                area.add_triangle(corner - 2, corner - 1, corner);
            }
        }
    }
    painter.add(area);
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, colours.outline));
    let numbers = scene.controller.reviewed_numbers();
    let current =
        scene.controller.reviewed_ply().map(|ply| numbers.partition_point(|&number| number <= ply));
    if let Some(point) = current.and_then(|index| points.get(index)) {
        painter.vline(point.x, rect.y_range().shrink(3.0), Stroke::new(1.5, colours.text));
    }
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], Stroke::new(1.6, colours.accent));
    }
    for (index, (remark, &point)) in review.remarks.iter().zip(&points[1..]).enumerate() {
        let radius = if review.losing == Some(index) { 5.5 } else { 3.5 };
        if let Some(colour) = grade_colour(remark.grade, ui) {
            painter.circle(point, radius, colour, Stroke::new(1.0, colours.card));
        }
    }
    let chosen = response
        .interact_pointer_pos()
        .map(|at| (((at.x - plot.left()) / plot.width()).clamp(0.0, 1.0) * last).round() as usize);
    if let Some(index) = chosen.filter(|&index| Some(index) != current && index < points.len()) {
        let before_first = numbers.first().map_or(0, |first| first - 1);
        let number = index.checked_sub(1).map_or(before_first, |remark| numbers[remark]);
        scene.send(GoCommand::ToReviewed(number));
    }
    response.on_hover_cursor(CursorIcon::PointingHand);
}
