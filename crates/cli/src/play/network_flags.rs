use std::net::{IpAddr, SocketAddr};

use network::Reach;

#[derive(clap::Args)]
#[group(skip)]
pub struct NetworkFlags {
    /// Take the first seat, and print an invitation for the other people's seats
    #[arg(long, group = "side")]
    pub host: bool,
    /// Also print an address for each of those seats, which a phone at home can open
    #[arg(long, requires = "host", conflicts_with = "join")]
    pub phone: bool,
    /// Sit down at the table that an invitation is for
    #[arg(long, group = "side", value_name = "INVITATION")]
    #[arg(conflicts_with_all = ["file", "setup", "game", "board", "players", "opening", "fouls_lose", "clock", "handicap"])]
    pub join: Option<String>,
    /// Use only this address, with or without a port: no relay, no discovery, no look-up
    #[arg(long, requires = "side", value_name = "ADDRESS", value_parser = socket)]
    listen: Option<SocketAddr>,
    /// Another relay's URL, or "none" [default: the app's choice]
    #[arg(long, requires = "side", value_name = "URL|none", value_parser = relay)]
    relay: Option<Reach>,
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let with_any_port = |_| text.parse::<IpAddr>().map(|address| SocketAddr::new(address, 0));
    text.parse().or_else(with_any_port).map_err(|_| "expected an address such as 127.0.0.1:4000")
}

fn relay(text: &str) -> Result<Reach, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        Ok(Reach::Direct)
    } else {
        text.parse().map(Reach::Relay)
    }
}

impl NetworkFlags {
    pub fn is_wanted(&self) -> bool {
        self.host || self.join.is_some()
    }

    pub fn reach(&self) -> Reach {
        let stored = || controller::Folders::of_user().map(|folders| folders.settings().reach());
        self.listen.map(Reach::Only).or(self.relay.clone()).or_else(stored).unwrap_or_default()
    }
}
