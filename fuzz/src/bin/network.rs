#![no_main]

//! Any bytes as an invitation, and each line of them as a message to a host and to a guest.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock, Mutex};

use controller::online::Sitter;
use controller::*;
use network::*;
use protocol::{Address, Key, PeerId};
use table::*;

static KEY: LazyLock<Key> = LazyLock::new(Key::random);
static PEER: LazyLock<PeerId> = LazyLock::new(|| network::peer_of(&KEY));

struct Script(Mutex<Option<Receiver<Signal>>>);
struct Plug(Receiver<Signal>);

impl Network for Script {
    fn start(&self, _: Plan, _: network::Wake) -> Box<dyn Transport> {
        Box::new(Plug(self.0.lock().unwrap().take().unwrap()))
    }
}

impl Transport for Plug {
    fn send(&mut self, _: Link, _: Vec<u8>) {}
    fn hang_up(&mut self, _: Link) {}
    fn announce(&mut self, _: Option<&str>) {}
    fn replan(&mut self, _: Plan) {}
    fn poll(&mut self) -> Option<Signal> {
        self.0.try_recv().ok()
    }
}

fn hear(first: OnlineCommand, bytes: &[u8]) {
    let (ui, (sender, signals)) = (&mut Recorder::default(), mpsc::channel());
    let script = Arc::new(Script(Mutex::new(Some(signals))));
    let mut controller = Controller::start(
        controller::Options { network: Some(script.clone()), ..Default::default() },
        Arc::new(|| {}),
    );
    controller.handle(first, ui);
    while script.0.lock().unwrap().is_some() {
        controller.poll(ui);
    }
    let _ = sender.send(Signal::Opened(Link(0), *PEER));
    for message in bytes.split(|&byte| byte == b'\n') {
        let _ = sender.send(Signal::Received(Link(0), message.into()));
        controller.poll(ui);
        controller.handle(OnlineCommand::Admit { peer: *PEER, yes: true }, ui);
        controller.handle(OnlineCommand::Answer(true), ui);
        controller.handle(PlayCommand::Type("a1".into()), ui);
        while controller.is_busy() {
            controller.poll(ui);
        }
    }
    bondesjakk_fuzz::keep(controller.game_table());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(invitation) = Invitation::find(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Invitation::find(&invitation.to_string()), Ok(invitation));
    }
    // With the right checksum, so that the fuzzer gets past it.
    let mut body = [&[1], &bytes[..bytes.len().min(400)]].concat();
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let _ = Invitation::find(&format!("{SCHEME}{}", data_encoding::BASE32_DNSSEC.encode(&body)));

    hear(
        OnlineCommand::Host {
            table: Table::default().into(),
            sitters: vec![Sitter::Friend, Sitter::Here],
        },
        bytes,
    );
    hear(OnlineCommand::Knock { address: Address::of(*PEER), name: String::new() }, bytes);
});
