//! The document, and the part of it that each frame replaces.

use artwork::frogs::{Pose, frog};
use controller::Look;
use locale::{Language, Texts};
use maud::{DOCTYPE, Markup, html};
use table::Game;

use super::context::{Content, Page, Seat};
use super::{buttons, chat, dice, five, name_form, players, questions, status_line, swamp};
use crate::input::Input;

const TITLE: &str = "Bondesjakk";

pub fn whole(page: &Page) -> Markup {
    let head = html! {
        link rel="icon" href=(page.address_of(frog(0, Pose::Sitting)));
        link rel="stylesheet" href={ (page.path) "/page.css" };
        script type="module" src={ (page.path) "/page.js" } {}
    };
    let body = html! {
        noscript { p.card { (page.texts.phone_needs_script()) } }
        (frame(page))
    };
    document(page.texts, &head, &body)
}

/// It has no style, since every file needs a code.
pub fn no_such_code(texts: &Texts) -> Markup {
    document(texts, &html! {}, &html! { h1 { (TITLE) } p { (texts.phone_code_gone()) } })
}

fn document(texts: &Texts, head: &Markup, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(texts.language().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta name="color-scheme" content="light dark";
                title { (TITLE) }
                (head)
            }
            body { (body) }
        }
    }
}

pub fn frame(page: &Page) -> Markup {
    let texts = page.texts;
    let seat = if let Content::Table(seat) = page.content { Some(seat) } else { None };
    let stamp = seat.map(|seat| seat.view.stamp);
    let is_last =
        seat.is_some_and(|seat| seat.own().is_some() && !seat.controller.online().is_open());
    let look = if page.host.look == Look::Wood { "wood" } else { "paper" };
    html! {
        main class=(look) lang=(texts.language().tag()) data-version=(page.version) data-stamp=[stamp] data-last-frame[is_last] {
            p #lost .banner role="alert" hidden { (texts.phone_lost()) }
            p #gone .banner role="alert" hidden { (texts.phone_code_gone()) }
            @match page.content {
                Content::Table(seat) if seat.own().is_some() => (table(page, seat)),
                Content::Table(_) => (lobby(page, &html! { p.card { (texts.online_preparing()) } })),
                Content::Message(words) => (lobby(page, &html! { p.card { (words(texts)) } })),
                Content::NameForm => (lobby(page, &name_form::draw(page))),
            }
        }
    }
}

fn lobby(page: &Page, content: &Markup) -> Markup {
    html! {
        div #lobby {
            header { (page.picture(frog(0, Pose::Cheering))) h1 { (TITLE) } }
            (content)
            (language_menu(page.texts))
        }
    }
}

fn table(page: &Page, seat: Seat) -> Markup {
    let (texts, table) = (page.texts, seat.table());
    let last_move = seat.view.last_move.as_ref().and_then(|event| texts.event(event, table));
    html! {
        div #table {
            (players::draw(page, seat))
            div #board {
                @match table.game() {
                    Game::Five(game) => (five::draw(page, seat, game)),
                    Game::Swamp { game, .. } => (swamp::draw(page, seat, game)),
                }
            }
            div #panel {
                (status_line::draw(page, seat))
                div { (questions::prompt(page, seat)) (dice::draw(page, seat)) }
                (buttons::draw(page, seat))
                div { (chat::draw(page, seat)) }
                footer {
                    p { (texts.table_summary(table)) }
                    @for line in texts.opening_summary(table).into_iter().chain(texts.handicap_summary(table)) { p { (line) } }
                    (language_menu(texts))
                }
            }
            div #question role="alert" { (questions::question(page, seat)) }
            div #notices role="status" {
                @if let Some((text, number)) = seat.view.notice(texts, table) { p.notice id={ "notice-" (number) } { (text) } }
            }
            p.unseen role="status" { (last_move.unwrap_or_default()) }
        }
    }
}

fn language_menu(texts: &Texts) -> Markup {
    html! {
        label.language {
            (texts.menu_language())
            select id={ "language-" (texts.language().tag()) } {
                @for language in Language::ALL {
                    option value=(Input::Language(language)) lang=(language.tag()) selected[language == texts.language()] { (language.own_name()) }
                }
            }
        }
    }
}
