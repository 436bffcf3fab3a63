//! A phone's seat: who gets it, what it can do, and what it outlasts.

use std::time::Duration;

use bondesjakk_core::{BoardSize, Cell, Rule, Setup};
use controller::online::{Sitter, State};
use controller::*;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use store::{GameFilter, Whose};
use swamp_board::Players;
use table::*;

use crate::client::{Client, attribute};
use crate::host::{Host, wait_for};

fn two_phones(table: Table) -> (Host, [Client; 2]) {
    let host = Host::with_table(table, &[Sitter::Phone; 2]);
    let links = host.links();
    let phones = [Client::seated(&links[0], "Kari"), Client::seated(&links[1], "Ola")];
    host.until_state(State::Connected);
    (host, phones)
}

#[test]
fn a_code_seats_one_phone_until_the_host_makes_a_new_one() {
    let host = Host::with_table(Table::default(), &[Sitter::Phone, Sitter::Here]);
    let link = &host.links()[0];
    let mut preview = Client::open(link);
    let mut first = Client::seated(link, "Kari");
    first.play("square:7,7");
    host.until_line("h8");
    preview.post("sit", "Eve", "");
    preview.post("resign", "", &attribute(&first.frame(), "data-stamp"));
    let refusal = preview.until("Another phone or browser has used this code");
    assert!(!refusal.contains("Kari") && !refusal.contains("square:"));

    host.send(OnlineCommand::RenewPhoneCode(0));
    let second = Client::seated(&host.links()[0], "Kari");
    assert_eq!(first.get("/frame?known=").status(), 404);
    second.until("h8, Cross");
    assert_eq!(host.line(), "h8");
}

#[test]
fn a_phone_moves_only_for_its_own_seat_and_only_in_the_position_that_it_saw() {
    let (host, [mut kari, mut ola]) = two_phones(Table::default());
    ola.tap("square:0,0");
    ola.until("It is not your turn.");
    let old_stamp = attribute(&kari.until("own-turn"), "data-stamp");
    kari.play("square:7,7");
    ola.play("square:8,8");
    kari.until("own-turn");
    kari.post("square:1,1", "", &old_stamp);
    kari.tap("hint");
    kari.until("must wait until the game");
    kari.play("square:2,2");
    host.until_line("h8 i9 c3");

    ola.until("own-turn");
    ola.tap("undo");
    kari.until("Ola asks to take back a move.");
    kari.tap("yes");
    host.until_line("h8");
}

#[test]
fn names_and_chat_stay_text_and_a_phrase_is_in_each_readers_language() {
    let host = Host::with_table(Table::default(), &[Sitter::Phone; 2]);
    let links = host.links();
    let mut kari = Client::seated(&links[0], "<b>\"Kari\"");
    let mut ola = Client::seated(&links[1], "Ola");
    ola.languages = "se-NO,nn;q=0.8,en;q=0.5";
    kari.post("say", "<script>alert(1)</script>{ $name }", "");
    kari.post("phrase:good_game", "", "");
    let frame = ola.until("&quot;: Takk for partiet!");
    assert!(
        frame.contains("&lt;b&gt;&quot;Kari&quot;: &lt;script&gt;alert(1)&lt;/script&gt;{ $name }")
    );
    assert!(!frame.contains("<script") && !frame.contains("<b>") && frame.contains("lang=\"nn\""));
    ola.post("language:en", "", "");
    ola.until("&quot;: Thanks for the game!");

    (0..40).for_each(|_| _ = kari.post("phrase:hooray", "", ""));
    kari.until("Wait a little before you send more.");
    kari.play("square:7,7");
    host.until_line("h8");
}

#[test]
fn the_game_is_kept_under_the_profile_that_is_picked() {
    let host = Host::open();
    host.add_profiles();
    let table = Table::new(Game::five(Default::default()), [Player::new(1, "Bestefar")]);
    host.send(OnlineCommand::Host {
        table: table.into(),
        sitters: vec![Sitter::Here, Sitter::Phone],
    });
    let form = Client::open(&host.links()[0]).frame();
    assert!(form.contains("data-text=\"Åse\"") && !form.contains("Bestefar"));
    assert_eq!(Client::open(&host.links()[0]).post("sit", " bestefar", ""), 409);
    let mut phone = Client::seated(&host.links()[0], "Åse");
    host.send(PlayCommand::Type("h8".into()));
    phone.play("square:0,0");
    host.until_line("h8 a1");
    host.send(PlayCommand::Resign);
    let whose = Whose::Person(host.window().controller.profiles().called("Åse").unwrap().id);
    host.send(LibraryCommand::List(Some(Listing { whose, filter: GameFilter::Kept, page: 0 })));
    host.until("the game", |controller| {
        controller
            .game_page()
            .is_some_and(|page| page.count == 1 && page.games[0].summary.is_finished)
    });
    host.until("the day played", |controller| {
        let profiles = controller.profiles();
        profiles.progress_of(profiles.called("Åse").map(|person| person.id)).days_played() == 1
    });
    host.send(OnlineCommand::ListFriends(true));
    assert!(host.window().controller.friends().is_empty());
}

#[test]
fn a_locked_screen_stops_a_clock_but_no_game_without_one() {
    let clock = TimeControl { initial: Duration::from_secs(6000), increment: Duration::ZERO };
    let (host, [mut kari, mut ola]) =
        two_phones(Table::default().with_rules(Default::default(), Some(clock)));
    kari.play("square:7,7");
    ola.until("own-turn");
    ola.post("away", "", "");
    host.until("the clock to stop", |controller| controller.running_clock().is_none());
    ola.play("square:8,8");
    host.until_line("h8 i9");

    let (host, [mut kari, mut ola]) = two_phones(Table::default());
    ola.post("away", "", "");
    host.until_state(State::Reconnecting);
    kari.play("square:7,7");
    host.until_line("h8");
}

#[test]
fn the_same_phones_get_their_seats_and_their_chat_back_from_a_killed_host_also_after_the_end() {
    let (host, [mut kari, mut ola]) = two_phones(Table::default());
    kari.post("say", "lykke til", "");
    kari.play("square:7,7");
    ola.until("own-turn");
    ola.tap("resign");
    kari.until("You won!");
    let host = host.kill();
    assert_eq!(host.links(), [&*kari.link, &*ola.link]);
    Client::open(&kari.link).until("Another phone or browser has used this code");
    ola.until("Kari: lykke til");
    kari.until("You won!");
    kari.tap("rematch");
    ola.until("Kari wants a rematch.");
    ola.tap("yes");
    ola.play("square:0,0");
    host.until_line("a1");
}

#[test]
fn a_table_that_has_ended_goes_when_the_host_starts_another_game() {
    let (host, [mut kari, _ola]) = two_phones(Table::default());
    kari.play("square:7,7");
    kari.until("h8, Cross");
    kari.tap("resign");
    host.until("the end", |controller| controller.table().ending().is_some());
    host.send(PlayCommand::New(Table::default().into()));
    host.send(OnlineCommand::ListFriends(true));
    assert!(host.window().controller.shared_games().is_empty());
}

#[test]
fn the_shared_board_offers_a_race_and_no_coming_roll_reaches_a_phone() {
    let (host, [mut kari, mut ola]) = two_phones(Table::default());
    let mut frames = Vec::new();
    // The dice of these two agree in the first turn, and then part.
    let race = |seed| Table::new(Game::swamp(7, Players::Two, seed), []);
    let rolls = |seed, words: &[&str]| {
        let words: Vec<_> = words.iter().map(|word| word.to_string()).collect();
        protocol::wire::rolls_of(&race(seed).after_words(&words).unwrap())
    };
    let is_twin = |&seed: &u64| {
        rolls(seed, &["start-c5"]) == rolls(0, &["start-c5"])
            && rolls(seed, &["start-c5", "end"]) != rolls(0, &["start-c5", "end"])
    };
    for seed in [0, (1..).find(is_twin).unwrap()] {
        let sitters = vec![Sitter::Stays(0), Sitter::Stays(1)];
        host.send(OnlineCommand::OfferGame { table: race(seed).into(), sitters });
        for phone in [&mut kari, &mut ola] {
            phone.until("The computer offers a new game.");
            phone.tap("yes");
        }
        kari.until("start:0");
        kari.play("start:0");
        let frame = ola.until("dice-0");
        let shown =
            &frame[frame.find("id=\"table\"").unwrap()..frame.find("id=\"notices\"").unwrap()];
        frames.push(shown.replace(&attribute(&frame, "data-game"), ""));
    }
    assert_eq!(frames[0], frames[1]);
}

#[test]
fn the_dice_of_a_player_at_the_window_show_only_when_they_are_rolled_there() {
    let race = Table::new(Game::swamp(7, Players::Two, 0), []);
    let host = Host::with_table(race, &[Sitter::Here, Sitter::Phone]);
    let mut kari = Client::seated(&host.links()[0], "Kari");
    host.until_state(State::Connected);
    host.send(PlayCommand::Type("start-c5".into()));
    for turn in [0, 2] {
        assert!(!kari.until("unrolled").contains("id=\"dice-"));
        host.send(PlayCommand::Roll);
        kari.until(&format!("dice-{turn}"));
        host.send(PlayCommand::Type("end".into()));
        kari.until(&format!("dice-{}", turn + 1));
        kari.play("end-turn");
    }
}

#[test]
fn a_board_of_any_size_comes_in_a_part_that_follows_the_camera() {
    for size in [BoardSize::UNBOUNDED, BoardSize::square(1000).unwrap()] {
        let (host, [mut kari, ola]) =
            two_phones(Table::new(Game::five(Setup::new(size, Rule::Freestyle, 5).unwrap()), []));
        let corner = size.region().max;
        kari.post(&format!("look:{0},{0}", i32::MAX), "", "");
        let square = format!("square:{},{}", corner.x, corner.y);
        kari.until(&square);
        kari.play(&square);
        host.until_line(&bondesjakk_core::cell_name(corner, size));
        assert!(ola.until(&square).matches("square:").count() <= 31 * 31);
    }
}

#[test]
fn only_a_move_far_from_the_focus_has_another_part_of_the_board_drawn() {
    let setup = Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap();
    let (_host, [mut kari, mut ola]) = two_phones(Table::new(Game::five(setup), []));
    kari.play("square:9,-9");
    assert_eq!(attribute(&ola.until("own-turn"), "data-focus"), "0.5 0.5");
    ola.play("square:10,0");
    assert_eq!(attribute(&kari.until("data-latest=\"10.5 0.5"), "data-focus"), "10.5 0.5");
}

#[test]
fn two_phones_tap_their_way_through_every_opening() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &opening in club::Opening::ALL {
        let renju = Game::five(Setup::new(Default::default(), Rule::Renju, 5).unwrap());
        let (host, mut phones) = two_phones(Table::new(renju, []).with_rules(opening.into(), None));
        while host.table().game().board_moves() < 6 {
            let table = host.table();
            let position = table.game().club_game().unwrap().position();
            let phone = &mut phones[table.seat_to_act().unwrap()];
            // The phone has the position when it names as many marks and offers, and may move.
            let frame = wait_for("the turn", || {
                let frame = phone.frame();
                let named =
                    [", Cross", ", Nought", ", offered"].map(|word| frame.matches(word).count());
                let is_fresh = named.iter().sum::<usize>()
                    == position.board().board().len() + position.offers().len();
                let asks_choice = matches!(
                    position.stage(),
                    Some(club::Stage::ChooseSide { .. } | club::Stage::Declare { .. })
                );
                (is_fresh && frame.contains("own-turn") && frame.contains("choice:") == asks_choice)
                    .then_some(frame)
            });
            let is_legal = |&cell: &Cell| {
                table.after_words(&table.game().words_of(&position.move_at(cell).into())).is_some()
            };
            let input = match frame.matches("choice:").count() {
                0 => {
                    let legal: Vec<_> =
                        BoardSize::default().region().cells().filter(is_legal).collect();
                    legal
                        .choose(&mut rng)
                        .map(|cell| format!("square:{},{}", cell.x, cell.y))
                        .unwrap()
                }
                count => format!("choice:{}", rng.random_range(0..count)),
            };
            let stamp = attribute(&frame, "data-stamp");
            phone.post(&input, "", &stamp);
            wait_for(&input, || (attribute(&phone.frame(), "data-stamp") != stamp).then_some(()));
        }
    }
}

/// Guards against: a locked phone that was not in the next game held it up.
#[test]
fn a_phone_that_has_no_seat_in_the_next_game_is_not_waited_for() {
    let (host, [mut kari, ola]) = two_phones(Table::default());
    let sitters = vec![Sitter::Stays(0), Sitter::Here];
    host.send(OnlineCommand::OfferGame { table: Table::default().into(), sitters });
    kari.until("offers a new game");
    kari.tap("yes");
    wait_for("the end of the code", || (ola.get("").status() == 404).then_some(()));
}
