//! What lies under the frogs: the land, the terrain, the shores and the pads.

use artwork::frogs;
use artwork::scenery::SCENERY;
use artwork::swamp_map::WITH_BANKS;
use artwork::terrain::{self, PATCH};
use maud::{Markup, html};
use swamp_board::{Area, Areas, Board, Place};
use swamp_game::{Spot, View};

use super::context::Page;
use super::shapes::{MAP, image, points};
use crate::art;

/// If any areas are `lit`, the others lie in shade.
pub fn draw(page: &Page, race: View, lit: Areas) -> Markup {
    let board = race.board();
    let is_in_view = |middle: [f32; 2]| middle.iter().all(|at| at.abs() < WITH_BANKS);
    html! {
        polygon.pond points=(points(&MAP.pond())) {}
        g.scenery {
            @for (drawing, middle, size) in SCENERY {
                @if is_in_view(middle) { (image(page, drawing, MAP.at(middle), size)) }
            }
        }
        g class={ "seat-" (race.seat()) } { (shores(race)) }
        g { @for (number, area) in Area::all().enumerate() { (terrain_of(page, board, area, number)) } }
        g.areas {
            @for area in Area::all() {
                polygon.shaded[!lit.is_empty() && !lit.contains(area)] points=(points(&MAP.polygon(board, area))) {}
            }
        }
        g.hexes { @for place in Place::ALL { polygon points=(points(&MAP.outline(place))) {} } }
        g.lit {
            @for area in lit.iter() {
                @let middle = MAP.middle(board, area);
                @let inset: Vec<_> = MAP.polygon(board, area).into_iter().map(|corner| middle.lerp(corner, 0.86)).collect();
                polygon.on-white[board.colour(area) == swamp_board::Colour::White] points=(points(&inset)) {}
            }
        }
        g { @for seat in 0..race.players().count() { (pads(page, race, seat)) } }
    }
}

fn terrain_of(page: &Page, board: &Board, area: Area, number: usize) -> Markup {
    let (corners, colour) = (points(&MAP.polygon(board, area)), board.colour(area));
    html! {
        clipPath id={ "area-" (number) } { polygon points=(corners) {} }
        // The plain colour shows until the drawing has come.
        polygon points=(corners) fill=(terrain::fill(colour).to_hex()) {}
        g clip-path={ "url(#area-" (number) ")" } { (image(page, terrain::drawing(colour), MAP.middle(board, area), PATCH)) }
    }
}

/// The beach and the chequered goal of the player to move.
fn shores(race: View) -> Markup {
    let Some(start) = race.start(race.seat()) else { return html! {} };
    let line = |start, out| points(&MAP.shoreline(start, out));
    html! {
        @if race.pieces(race.seat()).contains(&Spot::Bank) {
            polyline.shore-edge points=(line(start, 0.135)) {}
            polyline.beach points=(line(start, 0.135)) {}
            polyline.beach-marks points=(line(start, 0.15)) {}
        }
        polyline.shore-edge points=(line(start.opposite(), 0.135)) {}
        polyline.goal points=(line(start.opposite(), 0.135)) {}
        polyline.chequer points=(line(start.opposite(), 0.07)) {}
        polyline.chequer.outer points=(line(start.opposite(), 0.2)) {}
    }
}

fn pads(page: &Page, race: View, seat: usize) -> Markup {
    let (Some(start), players) = (race.start(seat), race.players()) else { return html! {} };
    html! {
        @for at in MAP.pad(start, players, false) { (image(page, art::RAFT, at, 0.68)) }
        @for at in MAP.pad(start, players, true) { (image(page, frogs::in_colour_of(seat, art::LILY_PAD), at, 0.72)) }
        (image(page, frogs::in_colour_of(seat, art::FLAG), MAP.along_pad(start, players, true, 2.0), 0.74))
    }
}
