//! The board during a race: what can be picked, where it can go, and what has just happened.

use egui::*;
use swamp_board::{Areas, Start};
use swamp_game::{Game, Move, Pieces, Spot, latest_hops};

use super::pieces;
use super::sight::Sight;
use super::walk::WalkProgress;
use super::ways::{self, paint_arrows};
use crate::art::frogs::{self, Pose, SEATS};
use crate::art::map::FROG;
use crate::art::shapes::{GOLD, OUTLINE, capsule};
use crate::art::shores;
use crate::art::terrain;
use crate::theme::rgb;

const HINT: Color32 = rgb(0x0f5c46);

/// While frogs hop or dice tumble, `is_settled` is false and nothing is offered.
pub fn paint(
    sight: &Sight,
    game: &Game,
    pointed: Option<Spot>,
    walk: WalkProgress,
    is_settled: bool,
) {
    let (view, hint) = (sight.view, sight.hint);
    if sight.is_choosing_start() {
        let hinted = hint
            .iter()
            .find_map(|played| if let Move::Start(start) = played { Some(*start) } else { None });
        let pointed = pointed.filter(|_| sight.scene.is_users_turn());
        return preview(sight, pointed.and_then(|spot| sight.start_at(spot)).or(hinted));
    }
    let is_offering = sight.is_choosing && is_settled;
    let mover = walk.hops.first().map_or(view.seat(), |hop| hop.seat);
    paint_ground(
        sight,
        mover,
        view.all_pieces(),
        if is_offering { lit(sight) } else { Areas::default() },
    );
    if is_offering {
        paint_offers(sight);
    } else if walk.hops.is_empty() && !sight.is_choosing && !view.is_over() {
        trail(sight, game);
    }
    pieces::paint(sight, view.all_pieces(), walk);
    if let Some(steps) = pointed.and_then(|spot| sight.routes.get(&spot)).filter(|_| is_offering) {
        paint_arrows(sight, &view.hops(steps), OUTLINE, 0.07);
    }
    let hinted: Vec<_> = hint.iter().filter_map(|played| played.step()).collect();
    paint_arrows(sight, &view.hops(&hinted), HINT, 0.08);
}

/// The terrain and everybody's pads, with the shores of `seat`.
pub fn paint_ground(sight: &Sight, seat: usize, pieces: Pieces, lit: Areas) {
    let (view, map) = (sight.view, &sight.map);
    if let Some(start) = view.start(seat) {
        if pieces[seat].contains(&Spot::Bank) {
            shores::paint_start(map, start, seat);
        }
        shores::paint_goal(map, start, seat);
    }
    terrain::paint(map, view.board(), lit);
    for seat in 0..view.players().count() {
        if let Some(start) = view.start(seat) {
            shores::paint_pads(map, start, view.players(), seat);
        }
    }
}

/// The areas that these dice reach.
fn lit(sight: &Sight) -> Areas {
    sight.reach() | sight.picked.and_then(Spot::area).into_iter().collect()
}

/// The guide, and a glow under the picked frog or else under those that can move.
pub fn paint_offers(sight: &Sight) {
    let (view, map, seat) = (sight.view, &sight.map, sight.view.seat());
    if sight.routes.contains_key(&Spot::Home) {
        ring_pad(sight, Spot::Home, map.stroke(0.08, GOLD));
    }
    if sight.hint.is_empty() {
        ways::paint_guide(sight);
    }
    let can_move = |spot| view.steps().any(|step| step.from == spot);
    for (piece, spot) in view.pieces(seat).into_iter().enumerate() {
        let (fill, radius) = match sight.picked {
            Some(picked) if picked == spot => (GOLD, 0.42),
            None if can_move(spot) => (Color32::WHITE.gamma_multiply(0.75), 0.38),
            _ => continue,
        };
        let at = map.place_of(view, seat, spot, piece);
        map.painter.circle(at, radius * map.scale, fill, map.stroke(0.035, SEATS[seat]));
    }
}

fn preview(sight: &Sight, start: Option<Start>) {
    let (map, board, players) = (&sight.map, sight.view.board(), sight.view.players());
    let Some(start) = start else {
        terrain::paint(map, board, Areas::default());
        // Until all the friends have come, there is nothing to choose.
        let starts = Start::all().filter(|_| sight.scene.controller.halt().is_none());
        return starts.for_each(|start| start_arrow(sight, start));
    };
    shores::paint_start(map, start, 0);
    shores::paint_goal(map, start, 0);
    terrain::paint(map, board, Areas::default());
    for (seat, start) in start.with_others(players).enumerate() {
        shores::paint_pads(map, start, players, seat);
        for at in map.pad(start, players, false) {
            frogs::paint(&map.painter, seat, Pose::Sitting, at, FROG * map.scale);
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

fn trail(sight: &Sight, game: &Game) {
    let hops = latest_hops(game);
    if let Some(first) = hops.first() {
        paint_arrows(sight, &hops, SEATS[first.seat], 0.045);
    }
}

fn ring_pad(sight: &Sight, spot: Spot, stroke: Stroke) {
    let [first, last] =
        [0, 2].map(|piece| sight.map.place_of(sight.view, sight.view.seat(), spot, piece));
    sight.map.painter.add(Shape::closed_line(capsule(first, last, 0.42 * sight.map.scale), stroke));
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
