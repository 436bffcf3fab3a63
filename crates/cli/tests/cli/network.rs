//! Two terminals on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::run::Shell;

struct Terminal(Child, BufReader<ChildStdout>);

impl Terminal {
    fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondesjakk-cli"));
        command.args(["play", "--listen", "127.0.0.1:0"]).args(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// With its invitation.
    fn host() -> (Self, String) {
        let mut host = Self::start(&["--host", "--name", "Åse", "--lang", "en"]);
        let invitation = host.wait_for("bondesjakk:");
        (host, invitation)
    }

    fn write(&mut self, lines: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        (&mut self.1).lines().map(Result::unwrap).find(|line| line.contains(text)).expect(text)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn two_scripts_play_a_whole_game_each_in_its_own_language() {
    let (mut host, invitation) = Terminal::host();
    let mut guest = Terminal::start(&["--join", &invitation, "--name", "Bob", "--lang", "nn"]);
    host.write("h8\ni8\nj8\nk8\nl8");
    guest.write("a1\na2\na3\na4");
    (host.0.stdin, guest.0.stdin) = (None, None);
    for (mut terminal, ending) in [(host, "Åse wins!"), (guest, "Åse vann!")] {
        let mut output = String::new();
        terminal.1.read_to_string(&mut output).unwrap();
        assert!(output.contains(ending) && terminal.0.wait().unwrap().success(), "{output}");
    }
}

#[test]
fn a_killed_guest_comes_back_by_the_hosts_yes_and_is_asked_about_a_takeback() {
    let (mut host, invitation) = Terminal::host();
    let join = || Terminal::start(&["--join", &invitation, "--name", "Bob", "--lang", "en"]);
    let mut guest = join();
    guest.wait_for("Connected");
    guest.write("say hei\u{1b}[2J\n");
    assert_eq!(host.wait_for("Bob: "), "Bob: hei [2J");
    guest.write("a1");
    guest.wait_for("It is not your turn.");
    host.write("h8");
    guest.wait_for("Åse played h8");
    drop(guest);

    let mut guest = join();
    host.wait_for("Bob asks to take over the seat of Bob");
    host.write("yes");
    guest.wait_for("Åse played h8");
    host.write("undo");
    guest.wait_for("Åse asks to take back a move.");
    guest.write("yes");
    host.wait_for("The answer was yes.");
}

#[test]
fn a_bad_invitation_or_a_table_with_no_seat_for_a_friend_is_one_line() {
    for arguments in [&["--join", "bondesjakk:04abc"][..], &["--host", "--players", "human,3"]] {
        let run = Shell::new().run(&[&["play", "--listen", "127.0.0.1"], arguments].concat(), "");
        assert_eq!((run.code, run.err.lines().count()), (1, 1), "{run:?}");
    }
}

#[test]
fn a_phone_opens_the_address_that_is_printed_beside_the_invitation() {
    let mut host = Terminal::start(&["--host", "--phone", "--name", "Åse", "--lang", "en"]);
    let link = host.wait_for("http://");
    let (address, secret) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
    assert!(address.starts_with("127.0.0.1:") && secret.len() == 32, "{link}");
    let request = |start: &str, rest: &str| {
        let mut stream = std::net::TcpStream::connect(address).unwrap();
        write!(stream, "{start} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n{rest}")
            .unwrap();
        std::io::read_to_string(stream).unwrap()
    };
    let page = request(&format!("GET /{secret}"), "\r\n");
    let cookie = page.split_once("set-cookie: ").unwrap().1.split(';').next().unwrap();
    let (form, kind) = ("input=sit&text=Kari", "application/x-www-form-urlencoded");
    let head = format!(
        "Cookie: {cookie}\r\nOrigin: http://{address}\r\nContent-Type: {kind}\r\nContent-Length: {}",
        form.len()
    );
    request(&format!("POST /{secret}/input"), &format!("{head}\r\n\r\n{form}"));
    host.write("h8");
    host.wait_for("Kari to move");
}

#[test]
fn new_asks_the_friend_and_a_seat_for_a_phone_can_go_to_the_invitation() {
    let mut host = Terminal::start(&["--host", "--phone", "--name", "Åse", "--lang", "en"]);
    let invitation = host.wait_for("bondesjakk:");
    let mut guest = Terminal::start(&["--join", &invitation, "--name", "Bob", "--lang", "en"]);
    host.write("h8");
    guest.wait_for("played h8");
    guest.write("new");
    host.wait_for("Bob offers a new game.");
    host.write("yes");
    guest.wait_for("Åse to move");
    host.write("h8");
    guest.wait_for("played h8");
}
