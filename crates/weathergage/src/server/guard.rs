//! Who may talk to the table, and what a browser may do with its answers.

use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use subtle::ConstantTimeEq;

use super::{ApiError, Host};

const OWN_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
     base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Keeps out other sites' pages, also those that point a name of their own at this machine.
pub async fn require_own_origin(request: Request, next: Next) -> Result<Response, ApiError> {
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let own_host = host
        .parse::<Authority>()
        .is_ok_and(|authority| OWN_NAMES.iter().any(|name| authority.host().eq_ignore_ascii_case(name)));
    let own_origin = headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    if !(own_host && own_origin) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "The table answers only its own page.")
            .help("Open the link that weathergage printed when it started."));
    }
    Ok(next.run(request).await)
}

pub async fn require_token(
    State(host): State<Arc<Host>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let given = bearer_token(&request).or_else(|| query_token(&request)).unwrap_or_default();
    if !bool::from(given.as_bytes().ct_eq(host.token.as_bytes())) {
        return Err(ApiError::new(StatusCode::UNAUTHORIZED, "This needs the GM's link.")
            .help("Open the whole link that weathergage printed when it started."));
    }
    Ok(next.run(request).await)
}

fn bearer_token(request: &Request) -> Option<String> {
    let value = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?;
    value.strip_prefix("Bearer ").map(str::to_owned)
}

/// A browser's event stream cannot send a header.
fn query_token(request: &Request) -> Option<String> {
    #[derive(Deserialize)]
    struct Link {
        token: String,
    }
    Query::<Link>::try_from_uri(request.uri()).ok().map(|link| link.0.token)
}

pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
