//! The areas, the hexes and the banks.

use egui::*;
use swamp_board::{Area, Areas, Board, Place, Players, Start, geometry};
use swamp_game::View;

use super::map::{Map, PAD_RADIUS};
use super::symbols::{self, INK, SEATS};
use crate::theme::rgb;

/// Below this many points a side, symbols would only be specks.
const SMALLEST_WITH_SYMBOLS: f32 = 16.0;

#[derive(Default)]
pub struct Shading {
    /// If there are any, all other areas fade.
    pub lit: Areas,
    /// Areas with something in the middle, which moves their symbols aside.
    pub covered: Areas,
}

pub fn paint(map: &Map, board: &Board, shading: &Shading) {
    let fog = if map.dark { rgb(0x2a2e33) } else { rgb(0x9a9a90) };
    paint_areas(map, board, |area| {
        let colour = symbols::fill(board.colour(area), map.dark);
        if shading.lit.is_empty() || shading.lit.contains(area) {
            colour
        } else {
            colour.lerp_to_gamma(fog, 0.55)
        }
    });
    for area in Area::all().filter(|_| map.scale >= SMALLEST_WITH_SYMBOLS) {
        let (mut at, mut radius) = (map.middle(board, area), 0.13);
        if shading.covered.contains(area) {
            let farthest = map
                .polygon(board, area)
                .into_iter()
                .max_by_key(|corner| (corner.distance(at) / map.scale * 50.0) as u32)
                .unwrap_or(at);
            (at, radius) = (
                at + (farthest - at).normalized()
                    * (0.65 * farthest.distance(at)).min(0.46 * map.scale),
                0.08,
            );
        }
        let faded = !shading.lit.is_empty() && !shading.lit.contains(area);
        symbols::paint_symbol(
            &map.painter,
            board.colour(area),
            at,
            radius * map.scale,
            if faded { 0.8 } else { 0.55 },
        );
    }
}

pub fn paint_areas(map: &Map, board: &Board, fill: impl Fn(Area) -> Color32) {
    for area in Area::all() {
        map.painter.add(Shape::convex_polygon(
            map.polygon(board, area),
            fill(area),
            Stroke::new((0.018 * map.scale).max(0.5), INK.gamma_multiply(0.7)),
        ));
    }
    for place in Place::ALL {
        map.painter.add(Shape::closed_line(
            map.outline(place),
            Stroke::new((0.05 * map.scale).max(0.8), INK),
        ));
    }
}

/// A solid shore where each player starts, and a dashed one with flags at the goal.
pub fn paint_banks(map: &Map, first: Start, players: Players) {
    for (seat, start) in first.with_others(players).enumerate() {
        let colour =
            if map.dark { SEATS[seat].lerp_to_gamma(Color32::WHITE, 0.2) } else { SEATS[seat] };
        map.painter.line(map.shoreline(start, 0.12), map.stroke(0.19, colour));
        map.painter.extend(Shape::dashed_line(
            &map.shoreline(start.opposite(), 0.32),
            map.stroke(0.08, colour),
            0.16 * map.scale,
            0.09 * map.scale,
        ));
        let pad = |home| capsule(map, map.pad(start, players, home), 0.0);
        map.painter.add(Shape::convex_polygon(
            pad(false),
            colour.gamma_multiply(0.3),
            map.stroke(0.03, colour),
        ));
        let home = pad(true);
        map.painter.extend(Shape::dashed_line(
            &[&home[..], &home[..1]].concat(),
            map.stroke(0.035, colour),
            0.12 * map.scale,
            0.07 * map.scale,
        ));
        for slot in map.pad(start, players, true) {
            symbols::paint_flag(&map.painter, slot, 0.23 * map.scale, colour);
        }
    }
}

/// Each hex's name, as the list of moves has it.
pub fn paint_names(map: &Map, board: &Board) {
    if map.scale < SMALLEST_WITH_SYMBOLS {
        return;
    }
    let smallest = 9.0 / map.painter.ctx().zoom_factor();
    for hex in board.hexes() {
        // An island has its own symbol in the middle.
        let has_island = hex.areas().count() == 5;
        let at = map.at(geometry::centre(hex.place()))
            - vec2(0.0, if has_island { 0.42 * map.scale } else { 0.0 });
        let font = crate::theme::bold((0.2 * map.scale).max(smallest).round());
        let name = map.painter.layout_no_wrap(hex.place().name(), font, INK);
        let tag = Rect::from_center_size(at, name.size() + vec2(0.1 * map.scale, 0.0));
        map.painter.rect(
            tag,
            tag.height() / 2.0,
            rgb(0xfbf8ef),
            Stroke::new(0.8, INK),
            StrokeKind::Middle,
        );
        map.painter.galley(at - name.size() / 2.0, name, INK);
    }
}

/// The outline round a pad's three places.
pub fn capsule(map: &Map, [first, _, last]: [Pos2; 3], margin: f32) -> Vec<Pos2> {
    super::shapes::capsule(first, last, (PAD_RADIUS + margin) * map.scale)
}

/// A bare board that fills `rect`.
pub fn paint_picture(ui: &Ui, rect: Rect, board: &Board) {
    paint(&Map::new(ui, rect, false), board, &Shading::default());
}

/// A board with its banks and pieces that fills `rect`.
pub fn paint_race(ui: &Ui, rect: Rect, view: View) {
    let map = Map::new(ui, rect, true);
    if let Some(first) = view.start(0) {
        paint_banks(&map, first, view.players());
    }
    paint(&map, view.board(), &Shading::default());
    for seat in (0..view.players().count()).filter(|_| view.start(0).is_some()) {
        for (piece, spot) in view.pieces(seat).into_iter().enumerate() {
            let at = map.place_of(view, seat, spot, piece);
            symbols::paint_piece(&map.painter, seat, at, (0.25 * map.scale).max(3.0));
        }
    }
}

/// A path with an arrowhead at its end.
pub fn paint_path(map: &Map, points: &[Pos2], colour: Color32, width: f32) {
    let [.., before, end] = *points else { return };
    let (forward, head) = ((end - before).normalized(), 3.0 * width * map.scale);
    let mut line = points.to_vec();
    line[points.len() - 1] -= forward * head * 0.8;
    for (colour, grown) in [(Color32::from_white_alpha(220), 0.035), (colour, 0.0)] {
        let stroke = map.stroke(width + grown, colour);
        for pair in line.windows(2) {
            map.painter.line_segment([pair[0], pair[1]], stroke);
            map.painter.circle_filled(pair[0], stroke.width / 2.0, colour);
        }
        let (base, side) = (end - forward * head, forward.rot90() * head * 0.6);
        map.painter.add(Shape::convex_polygon(
            vec![end, base - side, base + side],
            colour,
            map.stroke(grown, colour),
        ));
    }
}

/// A short text on a dark tag.
pub fn paint_tag(map: &Map, at: Pos2, text: String) {
    let galley = map.painter.layout_no_wrap(
        text,
        crate::theme::bold((0.24 * map.scale).clamp(10.0, 40.0).round()),
        Color32::WHITE,
    );
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    let tag = Rect::from_center_size(
        at,
        vec2((rect.width() + 8.0).max(rect.height() + 2.0), rect.height() + 2.0),
    );
    map.painter.rect_filled(tag, tag.height() / 2.0, INK);
    map.painter.galley(rect.min, galley, Color32::WHITE);
}
