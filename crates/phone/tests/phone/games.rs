//! Whole games in a real browser, at a phone's size.

use std::time::Duration;

use bondesjakk_core::{BoardSize, Rule, Setup};
use controller::online::Sitter;
use controller::*;
use swamp_board::Players;
use swamp_game::RaceRules;
use table::*;

use crate::browser::{Browser, is_webkit};
use crate::host::{Host, wait_for};

const SMALLEST: (u32, u32) = (320, 520);

pub fn square(x: i32, y: i32) -> String {
    format!("[data-input='square:{x},{y}']")
}

pub fn computer(number: u8, level: u8) -> Player {
    Player { control: Control::Computer(level), ..Player::new(number, "") }
}

/// The next tap of a child who follows the dots.
pub fn race_tap(phone: &Browser) -> &'static str {
    [".start", ".guided"]
        .into_iter()
        .find(|selector| phone.has(selector))
        .unwrap_or("[data-input=end-turn]")
}

fn hosts_move(host: &Host, text: &str) {
    host.until("its turn", Controller::takes_moves);
    host.send(PlayCommand::Type(text.into()));
}

#[test]
#[ignore = "needs a browser"]
fn five_in_a_row_from_the_name_to_the_rematch() {
    let host = Host::open();
    host.add_profiles();
    let table =
        Table::new(Game::five(Default::default()), [Player::new(1, ""), Player::new(2, "Mor")]);
    host.send(OnlineCommand::Host {
        table: table.into(),
        sitters: vec![Sitter::Phone, Sitter::Here],
    });
    let phone = Browser::start(SMALLEST.0, SMALLEST.1);
    phone.open(&host.links()[0]);
    phone.screenshot("name");
    phone.tap("[data-text=Åse]");
    phone.until(".own-turn");
    assert_eq!(phone.role_and_name(&square(7, 7)), ["button", "h8, empty"]);

    phone.tap(&square(0, 0));
    phone.until("#confirm");
    phone.tap(&square(7, 7));
    wait_for("the new aim", || phone.text("#confirm").ends_with("h8").then_some(()));
    phone.screenshot("five-aimed");
    assert_eq!(host.line(), "");
    phone.tap("#confirm");
    hosts_move(&host, "h7");
    phone.write("#chat input", "<b>hei</b>");
    host.send(OnlineCommand::SayPhrase(protocol::Phrase::Hooray, "Hurra!".into()));
    phone.until("#chat li img");
    for (x, reply) in [(8, "i7"), (9, "j7"), (10, "k7")] {
        phone.until(".own-turn");
        phone.play(&square(x, 7));
        hosts_move(&host, reply);
    }
    phone.until(".own-turn");
    assert_eq!(phone.text("#chat li.ours"), "Åse: <b>hei</b>");
    phone.resize(SMALLEST.1 + 48, SMALLEST.0 - 40);
    phone.screenshot("five-on-its-side");
    phone.play(&square(11, 7));
    phone.until(".won");
    assert_eq!(host.line(), "h8 h7 i8 i7 j8 j7 k8 k7 l8");

    phone.resize(390, 740);
    phone.set_dark(true);
    phone.run("const menu = document.querySelector('select'); menu.value = 'language:nn'; menu.dispatchEvent(new Event('change', { bubbles: true }))");
    phone.until("html[lang=nn]");
    host.send(PlayCommand::Rematch);
    phone.until("[data-input=yes]");
    phone.screenshot("five-won-dark");
    phone.tap("[data-input=yes]");
    hosts_move(&host, "a1");
    assert_eq!(phone.errors(), Vec::<serde_json::Value>::new());
    host.send(OnlineCommand::Leave);
    wait_for("the end of the table", || {
        phone.text("#status h2").starts_with("Bordet er stengt").then_some(())
    });
}

#[test]
#[ignore = "needs a browser"]
fn a_lively_race_of_four() {
    let race = Game::swamp_with_rules(7, Players::Four, 3, RaceRules::Lively);
    let table =
        Table::new(race, [Player::new(1, ""), computer(2, 1), computer(3, 2), computer(4, 1)]);
    let host = Host::with_table(table, &[Sitter::Phone, Sitter::Here, Sitter::Here, Sitter::Here]);
    let phone = Browser::start(SMALLEST.0, SMALLEST.1);
    phone.sit(&host.links()[0], "Ingrid");
    for taps in 0.. {
        phone.until(".own-turn, [data-input=rematch]");
        match taps {
            0 | 1 => phone.screenshot(&format!("swamp-{taps}")),
            8 => {
                phone.resize(740, 340);
                phone.screenshot("swamp-on-its-side");
                phone.resize(390, 740);
                phone.set_dark(true);
                phone.screenshot("swamp-dark");
            }
            _ => {}
        }
        let table = host.table();
        if table.ending().is_some() {
            break;
        }
        // A turn with no step left ends by itself, and the page may show it for a moment after that.
        let waits_for_tap = table.seat_to_act() == Some(0) && table.game().forced_act().is_none();
        if waits_for_tap && phone.has(".own-turn") {
            phone.play(race_tap(&phone));
        }
    }
    phone.until("[data-input=rematch]");
    phone.screenshot("swamp-ended");
    assert_eq!(phone.errors(), Vec::<serde_json::Value>::new());
}

#[test]
#[ignore = "needs a browser"]
fn an_opening_with_offers_and_a_clock_that_runs_out() {
    let clock = TimeControl { initial: Duration::from_secs(15), increment: Duration::ZERO };
    let renju = Game::five(Setup::new(Default::default(), Rule::Renju, 5).unwrap());
    let table = Table::new(renju, []).with_rules(club::Opening::Rif.into(), Some(clock));
    let phone = Browser::start(360, 680);
    let host = Host::with_table(table, &[Sitter::Here, Sitter::Phone]);
    host.send(Setting::Look(Look::Wood));
    phone.sit(&host.links()[0], "Kari");
    hosts_move(&host, "h8 h9 j10");
    phone.until("[data-input='choice:0']");
    phone.screenshot("opening-choice");
    phone.play("[data-input='choice:0']");
    hosts_move(&host, "i9");
    for x in [6, 8] {
        phone.until(".own-turn");
        phone.play(&square(x, 7));
    }
    phone.screenshot("opening-offers");
    hosts_move(&host, "keep g8");
    hosts_move(&host, "a1");
    wait_for("the loss on time", || phone.text("#status h2").contains("time").then_some(()));
    assert_eq!(host.table().ending(), Some(Ending::Winner(0)));
}

#[test]
#[ignore = "needs a browser"]
fn a_board_with_no_edge_is_pinched_and_panned() {
    let game = Game::five(Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap());
    let host = Host::with_table(Table::new(game, []), &[Sitter::Phone, Sitter::Here]);
    let phone = Browser::start(390, 740);
    phone.sit(&host.links()[0], "Kari");
    let [x, y] = phone.place_of(&square(0, 0));
    // Three such drags go past what was first drawn.
    (0..3).for_each(|_| phone.drag(&[[[x + 150, y], [x - 150, y]]]));
    phone.until(&square(40, 0));
    assert!(!phone.has("#confirm") && host.line().is_empty());
    let in_view = || {
        phone
            .run("return document.querySelector('#board svg').viewBox.baseVal.width")
            .as_f64()
            .unwrap()
    };
    if is_webkit() {
        (0..2).for_each(|_| phone.tap("[data-zoom]"));
    } else {
        phone.drag(&[[[x - 30, y], [x - 90, y]], [[x + 30, y], [x + 90, y]]]);
    }
    assert!(in_view() < 8.0, "{}", in_view());
    // The squares are now large enough for one tap.
    let middle = phone.run(&format!("return document.elementFromPoint({x}, {y}).dataset.input"));
    phone.tap(&format!("[data-input='{}']", middle.as_str().unwrap()));
    hosts_move(&host, "500,500");
    let is_in_the_middle =
        || phone.has(&square(500, 500)) && phone.place_of(&square(500, 500)) == [x, y];
    wait_for("the far move to come into view", || is_in_the_middle().then_some(()));
    (0..3).for_each(|_| phone.tap("[data-zoom='1.5']"));
    (0..4).for_each(|_| phone.drag(&[[[x + 150, y], [x - 150, y]]]));
    wait_for("the move to be left behind", || (!phone.has(&square(500, 500))).then_some(()));
    phone.tap("#latest");
    wait_for("the way back", || is_in_the_middle().then_some(()));
    phone.screenshot("unbounded");
    phone.until(".own-turn");
    phone.tap(&square(501, 499));
    wait_for("the aim", || phone.text("#confirm").ends_with(" 501,499").then_some(()));
}

#[test]
#[ignore = "needs a browser"]
fn the_longest_row_numbers_fit_beside_the_board() {
    let size = BoardSize::square(1_000_000).unwrap();
    let game = Game::five(Setup::new(size, Rule::Freestyle, 5).unwrap());
    let host = Host::with_table(Table::new(game, []), &[Sitter::Here, Sitter::Phone]);
    let phone = Browser::start(SMALLEST.0, SMALLEST.1);
    phone.sit(&host.links()[0], "Kari");
    hosts_move(&host, "a1000000");
    phone.until(".own-turn");
    phone.tap(&square(0, 999_999));
    phone.until(".notice");
    phone.screenshot("largest");
    let fits = "const edge = document.querySelector('[data-input^=\"square:0,\"]').getBoundingClientRect().left;
        const left = document.querySelector('#board').getBoundingClientRect().left;
        const boxes = [...document.querySelectorAll('.rulers text')].map(text => text.getBoundingClientRect());
        return boxes.length > 0 && boxes.every(box => box.left >= left && box.right <= edge)";
    assert_eq!(phone.run(fits), true);
}
