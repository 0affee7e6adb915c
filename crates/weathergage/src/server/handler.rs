//! What a route's handler takes and gives.

use std::sync::Arc;

use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};

use super::callers::Caller;
use super::{ApiError, Host};

pub type Who = Extension<Caller>;
pub type Shared = State<Arc<Host>>;
pub type Answer<T> = Result<Json<T>, ApiError>;
// Handlers take these as results so that a malformed request, too, is answered with an `ApiError`.
pub type Body<T> = Result<Json<T>, JsonRejection>;
pub type InPath<T> = Result<Path<T>, PathRejection>;
pub type InQuery<T> = Result<Query<T>, QueryRejection>;
