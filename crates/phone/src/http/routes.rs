//! The page, its frames, and what it posts. Every path begins with a seat's code.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router, middleware};
use protocol::Key;
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::files;
use super::guards::{self, KEY_COOKIE, LANGUAGE_COOKIE};
use super::site::Site;
use crate::input::Input;
use crate::seats::{Purpose, Visitor};

const MAX_BODY_BYTES: usize = 4 << 10;
/// How long a request waits for a new frame. The next request then shows that the phone is still there.
const WAIT_FOR_NEWS: Duration = Duration::from_secs(2);
const COOKIE_TERMS: &str = "Max-Age=31536000; HttpOnly; SameSite=Lax";

#[derive(Deserialize)]
struct FrameQuery {
    known: String,
}

#[derive(Deserialize)]
struct Posted {
    input: String,
    #[serde(default)]
    text: String,
    #[serde(default)]
    stamp: String,
}

pub fn router(site: &Arc<Site>) -> Router {
    Router::new()
        .route("/{code}", get(page))
        .route("/{code}/frame", get(frame))
        .route("/{code}/input", post(input))
        .route("/{code}/page.css", get(files::style))
        .route("/{code}/page.js", get(files::script))
        .route("/{code}/art/{name}", get(files::picture))
        // A board is the same few words over and over, so the quickest level takes away most of it.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site.clone(), guards::guard))
        .with_state(site.clone())
}

/// A browser gets its key here, but no seat until it posts a name. So a preview of the link takes none.
async fn page(
    State(site): State<Arc<Site>>,
    Extension(mut visitor): Extension<Visitor>,
) -> Response {
    site.note_opened(visitor.code);
    let new_key = visitor.peer.is_none().then(Key::random);
    visitor.peer = visitor.peer.or(new_key.as_ref().map(network::peer_of));
    let cookie = new_key.map(|key| {
        let (key, code) = (String::from(key), String::from(visitor.code));
        (header::SET_COOKIE, format!("{KEY_COOKIE}={key}; Path=/{code}; {COOKIE_TERMS}"))
    });
    match site.seats.visit(visitor, Purpose::Page).await {
        Some(page) => (AppendHeaders(cookie), Html(page.into_string())).into_response(),
        None => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn frame(
    State(site): State<Arc<Site>>,
    Extension(visitor): Extension<Visitor>,
    Query(FrameQuery { known }): Query<FrameQuery>,
) -> Response {
    let (deadline, mut changes) = (Instant::now() + WAIT_FOR_NEWS, site.seats.changes.clone());
    let mut is_first_asking = true;
    loop {
        changes.mark_unchanged();
        let purpose = Purpose::Frame { known: known.clone(), is_first_asking };
        if let Some(frame) = site.seats.visit(visitor, purpose).await {
            return Html(frame.into_string()).into_response();
        }
        is_first_asking = false;
        match timeout_at(deadline, changes.changed()).await {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return StatusCode::SERVICE_UNAVAILABLE.into_response(),
            Err(_) => return StatusCode::NO_CONTENT.into_response(),
        }
    }
}

/// What comes of it is in the next frame.
async fn input(
    State(site): State<Arc<Site>>,
    Extension(visitor): Extension<Visitor>,
    Form(Posted { input, text, stamp }): Form<Posted>,
) -> Response {
    match Input::parse(&input) {
        None => StatusCode::BAD_REQUEST.into_response(),
        Some(Input::Language(language)) => {
            let cookie = format!("{LANGUAGE_COOKIE}={}; Path=/; {COOKIE_TERMS}", language.tag());
            (StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response()
        }
        Some(input) => {
            match site.seats.visit(visitor, Purpose::Input { input, text, stamp }).await {
                Some(reason) => (StatusCode::CONFLICT, reason.into_string()).into_response(),
                None => StatusCode::NO_CONTENT.into_response(),
            }
        }
    }
}
