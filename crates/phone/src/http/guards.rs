//! What every request must pass, and what every answer carries.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum_extra::extract::CookieJar;
use locale::{Language, Texts};
use protocol::{Key, Secret};
use tokio::time::timeout;

use super::site::Site;
use crate::page;
use crate::seats::Visitor;

pub const KEY_COOKIE: &str = "bondesjakk-seat";
pub const LANGUAGE_COOKIE: &str = "bondesjakk-language";
/// For a request's body and its answer.
const ANSWER_TIME: Duration = Duration::from_secs(10);

/// A route may set its own.
const USUAL_HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'none'; frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, a browser would name no origin even for the page's own requests.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

#[derive(Clone, Copy)]
pub struct Connection {
    pub caller: IpAddr,
    /// The address that it came to.
    pub own: SocketAddr,
}

pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            address.is_private() || address.is_link_local() || address.is_loopback()
        }
        IpAddr::V6(address) => {
            address.is_unique_local() || address.is_unicast_link_local() || address.is_loopback()
        }
    }
}

/// A request that passes reaches its route with a [`Visitor`].
pub async fn guard(
    State(site): State<Arc<Site>>,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let cookies = CookieJar::from_headers(request.headers());
    let language = language_of(request.headers(), &cookies);
    let mut response = match code_of(&request, &site) {
        _ if !site.allows(connection.caller) => StatusCode::TOO_MANY_REQUESTS.into_response(),
        _ if !is_from_own_page(&request, connection.own) => StatusCode::FORBIDDEN.into_response(),
        None => {
            (StatusCode::NOT_FOUND, Html(page::no_such_code(&Texts::new(language)).into_string()))
                .into_response()
        }
        Some(code) => {
            let key = cookies
                .get(KEY_COOKIE)
                .and_then(|cookie| Key::try_from(cookie.value().to_owned()).ok());
            request.extensions_mut().insert(Visitor {
                code,
                peer: key.as_ref().map(network::peer_of),
                language,
            });
            timeout(ANSWER_TIME, next.run(request))
                .await
                .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
        }
    };
    for (name, value) in USUAL_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The first part of the path, if it is a seat's code.
fn code_of(request: &Request, site: &Site) -> Option<Secret> {
    let code = Secret::try_from(request.uri().path().split('/').nth(1)?.to_owned()).ok()?;
    site.host.borrow().seat_with(code).map(|_| code)
}

/// `Host` must be the very address that was called, so that no site can point a name of its own
/// at us. Only a page from that address may post.
fn is_from_own_page(request: &Request, own: SocketAddr) -> bool {
    let full = own.to_string();
    let host = full.strip_suffix(":80").unwrap_or(&full);
    let values = |name| request.headers().get_all(name).into_iter().collect::<Vec<_>>();
    let has_own_origin = match values(header::ORIGIN)[..] {
        [] => matches!(*request.method(), Method::GET | Method::HEAD),
        [origin] => *origin == format!("http://{host}"),
        _ => false,
    };
    values(header::HOST) == [host] && has_own_origin
}

/// The one that was picked from the page's menu, or else the phone's own.
fn language_of(headers: &HeaderMap, cookies: &CookieJar) -> Language {
    let picked = cookies.get(LANGUAGE_COOKIE).and_then(|cookie| cookie.value().parse().ok());
    picked.unwrap_or_else(|| {
        let wishes = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let wishes = fluent_langneg::accepted_languages::parse(wishes.unwrap_or_default());
        Language::first_known(wishes.iter().map(ToString::to_string))
    })
}

#[test]
fn only_addresses_at_home_are_private() {
    let at_home = [
        "192.168.1.7",
        "10.0.0.2",
        "172.31.0.1",
        "169.254.3.3",
        "127.0.0.1",
        "::1",
        "fd00::7",
        "fe80::1",
        "::ffff:10.0.0.2",
    ];
    let away =
        ["172.32.0.1", "100.64.0.1", "203.0.113.9", "2001:db8::1", "::ffff:203.0.113.9", "0.0.0.0"];
    assert!(at_home.iter().all(|address| is_private(address.parse().unwrap())));
    assert!(!away.iter().any(|address| is_private(address.parse().unwrap())));
}
