//! Map images: the GM adds them, and every screen at the table can show them.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use weathergage_campaign::{BadImage, Campaign, MapImage};
use weathergage_engine::AnyBattle;

use super::callers::{Caller, no_seat};
use super::handler::{Answer, InPath, Shared, Who};
use super::{ApiError, blocking};

impl From<BadImage> for ApiError {
    fn from(bad: BadImage) -> Self {
        Self::unprocessable(&bad).help(bad.help())
    }
}

/// Answers with the name that a scenario's `[map]` gives as its `image`.
pub async fn keep(State(host): Shared, body: Result<Bytes, BytesRejection>) -> Answer<String> {
    let bytes = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => BadImage::TooLarge,
        _ => BadImage::Damaged,
    })?;
    let image = blocking(move || Ok(MapImage::read(bytes.into())?)).await?;
    host.with_campaign(move |campaign| Ok(Json(campaign.keep_map(&image)?))).await
}

/// A player learns an image's name only from the view of a battle that has it.
pub async fn show(
    State(host): Shared,
    Extension(caller): Who,
    name: InPath<String>,
) -> Result<impl IntoResponse, ApiError> {
    let Path(name) = name?;
    if caller == Caller::Guest {
        return Err(no_seat());
    }
    let MapImage { media_type, bytes } =
        host.with_campaign(move |campaign| campaign.map(&name)?.ok_or_else(missing)).await?;
    let caching = "private, max-age=31536000, immutable".to_owned();
    Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, caching)], bytes))
}

/// Refuses a new battle whose chart would lack its image.
pub fn check_kept(campaign: &Campaign, battle: &AnyBattle) -> Result<(), ApiError> {
    battle.map_image().map_or(Ok(()), |name| campaign.map(name)?.map(drop).ok_or_else(missing))
}

fn missing() -> ApiError {
    ApiError::not_found("This campaign has no such map image.")
        .help("Choose the image in the battle maker, or start a scenario that names an image file with `weathergage play`.")
}
