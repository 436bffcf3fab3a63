//! What the server refuses.

use std::io::{Read, Write};
use std::net::TcpStream;

use controller::online::{Sitter, State};
use controller::*;
use table::Table;

use crate::client::Client;
use crate::host::{Host, wait_for};

fn one_phone() -> (Host, Client) {
    let host = Host::with_table(Table::default(), &[Sitter::Phone, Sitter::Here]);
    let client = Client::seated(&host.links()[0], "Kari");
    (host, client)
}

fn path_of(client: &Client) -> String {
    format!("/{}", client.link.rsplit('/').next().unwrap())
}

/// The status of the answer to a request that is written by hand. None if there is none.
fn status_for(client: &Client, head: &str, body: &str) -> Option<u16> {
    let mut stream = TcpStream::connect(client.host()).unwrap();
    let head =
        head.replace("PATH", &path_of(client)).replace("HOST", client.host()).replace('\n', "\r\n");
    let _ = write!(
        stream,
        "{head}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let mut answer = [0; 12];
    stream.read_exact(&mut answer).ok()?;
    str::from_utf8(&answer[9..]).ok()?.parse().ok()
}

#[test]
fn nothing_listens_before_a_seat_is_a_phones_or_after_the_table_is_left() {
    let host = Host::with_table(Table::default(), &[Sitter::Here, Sitter::Friend]);
    host.until_state(State::Waiting);
    assert!(!host.is_serving());

    let (host, client) = one_phone();
    // Nor does a table with only phones go on the internet.
    assert_eq!(host.window().controller.online().status().unwrap().invitation, None);
    host.send(OnlineCommand::Leave);
    wait_for("the port to close", || TcpStream::connect(client.host()).err());
}

#[test]
fn a_request_needs_the_code_our_own_address_and_our_own_origin() {
    let (_host, client) = one_phone();
    let post =
        "POST PATH/input HTTP/1.1\nHost: HOST\nContent-Type: application/x-www-form-urlencoded";
    let requests = [
        ("GET PATH HTTP/1.1\nHost: HOST".to_owned(), 200),
        ("GET PATH/page.js HTTP/1.1\nHost: HOST".into(), 200),
        ("GET / HTTP/1.1\nHost: HOST".into(), 404),
        ("GET /page.js HTTP/1.1\nHost: HOST".into(), 404),
        (format!("GET /{}/page.js HTTP/1.1\nHost: HOST", "0".repeat(32)), 404),
        ("GET PATH/art/..%2Fpage.js HTTP/1.1\nHost: HOST".into(), 404),
        ("GET PATH HTTP/1.1\nHost: rebound.example".into(), 403),
        ("GET PATH HTTP/1.1\nHost: 127.0.0.1:1".into(), 403),
        ("GET PATH HTTP/1.0".into(), 403),
        ("GET PATH HTTP/1.1\nHost: HOST\nOrigin: http://other.example".into(), 403),
        (format!("{post}\nOrigin: http://HOST"), 204),
        (format!("{post}\nOrigin: http://other.example"), 403),
        (format!("{post}\nOrigin: null"), 403),
        (post.into(), 403),
    ];
    for (head, status) in requests {
        let body = if head.starts_with("POST") { "input=undo" } else { "" };
        assert_eq!(status_for(&client, &head, body), Some(status), "{head}");
    }
    let page = client.get("");
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe")
    );
    assert!(!page.body().contains("//"), "it points elsewhere");
}

#[test]
fn what_is_past_a_limit_is_refused_and_the_game_stays() {
    let (host, mut client) = one_phone();
    assert_eq!(client.post("say", &"😀".repeat(protocol::MAX_CHAT_CHARS), ""), 204);
    assert_eq!(client.post("say", &"a".repeat(5000), ""), 413);
    assert_eq!(client.post("open:/etc/hosts", "", ""), 400);
    let long_head = format!("GET PATH HTTP/1.1\nHost: HOST\nPadding: {}", "a".repeat(40_000));
    assert!(matches!(status_for(&client, &long_head, ""), None | Some(431)));

    let idle: Vec<_> = (0..32).map(|_| TcpStream::connect(client.host()).unwrap()).collect();
    let page = "GET PATH HTTP/1.1\nHost: HOST";
    // One of the client's own may have closed meanwhile, and left a place.
    let more: Vec<_> = (0..4).map(|_| TcpStream::connect(client.host()).unwrap()).collect();
    assert_eq!(status_for(&client, page, ""), None);
    drop((idle, more));
    wait_for("a place", || status_for(&client, page, ""));

    wait_for("too many requests", || {
        (0..100).any(|_| client.get("/page.js").status() == 429).then_some(())
    });
    wait_for("the rate to allow more", || {
        std::thread::sleep(std::time::Duration::from_millis(500));
        (client.get("/page.js").status() == 200).then_some(())
    });
    client.play("square:7,7");
    host.until_line("h8");
}

#[test]
fn the_page_is_packed_for_a_browser_that_asks() {
    let (_host, client) = one_phone();
    let request =
        crate::client::agent().get(&client.link).header("Accept-Encoding", "gzip, deflate");
    let mut response = request.call().unwrap();
    assert_eq!(response.headers()["content-encoding"], "gzip");
    let (packed, mut page) = (response.body_mut().read_to_vec().unwrap(), String::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut page).unwrap();
    assert!(page.ends_with("</html>") && packed.len() < page.len());
    assert!(!client.get("").headers().contains_key("content-encoding"));
}
