//! Refusals, each with a sentence that says why.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use cohesion::ReplayError;
use community::record::RecordError;
use serde::Serialize;

use crate::store::StoreError;

#[derive(Debug, Serialize)]
pub(super) struct Problem {
    #[serde(skip)]
    pub(super) status: StatusCode,
    pub(super) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_move: Option<usize>,
}

pub(super) type Answer<T> = Result<T, Problem>;

impl Problem {
    pub(super) fn new(status: StatusCode, message: impl ToString) -> Self {
        // A parser's message may quote any amount of the input.
        Self {
            status,
            message: message.to_string().chars().take(300).collect(),
            illegal_move: None,
        }
    }

    pub(super) fn malformed(message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub(super) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong on the server.")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let wait =
            (self.status == StatusCode::TOO_MANY_REQUESTS).then_some([(header::RETRY_AFTER, 60)]);
        (self.status, wait, Json(self)).into_response()
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Missing(_) => Self::new(StatusCode::NOT_FOUND, error),
            StoreError::NotYours => Self::new(StatusCode::FORBIDDEN, error),
            StoreError::BadRequest(_) => Self::malformed(error),
            _ => Self::internal(error),
        }
    }
}

impl From<RecordError> for Problem {
    fn from(error: RecordError) -> Self {
        let refused = Self::new(StatusCode::UNPROCESSABLE_ENTITY, &error);
        match error {
            RecordError::Illegal(ReplayError::Illegal { index, .. }) => {
                Self { illegal_move: Some(index), ..refused }
            }
            RecordError::Illegal(ReplayError::Malformed(cause)) => {
                Self::malformed(format!("That is not a replay: {cause}."))
            }
            _ => refused,
        }
    }
}
