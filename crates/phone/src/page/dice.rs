//! The turn's dice, a word about them, and the end of the turn.

use std::f32::consts::{FRAC_PI_2, TAU};

use artwork::terrain::{self, EMBLEM};
use controller::Intent;
use emath::{Pos2, Vec2};
use maud::{Markup, html};
use swamp_board::Colour;
use swamp_game::{DICE, Die, DieUse, View};

use super::context::{Page, Seat};
use super::shapes::{image, points};
use crate::input::{Button, Input};

pub fn draw(page: &Page, seat: Seat) -> Markup {
    let texts = page.texts;
    let Some(race) = seat.table().game().race_view().filter(|_| seat.is_playing()) else {
        return html! {};
    };
    if !race.is_under_way() {
        return html! { @if seat.can_move() { p.callout { (texts.phone_choose_start()) } } };
    }
    let is_end_due = seat.can_move() && race.best_route(&race.pieces(race.seat())).is_none();
    let lacks_die = race.dice().faces().len() < DICE;
    let is_rolled = !page.host.awaits_roll(race);
    let remark = texts.dice_remark(race).filter(|_| is_rolled);
    let remark = remark.or_else(|| lacks_die.then(|| texts.race_one_die_fewer()));
    let is_first_turn = seat.can_move() && race.round() == 1;
    html! {
        div #tray .card {
            @if is_rolled {
                // With a new id they are new to the page, and tumble.
                div.dice id={ "dice-" (race.turn()) } { (dice(page, race)) }
            } @else {
                div.dice aria-hidden="true" { @for _ in race.dice().faces() { span.die.unrolled { "?" } } }
            }
            button.primary[is_end_due] data-input=(Input::Button(Button::EndTurn)) disabled[!seat.controller.permits(Intent::EndTurn)] {
                (texts.action_end_turn())
            }
            @if is_first_turn { p { (texts.lesson_pick()) } }
            p { (remark.unwrap_or_else(|| texts.swamp_round(race.round()))) }
        }
    }
}

fn dice(page: &Page, race: View) -> Markup {
    let (texts, rolled) = (page.texts, race.dice());
    html! {
        @for (index, (&die, state)) in rolled.faces().iter().zip(race.die_uses()).enumerate() {
            @let label = match state {
                DieUse::Usable => texts.die(die),
                DieUse::Used => texts.die_used(texts.die(die)),
                DieUse::Dead => texts.die_dead(texts.die(die)),
            };
            svg.die.used[state == DieUse::Used].gift[rolled.gift() == Some(index)] viewBox="-50 -50 100 100" role="img" aria-label=(label) {
                (face(page, die))
                @if state == DieUse::Dead { path.cross.edge d=(CROSS) {} path.cross d=(CROSS) {} }
            }
        }
    }
}

const CROSS: &str = "M-36 -36L36 36M36 -36L-36 36";

/// The emblem of its terrain, or a star with a point of each colour.
fn face(page: &Page, die: Die) -> Markup {
    let corner = |index: usize, turn: f32, reach: f32| {
        Pos2::ZERO + reach * Vec2::angled((index as f32 + turn) * TAU / 5.0 - FRAC_PI_2)
    };
    html! {
        @match die {
            Die::Colour(colour) => (image(page, terrain::drawing(colour), Pos2::ZERO, 1.0 / EMBLEM)),
            Die::Wild => {
                @for (index, colour) in Colour::ALL.into_iter().enumerate() {
                    polygon fill=(terrain::fill(colour).to_hex())
                        points=(points(&[Pos2::ZERO, corner(index, -0.5, 17.0), corner(index, 0.0, 39.0), corner(index, 0.5, 17.0)])) {}
                }
            }
        }
    }
}
