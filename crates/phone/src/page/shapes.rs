//! Pieces of SVG for Swamp, in whole units.

use artwork::Drawing;
use artwork::swamp_map::SwampMap;
use emath::Pos2;
use maud::{Markup, html};

use super::context::Page;

/// A hex's side is 100 units, and the middle of the board is at 0.
pub const MAP: SwampMap = SwampMap { centre: Pos2::ZERO, scale: 100.0 };

pub fn point(at: Pos2) -> String {
    format!("{},{}", at.x.round() as i32, at.y.round() as i32)
}

pub fn points(line: &[Pos2]) -> String {
    line.iter().copied().map(point).collect::<Vec<_>>().join(" ")
}

/// `size` is in hex sides.
pub fn image(page: &Page, drawing: Drawing, middle: Pos2, size: f32) -> Markup {
    let side = (size * MAP.scale).round();
    let [x, y] = [middle.x, middle.y].map(|at| (at - side / 2.0).round());
    html! { image href=(page.address_of(drawing)) x=(x) y=(y) width=(side) height=(side) {} }
}

/// `radius` is in hex sides.
pub fn circle(class: &str, middle: Pos2, radius: f32) -> Markup {
    html! { circle class=(class) cx=(middle.x.round()) cy=(middle.y.round()) r=((radius * MAP.scale).round()) {} }
}
