//! The page that `build.rs` built.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$OUT_DIR/page");

pub async fn serve(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(file) = PAGE.get_file(path) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    // Vite puts a hash of its contents in the name of each asset.
    let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-store" };
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], file.contents()).into_response()
}
