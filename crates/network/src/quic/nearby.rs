//! The home network, through multicast DNS.

use std::collections::BTreeMap;

use iroh::{Endpoint, EndpointId};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use n0_future::StreamExt;

use super::endpoint::address_of;
use super::exchange::Exchange;
use crate::transport::{Nearby, Signal};

const SERVICE: &str = "bondesjakk";
/// Comes before the name of a table that has a free seat.
const OPEN: &str = "open:";
const MAX_NAME_CHARS: usize = 40;
const MAX_TABLES: usize = 32;

fn lookup(own: EndpointId, is_host: bool) -> Result<MdnsAddressLookup, String> {
    let builder = MdnsAddressLookup::builder().service_name(SERVICE).advertise(is_host);
    builder.build(own).map_err(|error| error.to_string())
}

/// Lets peers on the home network find each other by id. Without multicast, the other ways remain.
pub fn join(endpoint: &Endpoint, is_host: bool) {
    if let (Ok(lookup), Ok(services)) = (lookup(endpoint.id(), is_host), endpoint.address_lookup())
    {
        services.add(lookup);
    }
}

pub fn announce(endpoint: &Endpoint, name: Option<&str>) {
    let short = |name: &str| name.chars().take(MAX_NAME_CHARS).collect::<String>();
    // Some text must take the place of the last one.
    let text = name.map_or("-".into(), |name| format!("{OPEN}{}", short(name)));
    endpoint.set_user_data_for_address_lookup(text.parse().ok());
}

pub async fn look_around(exchange: &Exchange) -> Result<(), String> {
    let lookup = lookup(iroh::SecretKey::generate().public(), false)?;
    let (mut events, mut tables) = (lookup.subscribe().await, BTreeMap::new());
    while let Some(event) = events.next().await {
        let before = tables.clone();
        match event {
            DiscoveryEvent::Discovered { endpoint_info: found, .. } => {
                tables.remove(&found.endpoint_id);
                let name = found.user_data().and_then(|text| text.as_ref().strip_prefix(OPEN));
                if let Some(name) = name.filter(|_| tables.len() < MAX_TABLES) {
                    let name = name.chars().take(MAX_NAME_CHARS).collect();
                    tables.insert(
                        found.endpoint_id,
                        Nearby { name, address: address_of(&found.to_endpoint_addr()) },
                    );
                }
            }
            DiscoveryEvent::Expired { endpoint_id } => _ = tables.remove(&endpoint_id),
            _ => {}
        }
        if tables != before {
            exchange.signal(Signal::Nearby(tables.values().cloned().collect()));
        }
    }
    Ok(())
}
