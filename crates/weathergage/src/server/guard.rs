//! Which pages may talk to the table, and what a browser may do with its answers.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::{ApiError, Host};

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
     base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Keeps out other sites' pages, also those that point a name of their own at this machine.
/// No other site can have a bare address for its name.
pub async fn require_own_origin(
    State(table): State<Arc<Host>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (headers, tunnel) = (request.headers(), table.doors.public_url.as_ref());
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let own_host = host.parse::<Authority>().is_ok_and(|authority| {
        let mut names = ["localhost"].into_iter().chain(tunnel.map(|url| url.host.as_str()));
        authority.host().parse::<Ipv4Addr>().is_ok()
            || names.any(|name| authority.host().eq_ignore_ascii_case(name))
    });
    let own_origin = headers.get(header::ORIGIN).is_none_or(|origin| {
        *origin == format!("http://{host}") || tunnel.is_some_and(|url| *origin == url.origin)
    });
    if !(own_host && own_origin) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "The table answers only its own page.")
            .help("Open the link that weathergage printed when it started. A tunnel must be named with --public-url."));
    }
    Ok(next.run(request).await)
}

pub async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
