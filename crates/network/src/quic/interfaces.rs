//! This computer's networks, and which of them is home.

use std::net::{IpAddr, Ipv4Addr};

use netdev::interface::types::InterfaceType;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub kind: Kind,
    pub addresses: Vec<IpAddr>,
}

/// In the order in which a device at home is likely to reach them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Wi-Fi or a cable, with a router on it.
    Home,
    /// Wi-Fi or a cable with no router, such as a hotspot that we share.
    Unrouted,
    /// A VPN.
    Tunnel,
    /// For containers and virtual machines.
    Virtual,
}

/// Those that are up. Asking the system can take a while.
pub async fn list() -> Vec<Interface> {
    let found = tokio::task::spawn_blocking(netdev::get_interfaces).await.unwrap_or_default();
    found
        .iter()
        .filter(|interface| interface.is_up() && !interface.is_loopback())
        .map(|interface| Interface { kind: kind_of(interface), addresses: interface.ip_addrs() })
        .collect()
}

/// Our private IPv4 addresses, those first that a phone at home is likeliest to reach.
pub async fn home_addresses() -> Vec<Ipv4Addr> {
    let mut interfaces = list().await;
    interfaces.sort_by_key(|interface| interface.kind);
    let private = |address| match address {
        IpAddr::V4(address) if address.is_private() || address.is_link_local() => Some(address),
        IpAddr::V4(_) | IpAddr::V6(_) => None,
    };
    interfaces.into_iter().flat_map(|interface| interface.addresses).filter_map(private).collect()
}

fn kind_of(interface: &netdev::Interface) -> Kind {
    let has_tunnel_type = matches!(
        interface.if_type,
        InterfaceType::Tunnel | InterfaceType::Ppp | InterfaceType::ProprietaryVirtual
    );
    if interface.is_tun() || has_tunnel_type {
        Kind::Tunnel
    } else if interface.gateway.is_some() {
        Kind::Home
    } else if interface.is_physical() {
        Kind::Unrouted
    } else {
        Kind::Virtual
    }
}

/// One address on each network that open tables are announced on. A VPN leads away from home.
pub fn for_multicast(interfaces: &[Interface]) -> Vec<Ipv4Addr> {
    let first_v4 = |interface: &Interface| {
        interface.addresses.iter().find_map(|address| match address {
            IpAddr::V4(address) => Some(*address),
            IpAddr::V6(_) => None,
        })
    };
    interfaces
        .iter()
        .filter(|interface| interface.kind != Kind::Tunnel)
        .filter_map(first_v4)
        .collect()
}
