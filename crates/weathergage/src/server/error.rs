use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use ts_rs::TS;
use weathergage_campaign::Error as CampaignError;
use weathergage_engine::Problem;
use weathergage_engine::battle::Refusal;

/// The body of every answer that is not a success.
#[derive(Debug, Serialize, TS)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    message: String,
    help: Option<String>,
    /// The key of the rule that refused an order.
    rule: Option<String>,
    /// Where a scenario is mistaken, counted from 1.
    line: Option<usize>,
    /// Which of a scenario's ships is mistaken, counted from 0.
    ship: Option<usize>,
    /// The same for its land and then its shoals.
    shore: Option<u8>,
}

impl ApiError {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), help: None, rule: None, line: None, ship: None, shore: None }
    }

    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    pub fn unprocessable(message: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message.to_string())
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn help(self, help: &str) -> Self {
        Self { help: Some(help.to_owned()), ..self }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self { rule: refusal.rule, ..Self::new(StatusCode::CONFLICT, refusal.reason) }
    }
}

impl From<Problem> for ApiError {
    fn from(Problem { message, help, line, ship, shore, .. }: Problem) -> Self {
        Self { help, line, ship, shore, ..Self::unprocessable(message) }
    }
}

impl From<CampaignError> for ApiError {
    fn from(error: CampaignError) -> Self {
        let status = match error {
            CampaignError::Refused(refusal) => return refusal.into(),
            CampaignError::WouldReplace(_) => StatusCode::CONFLICT,
            CampaignError::Sealed => StatusCode::LOCKED,
            CampaignError::NoSuchBattle(_) => StatusCode::NOT_FOUND,
            CampaignError::File { .. } | CampaignError::Panicked => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { help: error.help().map(str::to_owned), ..Self::new(status, error.to_string()) }
    }
}

macro_rules! from_rejections {
    ($($rejection:ty),*) => {$(
        impl From<$rejection> for ApiError {
            fn from(rejection: $rejection) -> Self {
                Self::new(rejection.status(), rejection.body_text())
            }
        }
    )*};
}
from_rejections!(JsonRejection, PathRejection, QueryRejection);
