//! Binding a socket, with only the services that the reach allows.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::ops::Range;
use std::time::Duration;

use iroh::address_lookup::pkarr::N0_DNS_PKARR_RELAY_PROD;
use iroh::address_lookup::{AddressLookupBuilder, DnsAddressLookup, PkarrPublisher, PkarrResolver};
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, Builder, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, RelayMode, SecretKey};
use protocol::{Key, PeerId};

use super::{proxy, silence};
use crate::transport::Reach;

/// The same for every version, so that two that differ can say so.
pub const ALPN: &[u8] = b"bondesjakk";
/// Below the ports that systems hand out by themselves.
const USUAL_PORTS: Range<u16> = 20_000..32_000;
/// Our own last socket may take a moment to close.
const TRIES_FOR_THE_PORT: u32 = 4;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);
const ANY_PORT: u16 = 0;

/// On the key's usual port if that is free, so that a friend finds us again where we were.
pub async fn bind(key: &Key, reach: &Reach) -> Result<Endpoint, String> {
    for _ in 0..TRIES_FOR_THE_PORT {
        if let Ok(endpoint) = bind_to(key, reach, usual_port(key)).await {
            return Ok(endpoint);
        }
        tokio::time::sleep(BETWEEN_TRIES).await;
    }
    bind_to(key, reach, ANY_PORT).await
}

/// Has the public look-up say where we are. Nobody looks for a guest, so only a host is published.
pub fn publish(endpoint: &Endpoint, reach: &Reach) {
    if *reach == Reach::Public
        && let Ok(services) = endpoint.address_lookup()
        && let Ok(publisher) = PkarrPublisher::n0_dns().into_address_lookup(endpoint)
    {
        services.add(publisher);
    }
}

fn usual_port(key: &Key) -> u16 {
    let PeerId([first, second, ..]) = peer_of(key);
    USUAL_PORTS.start + u16::from_le_bytes([first, second]) % USUAL_PORTS.len() as u16
}

async fn bind_to(key: &Key, reach: &Reach, port: u16) -> Result<Endpoint, String> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(silence::KEEP_ALIVE)
        .max_idle_timeout(silence::DEAD.try_into().ok())
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(0u32.into())
        .datagram_receive_buffer_size(None);
    with_sockets(with_services(reach), reach, port)?
        .secret_key(SecretKey::from_bytes(&key.0))
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport.build())
        .bind()
        .await
        .map_err(|error| deepest_cause(&error))
}

fn with_sockets(builder: Builder, reach: &Reach, port: u16) -> Result<Builder, String> {
    let builder = builder.clear_ip_transports();
    let bound = match reach {
        Reach::Only(socket) if socket.port() == ANY_PORT => {
            let mut socket = *socket;
            socket.set_port(port);
            builder.bind_addr(socket)
        }
        Reach::Only(socket) => builder.bind_addr(*socket),
        Reach::Public | Reach::Relay(_) | Reach::Direct => {
            let if_possible = BindOpts::default().set_is_required(false);
            builder.bind_addr(SocketAddr::from((Ipv4Addr::UNSPECIFIED, port))).and_then(|builder| {
                builder.bind_addr_with_opts(
                    SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)),
                    if_possible,
                )
            })
        }
    };
    bound.map_err(|error| error.to_string())
}

fn with_services(reach: &Reach) -> Builder {
    let builder = Endpoint::builder(presets::Minimal);
    match reach {
        Reach::Public => for_server(builder, N0_DNS_PKARR_RELAY_PROD)
            .relay_mode(RelayMode::Default)
            .address_lookup(PkarrResolver::n0_dns())
            .address_lookup(DnsAddressLookup::n0_dns()),
        Reach::Relay(relay) => for_server(builder, relay.0.as_str())
            .relay_mode(RelayMode::custom([relay.0.clone().into()])),
        Reach::Direct | Reach::Only(_) => builder
            .relay_mode(RelayMode::Disabled)
            .dns_resolver(DnsResolver::builder().disable_fallback().build()),
    }
}

/// Reaches servers as the system's other programs do: by its name servers, certificates and proxy.
fn for_server(builder: Builder, server: &str) -> Builder {
    // The usual resolver would fall back on public name servers.
    let names = DnsResolver::builder().disable_fallback().with_system_defaults().build();
    let certificates =
        CaTlsConfig::embedded().with_extra_roots(rustls_native_certs::load_native_certs().certs);
    let builder = builder.dns_resolver(names).ca_tls_config(certificates);
    match proxy::for_server(server) {
        Some(proxy) => builder.proxy_url(proxy),
        None => builder,
    }
}

fn deepest_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), deepest_cause)
}

/// The public half of a key.
pub fn peer_of(key: &Key) -> PeerId {
    PeerId(*SecretKey::from_bytes(&key.0).public().as_bytes())
}
