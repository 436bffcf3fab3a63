//! What is compiled in. No path ever reaches the disk.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::{art, page};

const STYLE: &str = include_str!("../../static/page.css");
const SCRIPTS: [&str; 4] = [
    include_str!("../../static/morph.js"),
    include_str!("../../static/camera.js"),
    include_str!("../../static/motion.js"),
    include_str!("../../static/page.js"),
];

pub async fn style() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], page::colours() + STYLE)
}

pub async fn script() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], SCRIPTS.join("\n"))
}

pub async fn picture(Path((_, name)): Path<(String, String)>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "private, max-age=86400"),
        // A style sheet in the drawing picks its pose and colours.
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"),
    ];
    art::file(&name)
        .map_or(StatusCode::NOT_FOUND.into_response(), |svg| (headers, svg).into_response())
}
