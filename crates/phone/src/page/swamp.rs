//! Swamp's board: the frogs, their ways, and a button for each spot.

use artwork::frogs::{Pose, frog};
use artwork::swamp_map::{FROG, WITH_BANKS};
use emath::pos2;
use locale::args;
use maud::{Markup, html};
use swamp_board::{Area, Areas, Start};
use swamp_game::{Choices, Game, Hop, PIECES, Spot, View, latest_hops};
use table::Act;

use super::context::{Page, Seat};
use super::shapes::{MAP, circle, image, point, points};
use super::swamp_ground;
use crate::input::Input;

pub fn draw(page: &Page, seat: Seat, game: &Game) -> Markup {
    let race = game.position().view();
    let choices = seat.view.race_choices(seat.controller).filter(|_| seat.can_move());
    let routes = choices.iter().flat_map(|choices| choices.routes.keys());
    let lit: Areas = routes.chain(&seat.view.picked).filter_map(|spot| spot.area()).collect();
    let (half, latest) = ((WITH_BANKS * MAP.scale).round(), latest_hops(game));
    html! {
        svg.swamp tabindex="0" role="group" aria-label=(page.texts.board_name()) data-game=(seat.view.game) data-origin="0 0"
            data-limits={ (-half) " " (-half) " " (2.0 * half) } data-sides={ (0.7 * half) " " (2.0 * half) }
            data-home={ "0 0 " (2.0 * half) }
        {
            g aria-hidden="true" {
                (swamp_ground::draw(page, race, lit))
                g { (ways("trail", race, &latest)) }
                g class={ "seat-" (race.seat()) } { @if let Some(choices) = &choices { (offers(seat, race, choices)) } }
                g { @if race.start(0).is_some() { (frogs(page, race, &latest)) } }
            }
            g.spots {
                @if race.start(0).is_some() { (spots(page, seat, race, choices.as_ref())) }
                @else if seat.can_move() { (starts(page)) }
            }
        }
    }
}

fn ways(class: &str, race: View, hops: &[Hop]) -> Markup {
    html! {
        @for walk in hops.chunk_by(|before, next| before.piece == next.piece) {
            @let steps: Vec<_> = walk.iter().map(|hop| hop.step).collect();
            @let line = points(&MAP.points_along(race, walk[0].seat, walk[0].piece, &steps));
            g class={ (class) " seat-" (walk[0].seat) } { polyline.edge points=(line) {} polyline points=(line) {} }
        }
    }
}

/// The guide or the hint, and a glow under the picked frog or else under those that can move.
fn offers(seat: Seat, race: View, choices: &Choices) -> Markup {
    let (own, picked) = (race.seat(), seat.view.picked);
    let hinted: Vec<_> = match seat.controller.hint() {
        Some(Act::Swamp(moves)) => moves.iter().filter_map(|played| played.step()).collect(),
        Some(Act::Five(_)) | None => Vec::new(),
    };
    let guide = race.hops(if hinted.is_empty() { &choices.guide } else { &hinted });
    html! {
        @if choices.routes.contains_key(&Spot::Home) { polyline.home-in-reach points=(pad_line(race, Spot::Home)) {} }
        (ways("guide", race, &guide))
        @if let Some(last) = guide.last() {
            @let end = MAP.place_of(race, own, last.step.to, last.piece);
            (circle("guide-end edge", end, 0.26)) (circle("guide-end", end, 0.26))
        }
        @for (piece, spot) in race.pieces(own).into_iter().enumerate() {
            @let at = MAP.place_of(race, own, spot, piece);
            @if picked == Some(spot) { (circle("glow picked", at, 0.42)) }
            @else if picked.is_none() && race.steps().any(|step| step.from == spot) { (circle("glow", at, 0.38)) }
        }
    }
}

/// The script lets each hop along the places of its latest way.
fn frogs(page: &Page, race: View, latest: &[Hop]) -> Markup {
    let all =
        (0..race.players().count()).flat_map(|seat| (0..PIECES).map(move |piece| (seat, piece)));
    html! {
        @for (seat, piece) in all {
            @let spot = race.pieces(seat)[piece];
            @let place = |spot| MAP.place_of(race, seat, spot, piece);
            @let own_hops = latest.iter().filter(|hop| (hop.seat, hop.piece) == (seat, piece));
            @let way: Vec<_> = own_hops.map(|hop| place(hop.step.from)).chain([place(spot)]).collect();
            g.frog id={ "frog-" (seat) "-" (piece) } transform={ "translate(" (point(place(spot))) ")" } data-way=(points(&way)) {
                ellipse cy="24" rx="30" ry="11" opacity=".24" {}
                (image(page, frog(seat, if spot == Spot::Home { Pose::Cheering } else { Pose::Sitting }), pos2(0.0, -8.0), FROG))
            }
        }
    }
}

fn spots(page: &Page, seat: Seat, race: View, choices: Option<&Choices>) -> Markup {
    let steps_to = |spot| choices.and_then(|choices| choices.routes.get(&spot)).map(Vec::len);
    let label = |spot| {
        page.texts.spot_described(
            spot,
            race,
            seat.table(),
            seat.view.picked == Some(spot),
            steps_to(spot),
        )
    };
    let guide_end = choices.and_then(|choices| choices.guide.last()).map(|step| step.to);
    let outline = |spot| match spot {
        Spot::Area(area) => points(&MAP.polygon(race.board(), area)),
        Spot::Bank | Spot::Home => pad_outline(race, spot),
    };
    html! {
        // The areas lie on top, where they meet a pad.
        @for spot in [Spot::Bank, Spot::Home].into_iter().chain(Area::all().map(Spot::Area)) {
            polygon.guided[guide_end == Some(spot)] points=(outline(spot)) role="button" aria-label=(label(spot))
                data-input=(Input::Spot(spot)) data-aims[steps_to(spot).is_some()] {}
        }
    }
}

fn pad_line(race: View, spot: Spot) -> String {
    points(&[0, 1, 2].map(|piece| MAP.place_of(race, race.seat(), spot, piece)))
}

fn pad_outline(race: View, spot: Spot) -> String {
    let [first, last] = [0, 2].map(|piece| MAP.place_of(race, race.seat(), spot, piece));
    let along = 0.5 * MAP.scale * (last - first).normalized();
    let aside = 1.3 * along.rot90();
    points(&[
        first - along - aside,
        last + along - aside,
        last + along + aside,
        first - along + aside,
    ])
}

fn starts(page: &Page) -> Markup {
    let texts = page.texts;
    html! {
        @for start in Start::all() {
            @let (at, inwards) = MAP.start_arrow(start);
            @let label = texts.spot_start(args::SpotStart { goal: texts.start(start.opposite()), start: texts.start(start) });
            g.start.seat-0 role="button" aria-label=(label) data-input=(Input::Start(start))
                transform={ "translate(" (point(at)) ") rotate(" (inwards.angle().to_degrees().round()) ")" }
            {
                circle.reach r="85" {}
                circle r="40" {}
                path d="M-20 0H17M0 -17L18 0L0 17" {}
            }
        }
    }
}
