//! Loopback only.

use std::sync::Arc;
use std::time::{Duration, Instant};

use network::*;
use protocol::*;

fn plan(key: Key, task: Task) -> Plan {
    Plan { key, reach: Reach::Only("127.0.0.1:0".parse().unwrap()), task }
}

fn start(key: Key, task: Task) -> Box<dyn Transport> {
    Quic::default().start(plan(key, task), Arc::new(|| {}))
}

fn wait_for<T>(transport: &mut dyn Transport, pick: impl Fn(Signal) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match transport.poll().map(&pick) {
            Some(Some(picked)) => return picked,
            Some(None) => {}
            None => std::thread::sleep(Duration::from_millis(2)),
        }
        assert!(start.elapsed() < Duration::from_secs(60), "no such signal");
    }
}

fn address_of(host: &mut dyn Transport) -> Address {
    wait_for(
        host,
        |signal| if let Signal::Listening(address) = signal { Some(address) } else { None },
    )
}

fn listening() -> (Box<dyn Transport>, Address) {
    let mut host = start(Key::random(), Task::Listen);
    let address = address_of(&mut *host);
    (host, address)
}

fn opened(transport: &mut dyn Transport) -> (Link, PeerId) {
    wait_for(transport, |signal| {
        if let Signal::Opened(link, peer) = signal { Some((link, peer)) } else { None }
    })
}

/// The messages until the line closes.
fn heard(transport: &mut dyn Transport) -> Vec<Vec<u8>> {
    let next = || {
        wait_for(transport, |signal| match signal {
            Signal::Received(_, message) => Some(Some(message)),
            Signal::Closed(_) => Some(None),
            _ => None,
        })
    };
    std::iter::from_fn(next).collect()
}

fn invitation() -> Invitation {
    let sockets = vec!["192.0.2.1:7".parse().unwrap(), "[2001:db8::1]:7".parse().unwrap()];
    let relay = "https://relay.example.org".parse().ok();
    Invitation {
        address: Address { peer: network::peer_of(&Key::random()), relay, sockets },
        secret: Secret::random(),
    }
}

#[test]
fn the_last_words_arrive_and_the_host_knows_who_said_them() {
    let (mut host, address) = listening();
    assert!(
        address.relay.is_none() && address.sockets.iter().all(|socket| socket.ip().is_loopback())
    );
    let key = Key::random();
    let mut guest = start(key, Task::Dial(address));
    let (link, _) = opened(&mut *guest);
    guest.send(link, b"one".into());
    guest.send(link, b"two".into());
    drop(guest);
    assert_eq!(opened(&mut *host).1, network::peer_of(&key));
    assert_eq!(heard(&mut *host), [b"one", b"two"]);
}

/// Guards against: each start gave a new port.
#[test]
fn a_host_that_starts_again_is_found_where_it_was() {
    let key = Key::random();
    let mut host = start(key, Task::Listen);
    let mut guest = start(Key::random(), Task::Dial(address_of(&mut *host)));
    opened(&mut *guest);
    drop(host);
    heard(&mut *guest);
    let _host = start(key, Task::Listen);
    opened(&mut *guest);
}

#[test]
fn a_port_that_is_taken_gives_way_to_another_and_a_new_plan_finds_it() {
    let key = Key::random();
    let usual = address_of(&mut *start(key, Task::Listen));
    let _squatter =
        std::iter::repeat_with(|| std::net::UdpSocket::bind(usual.sockets[0])).find_map(Result::ok);
    let mut host = start(key, Task::Listen);
    let moved = address_of(&mut *host);
    assert_ne!(moved, usual);
    let mut guest = start(Key::random(), Task::Dial(usual));
    guest.replan(plan(Key::random(), Task::Dial(moved)));
    opened(&mut *guest);
}

#[test]
fn tables_with_one_key_share_a_socket_and_end_one_by_one() {
    let (network, key) = (Quic::default(), Key::random());
    let start_here = |task| network.start(plan(key, task), Arc::new(|| {}));
    let (mut friend, address) = listening();
    let mut as_guest = start_here(Task::Dial(address));
    let (link, _) = opened(&mut *as_guest);
    let mut as_host = start_here(Task::Listen);
    let own_address = address_of(&mut *as_host);
    assert_eq!(own_address, address_of(&mut *start_here(Task::Listen)));
    drop(as_host);

    let _as_host = start_here(Task::Listen);
    opened(&mut *start(Key::random(), Task::Dial(own_address)));
    as_guest.send(link, b"still here".into());
    drop(as_guest);
    assert_eq!(heard(&mut *friend), [b"still here"]);
}

#[test]
fn a_peer_past_the_size_or_the_rate_is_dropped_and_may_come_back() {
    let (mut host, address) = listening();
    let mut guest = start(Key::random(), Task::Dial(address));
    let (link, _) = opened(&mut *guest);
    guest.send(link, vec![b' '; MAX_REQUEST_BYTES]);
    guest.send(link, vec![b' '; MAX_REQUEST_BYTES + 1]);
    assert_eq!(heard(&mut *host).len(), 1);

    let (link, _) = opened(&mut *guest);
    (0..2000).for_each(|_| guest.send(link, vec![b' '; MAX_REQUEST_BYTES]));
    assert!((500..2000).contains(&heard(&mut *host).len()));
}

#[test]
fn connections_past_the_limit_wait_for_a_place() {
    let (mut host, address) = listening();
    let greet = || {
        let mut guest = start(Key::random(), Task::Dial(address.clone()));
        let (link, _) = opened(&mut *guest);
        guest.send(link, b"hello".into());
        guest
    };
    let mut guests: Vec<_> = (0..MAX_CONNECTIONS).map(|_| greet()).collect();
    let mut late = start(Key::random(), Task::Dial(address.clone()));
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(late.poll(), None);
    guests.pop();
    opened(&mut *late);
    assert!(host.poll().is_some());
}

#[test]
fn an_invitation_is_one_word_and_survives_being_sent() {
    let invitation = invitation();
    let word = invitation.to_string();
    assert!(
        word.strip_prefix(SCHEME).unwrap().chars().all(|letter| letter.is_ascii_alphanumeric())
    );
    let (head, tail) = word.split_at(70);
    let messages = [
        format!("Spille bondesjakk: her er lenken «{word}». Hilsen Åse"),
        format!("> {head}\r\n> {tail}\r\n> bestemor"),
        word.to_uppercase(),
        word.replace(':', "://") + "/",
    ];
    for message in messages {
        assert_eq!(Invitation::find(&message).as_ref(), Ok(&invitation), "{message}");
    }
    assert_eq!(Invitation::find("bondesjakk: h8 i9"), Err(InvitationError::Missing));
    for end in SCHEME.len() + 1..word.len() {
        assert_eq!(Invitation::find(&word[..end]), Err(InvitationError::Damaged));
        let changed = format!(
            "{}{}{}",
            &word[..end],
            if &word[end..=end] == "a" { "b" } else { "a" },
            &word[end + 1..]
        );
        assert_eq!(Invitation::find(&changed), Err(InvitationError::Damaged));
    }
    assert!("file:///etc/hosts".parse::<Relay>().is_err());
}

#[test]
fn an_invitation_of_a_later_version_says_so() {
    let mut bytes = vec![2, 1, 2, 3];
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let word = format!("{SCHEME}{}", data_encoding::BASE32_DNSSEC.encode(&bytes));
    assert_eq!(Invitation::find(&word), Err(InvitationError::TooNew));
}

#[test]
fn a_later_greeting_can_be_read_but_nothing_past_a_limit() {
    let later = br#"{"type":"hello","versions":[2,3],"portrait":[1,2]}"#;
    assert!(matches!(Request::decode(later), Some(Request::Hello(Hello { versions: [2, 3], .. }))));
    let say = |letters| {
        let message = ChatMessage { text: "😀".repeat(letters), id: None, phrase: None };
        Request::decode(&encode(&Request::Say(message)))
    };
    assert!(say(MAX_CHAT_CHARS).is_some() && say(MAX_CHAT_CHARS + 1).is_none());
    assert_eq!(Request::decode(br#"{"type":"run","program":"x"}"#), None);
    assert_eq!(Request::decode("[".repeat(4000).as_bytes()), None);
}
