//! Peers that speak the protocol by hand, as `docs/protocol.md` has it, or break it.

use std::sync::Arc;

use ::network::*;
use controller::online::{CloseReason, Sitter, State};
use controller::*;
use protocol::{Address, Key, Secret};
use table::*;

use crate::network::party::Party;

struct Stranger {
    transport: Box<dyn Transport>,
    link: Link,
}

impl Stranger {
    fn start(party: &Party, key: Key, task: Task) -> Self {
        let plan = Plan { key, reach: Reach::Direct, task };
        Self { transport: party.wires.machine(9).start(plan, Arc::new(|| {})), link: Link(0) }
    }

    /// With the invitation's secret in place of `SECRET`.
    fn greet(party: &mut Party, hello: &str) -> Self {
        let invitation = Invitation::find(&party.invitation).unwrap();
        let mut stranger = Self::start(party, Key::random(), Task::Dial(invitation.address));
        stranger.wait_for_line(party);
        stranger.say(&hello.replace("SECRET", &String::from(invitation.secret)));
        stranger
    }

    fn seated(party: &mut Party) -> Self {
        let mut stranger = Self::greet(
            party,
            r#"{"type":"hello","versions":[1,5],"name":"Eve","secret":"SECRET","chat":true}"#,
        );
        assert!(stranger.hear(party).starts_with(r#"{"type":"welcome","version":1,"#));
        stranger
    }

    fn next<T>(&mut self, party: &mut Party, pick: impl Fn(Signal) -> Option<T>) -> T {
        let start = std::time::Instant::now();
        loop {
            assert!(start.elapsed() < crate::window::HANG, "nothing came");
            match self.transport.poll().and_then(&pick) {
                Some(picked) => return picked,
                None => party.tick(),
            }
        }
    }

    fn wait_for_line(&mut self, party: &mut Party) {
        self.link =
            self.next(
                party,
                |signal| if let Signal::Opened(link, _) = signal { Some(link) } else { None },
            );
    }

    fn say(&mut self, json: &str) {
        self.transport.send(self.link, json.into());
    }

    fn hear(&mut self, party: &mut Party) -> String {
        self.next(party, |signal| {
            if let Signal::Received(_, message) = signal {
                String::from_utf8(message).ok()
            } else {
                None
            }
        })
    }
}

/// As the first release sends it, to the second seat.
fn welcome(moves: &str) -> String {
    let seat = r#"{"name":"","number":1,"wins":0,"level":null,"presence":"here","chat":true}"#;
    format!(
        r#"{{"type":"welcome","version":1,"table":1,"seat":1,"game":{{"id":1,"clock":null,"draws":0,
            "board":{{"game":"five","size":15,"rule":"renju","length":5,"opening":"free","fouls_lose":false}}}},
            "update":{{"number":1,"keep":0,"moves":[{moves}],"rolls":[],"milliseconds":[],
            "company":{{"seats":[{seat},{seat}],"proposal":null,"paused":false}}}}}}"#
    )
}

fn open_table() -> Party {
    Party::host(Table::default(), &[1], 0)
}

#[test]
fn a_wrong_secret_or_version_is_told_why_and_takes_no_seat() {
    let mut party = open_table();
    let greetings = [
        (
            r#"{"type":"hello","versions":[1,1],"secret":"00000000000000000000000000000000"}"#,
            "other_table",
        ),
        (r#"{"type":"hello","versions":[2,3],"secret":"SECRET"}"#, "version"),
        (r#"{"type":"play","after":9,"moves":["h8"]}"#, "misbehaved"),
    ];
    for (hello, why) in greetings {
        let answer = Stranger::greet(&mut party, hello).hear(&mut party);
        assert_eq!(answer, format!(r#"{{"type":"refused","why":"{why}","version":1}}"#));
    }
    assert!(party.windows[0].is(State::Waiting));
}

#[test]
fn the_first_release_is_told_that_it_is_too_old_for_exact_caro() {
    let setup =
        bondesjakk_core::Setup::new(Default::default(), bondesjakk_core::Rule::CaroExact, 5)
            .unwrap();
    let mut party = Party::host(Table::new(Game::five(setup), []), &[1], 0);
    let answer =
        Stranger::greet(&mut party, r#"{"type":"hello","versions":[1,1],"secret":"SECRET"}"#)
            .hear(&mut party);
    assert_eq!(answer, r#"{"type":"refused","why":"version","version":2}"#);
    let guest = party.add_window();
    party.join(guest);
    party.until_connected();
    assert_eq!(party.windows[guest].controller.table().game().setup(), Some(setup));
}

#[test]
fn only_a_guest_that_announces_handicaps_gets_a_game_with_one() {
    let mut party = Party::host(crate::handicap::family(crate::handicap::BOTH), &[1], 0);
    let mut greet = |can: &str| {
        let hello =
            format!(r#"{{"type":"hello","versions":[1,1],"can":[{can}],"secret":"SECRET"}}"#);
        Stranger::greet(&mut party, &hello).hear(&mut party)
    };
    assert_eq!(greet(r#""lively","flying""#), r#"{"type":"refused","why":"version","version":2}"#);
    assert!(
        greet(r#""flying","handicap""#)
            .contains(r#""handicap":{"seat":1,"marks":["g9","i8"],"help":true}"#)
    );
}

#[test]
fn a_guest_can_do_nothing_for_another_seat() {
    let mut party = open_table();
    let mut eve = Stranger::seated(&mut party);
    party.windows[0].send(PlayCommand::Type("h8".into()));
    assert!(eve.hear(&mut party).contains(r#""keep":0,"moves":["h8"]"#));
    for moves in [
        r#""i9","j10""#,
        r#""x-resigns""#,
        r#""x-timeout""#,
        r#""drawn""#,
        r#""+o:a1""#,
        r#""turn""#,
        r#""h8""#,
        r#""../a""#,
        "",
    ] {
        eve.say(&format!(r#"{{"type":"play","after":99,"moves":[{moves}]}}"#));
        assert_eq!(eve.hear(&mut party), r#"{"type":"not_played","after":99}"#, "{moves}");
    }
    eve.say(r#"{"type":"play","after":99,"moves":["i9"]}"#);
    eve.say(r#"{"type":"propose","after":99,"topic":"takeback"}"#);
    (0..20).for_each(|number| {
        eve.say(&format!(r#"{{"type":"answer","proposal":{number},"yes":true}}"#))
    });
    eve.say(r#"{"type":"say","text":"done"}"#);
    party.until(|windows| !windows[0].controller.online().chat().is_empty());
    assert_eq!(party.windows[0].record(), ["h8", "i9"]);
}

#[test]
fn a_flood_or_nonsense_drops_the_peer_and_the_game_stays() {
    for (message, times) in [(r#"{"type":"say","text":"a"}"#, 200), ("\u{0}[", 1)] {
        let mut party = open_table();
        let mut eve = Stranger::seated(&mut party);
        party.windows[0].send(PlayCommand::Type("h8".into()));
        (0..times).for_each(|_| eve.say(message));
        while !eve.hear(&mut party).contains("misbehaved") {}
        assert!(party.windows[0].is(State::Reconnecting) && party.windows[0].record() == ["h8"]);
    }
}

#[test]
fn among_two_guests_the_secret_does_not_give_an_absent_ones_seat() {
    let race = Table::new(Game::swamp(7, swamp_board::Players::Three, 1), []);
    let mut party = Party::seated(race, &[1, 2], 0);
    party.kill(2);
    let mut eve =
        Stranger::greet(&mut party, r#"{"type":"hello","versions":[1,1],"secret":"SECRET"}"#);
    assert_eq!(eve.hear(&mut party), r#"{"type":"wait"}"#);
}

#[test]
fn a_program_that_does_not_know_the_race_is_told_that_it_is_too_old() {
    use swamp_board::Players::{Four, Two};
    use swamp_game::RaceRules::{Classic, Lively};
    for (players, rules) in [(Two, Lively), (Four, Classic)] {
        let mut party =
            Party::host(Table::new(Game::swamp_with_rules(7, players, 1, rules), []), &[1], 0);
        let mut old =
            Stranger::greet(&mut party, r#"{"type":"hello","versions":[1,1],"secret":"SECRET"}"#);
        assert_eq!(old.hear(&mut party), r#"{"type":"refused","why":"version","version":2}"#);
        assert!(party.windows[0].heard.network.contains(&OnlineEvent::TurnedAwayAsTooOld));
    }
}

#[test]
fn a_host_that_breaks_the_rules_or_is_too_new_gets_a_clear_end() {
    let answers = [
        (welcome(r#""h8""#), State::Connected),
        (welcome(r#""h8","h8""#), State::Closed(CloseReason::BadHost)),
        (
            r#"{"type":"refused","why":"version","version":2}"#.into(),
            State::Closed(CloseReason::Version { host_is_newer: true }),
        ),
    ];
    for (answer, state) in answers {
        let (mut party, mut host) = guest_of_a_stranger();
        host.say(&answer);
        party.until(|windows| windows[0].is(state.clone()));
    }
}

/// The first release drops the line at any message or topic that it does not know.
#[test]
fn a_guest_that_announces_nothing_gets_only_the_first_releases_words() {
    let mut party = open_table();
    let mut old = Stranger::seated(&mut party);
    let sitters = vec![Sitter::Here, Sitter::Stays(1)];
    party.windows[0].send(OnlineCommand::OfferGame { table: Table::default().into(), sitters });
    assert_eq!(party.windows[0].heard.refusals, [Refusal::FriendTooOld]);
    party.windows[0].send(OnlineCommand::SayPhrase(protocol::Phrase::Hello, "Hei!".into()));
    assert!(old.hear(&mut party).starts_with(r#"{"type":"said","seat":0,"text":"Hei!","#));
}

#[test]
fn a_host_that_announces_nothing_gets_only_the_first_releases_words() {
    let (mut party, mut host) = guest_of_a_stranger();
    assert!(host.hear(&mut party).starts_with(r#"{"type":"hello","versions":[1,1],"#));
    host.say(&welcome(r#""h8""#));
    host.say(r#"{"type":"said","seat":0,"text":"hi"}"#);
    party.until(|windows| !windows[0].controller.online().chat().is_empty());
    party.windows[0].send(PlayCommand::Type("i9".into()));
    assert!(host.hear(&mut party).starts_with(r#"{"type":"play","#));
}

/// The first window has dialled a host whose words the test writes.
fn guest_of_a_stranger() -> (Party, Stranger) {
    let (mut party, key) = (open_table(), Key::random());
    let mut host = Stranger::start(&party, key, Task::Listen);
    party.invitation =
        Invitation { address: Address::of(::network::peer_of(&key)), secret: Secret::random() }
            .to_string();
    party.join(0);
    host.wait_for_line(&mut party);
    (party, host)
}
