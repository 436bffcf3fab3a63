//! A board is the same few words over and over, so gzip takes away most of a frame.

use std::io::Read;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;

pub async fn gzip(request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT_ENCODING).map(HeaderValue::to_str);
    let is_accepted =
        matches!(accepted, Some(Ok(list)) if list.split(',').any(|name| name.trim() == "gzip"));
    let response = next.run(request).await;
    if !is_accepted || response.status() != StatusCode::OK {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let Some(packed) = packed(body).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Response::from_parts(head, packed.into())
}

async fn packed(body: Body) -> Option<Vec<u8>> {
    let (plain, mut packed) = (to_bytes(body, usize::MAX).await.ok()?, Vec::new());
    GzEncoder::new(&plain[..], Compression::fast()).read_to_end(&mut packed).ok()?;
    Some(packed)
}
