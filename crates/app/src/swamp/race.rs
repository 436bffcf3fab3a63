//! The board during a race: what can be picked, where it can go, and what has just happened.

use egui::*;
use swamp_board::{Area, Areas, Start};
use swamp_game::{Game, Move, PIECES, Spot};

use super::pieces::{self, Progress};
use super::sight::Sight;
use super::ways::{self, paint_arrows};
use crate::art::symbols::{self, INK, SEATS};
use crate::art::terrain::{self, Shading};
use crate::theme::{self, rgb};

const HINT: Color32 = rgb(0x0f5c46);

pub fn paint(sight: &Sight, game: &Game, pointed: Option<Spot>, walk: Progress) {
    let (view, map, board) = (sight.view, &sight.map, sight.view.board());
    let hint = sight.hint();
    if sight.is_choosing_start() {
        let hinted = hint
            .iter()
            .find_map(|played| if let Move::Start(start) = played { Some(*start) } else { None });
        let pointed = pointed.filter(|_| sight.scene.is_users_turn());
        return preview(sight, pointed.and_then(|spot| sight.start_at(spot)).or(hinted));
    }
    if let Some(first) = view.start(0) {
        terrain::paint_banks(map, first, view.players());
    }
    let reach: Areas = sight.routes.keys().filter_map(|spot| spot.area()).collect();
    let occupied: Areas = Area::all().filter(|&area| view.occupant(area).is_some()).collect();
    let lit = reach | sight.picked.and_then(Spot::area).into_iter().collect();
    terrain::paint(map, board, &Shading { lit, covered: occupied });
    names(sight);
    if sight.scene.is_users_turn() && hint.is_empty() && walk.0.is_empty() {
        ways::paint_way_to_goal(sight);
    }
    if sight.picked.is_none() && hint.is_empty() && walk.0.is_empty() {
        trail(sight, game);
    }
    if sight.routes.contains_key(&Spot::Home) {
        ring_pad(sight, Spot::Home, map.stroke(0.08, SEATS[view.seat()]));
    }
    if let Some(start) = view.start(view.seat()).filter(|_| view.winner().is_none()) {
        goal_tag(sight, start, view.seat());
    }
    halos(sight);
    pieces::paint(sight, walk);
    if let Some(steps) = pointed.and_then(|spot| sight.routes.get(&spot)) {
        paint_arrows(sight, view.seat(), steps, INK, 0.07);
    }
    let hinted: Vec<_> = hint.iter().filter_map(|played| played.step()).collect();
    paint_arrows(sight, view.seat(), &hinted, HINT, 0.08);
}

fn preview(sight: &Sight, start: Option<Start>) {
    let (map, board, players) = (&sight.map, sight.view.board(), sight.view.players());
    let Some(start) = start else {
        terrain::paint(map, board, &Shading::default());
        names(sight);
        return Start::all().for_each(|start| start_arrow(sight, start));
    };
    terrain::paint_banks(map, start, players);
    let lit = [start, start.opposite()]
        .into_iter()
        .flat_map(Start::places)
        .flat_map(|place| board.hex(place).areas())
        .collect();
    terrain::paint(map, board, &Shading { lit, ..Default::default() });
    names(sight);
    goal_tag(sight, start, 0);
    for (seat, start) in start.with_others(players).enumerate() {
        for at in map.pad(start, players, false) {
            symbols::paint_piece(&map.painter, seat, at, pieces::RADIUS * map.scale);
        }
    }
}

fn start_arrow(sight: &Sight, start: Start) {
    let map = &sight.map;
    let (centre, inwards) = map.start_arrow(start);
    map.painter.circle(centre, 0.36 * map.scale, SEATS[0], map.stroke(0.04, Color32::WHITE));
    let at =
        |ahead: f32, aside: f32| centre + (inwards * ahead + inwards.rot90() * aside) * map.scale;
    let stroke = map.stroke(0.07, Color32::WHITE);
    map.painter.line_segment([at(-0.19, 0.0), at(0.15, 0.0)], stroke);
    map.painter.line(vec![at(0.0, -0.16), at(0.17, 0.0), at(0.0, 0.16)], stroke);
}

fn names(sight: &Sight) {
    if sight.scene.settings().shows_coordinates() {
        terrain::paint_names(&sight.map, sight.view.board());
    }
}

/// The word beside the flags, at the end of the pad that is away from the bank.
fn goal_tag(sight: &Sight, start: Start, seat: usize) {
    let map = &sight.map;
    let [first, middle, _] = map.pad(start, sight.view.players(), true);
    let font = theme::bold((0.27 * map.scale).clamp(9.0, 26.0).round());
    let word = map.painter.layout_no_wrap(sight.scene.texts.race_goal(), font, Color32::WHITE);
    let size = word.size() + vec2(0.24, 0.08) * map.scale;
    let along = (first - middle).normalized();
    let centre = first + along * (0.42 * map.scale + (along * size / 2.0).length());
    let tag =
        Rect::from_center_size(map.painter.clip_rect().shrink2(size / 2.0).clamp(centre), size);
    map.painter.rect_filled(tag, size.y / 2.0, SEATS[seat]);
    map.painter.galley(tag.center() - word.size() / 2.0, word, Color32::WHITE);
}

/// Rings round the picked piece, or else round those that can be picked.
fn halos(sight: &Sight) {
    let (view, map, seat) = (sight.view, &sight.map, sight.view.seat());
    for (piece, spot) in (0..PIECES).zip(view.pieces(seat)).filter(|_| sight.scene.is_users_turn())
    {
        if sight
            .picked
            .map_or_else(|| view.steps().any(|step| step.from == spot), |picked| picked == spot)
        {
            let radius = if sight.picked.is_some() { 0.35 } else { 0.31 };
            let outline = symbols::piece_outline(
                seat,
                map.place_of(view, seat, spot, piece),
                radius * map.scale,
            );
            map.painter.add(Shape::convex_polygon(outline, SEATS[seat], Stroke::NONE));
        }
    }
}

/// The steps of this turn, or of the last one if there are none yet.
fn trail(sight: &Sight, game: &Game) {
    let (view, ended) = (sight.view, game.last_move() == Some(Move::EndTurn));
    let mut steps: Vec<_> = game.history().rev().skip(ended.into()).map_while(Move::step).collect();
    steps.reverse();
    let players = view.players().count();
    let seat = (view.seat() + players - usize::from(ended)) % players;
    paint_arrows(sight, seat, &steps, SEATS[seat], 0.04);
}

fn ring_pad(sight: &Sight, spot: Spot, stroke: Stroke) {
    let pad = [0, 1, 2].map(|piece| sight.map.place_of(sight.view, sight.view.seat(), spot, piece));
    sight.map.painter.add(Shape::closed_line(terrain::capsule(&sight.map, pad, 0.03), stroke));
}

pub fn paint_cursor(sight: &Sight, spot: Spot) {
    for stroke in [sight.map.stroke(0.12, Color32::WHITE), sight.map.stroke(0.06, Color32::BLACK)] {
        match spot {
            Spot::Area(area) => {
                _ = sight
                    .map
                    .painter
                    .add(Shape::closed_line(sight.map.polygon(sight.view.board(), area), stroke))
            }
            Spot::Bank | Spot::Home => ring_pad(sight, spot, stroke),
        }
    }
}
