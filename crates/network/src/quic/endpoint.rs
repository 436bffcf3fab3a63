//! Binding a socket, with only the services that the reach allows.

use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, PublicKey, RelayMode, SecretKey};
use protocol::{Address, Key, PeerId, Relay};

use crate::transport::{Plan, Reach, Task};

/// The same for every version, so that two that differ can say so.
pub const ALPN: &[u8] = b"bondesjakk";
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// After this long a line counts as dropped.
const SILENCE: Duration = Duration::from_secs(4);

pub async fn bind(plan: &Plan) -> Result<Endpoint, String> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(KEEP_ALIVE)
        .max_idle_timeout(SILENCE.try_into().ok())
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(0u32.into())
        .datagram_receive_buffer_size(None);
    let alpns = if plan.task == Task::Listen { vec![ALPN.to_vec()] } else { Vec::new() };
    let builder = builder_for(&plan.reach)?.secret_key(SecretKey::from_bytes(&plan.key.0));
    builder
        .alpns(alpns)
        .transport_config(transport.build())
        .bind()
        .await
        .map_err(|error| deepest_cause(&error))
}

fn builder_for(reach: &Reach) -> Result<Builder, String> {
    // The usual resolver would fall back on public name servers.
    let no_names = DnsResolver::builder().disable_fallback();
    let systems_names = || no_names.clone().with_system_defaults().build();
    let bare = || {
        Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::Disabled)
            .dns_resolver(no_names.clone().build())
    };
    Ok(match reach {
        Reach::Public => Endpoint::builder(presets::N0).dns_resolver(systems_names()),
        Reach::Relay(relay) => bare()
            .relay_mode(RelayMode::custom([relay.0.clone().into()]))
            .dns_resolver(systems_names()),
        Reach::Direct => bare(),
        Reach::Only(socket) => {
            bare().clear_ip_transports().bind_addr(*socket).map_err(|error| error.to_string())?
        }
    })
}

fn deepest_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), deepest_cause)
}

pub fn uses_relays(reach: &Reach) -> bool {
    matches!(reach, Reach::Public | Reach::Relay(_))
}

pub fn address_of(found: &EndpointAddr) -> Address {
    Address {
        peer: PeerId(*found.id.as_bytes()),
        relay: found.relay_urls().find_map(|url| url.as_str().parse().ok()),
        sockets: found.ip_addrs().copied().take(Address::MAX_SOCKETS).collect(),
    }
}

/// A peer whose relay is not known is tried at ours.
pub fn target_of(address: &Address, reach: &Reach) -> Option<EndpointAddr> {
    let mut target = EndpointAddr::new(PublicKey::from_bytes(&address.peer.0).ok()?);
    let own = if let Reach::Relay(relay) = reach { Some(relay) } else { None };
    if let Some(Relay(url)) = address.relay.as_ref().or(own).filter(|_| uses_relays(reach)) {
        target = target.with_relay_url(url.clone().into());
    }
    let stays_here = matches!(reach, Reach::Only(socket) if socket.ip().is_loopback());
    let sockets = address.sockets.iter().filter(|socket| !stays_here || socket.ip().is_loopback());
    Some(sockets.fold(target, |target, &socket| target.with_ip_addr(socket)))
}

/// The public half of a key.
pub fn peer_of(key: &Key) -> PeerId {
    PeerId(*SecretKey::from_bytes(&key.0).public().as_bytes())
}
