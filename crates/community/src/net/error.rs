//! Why a request brought no usable answer.

use std::time::Duration;

use atrium_api::xrpc::http::StatusCode;

#[derive(Clone, Debug, thiserror::Error)]
pub enum HttpError {
    #[error("{host} could not be reached. Check your connection and try again.")]
    Unreachable { host: String, cause: String },
    #[error(
        "{0} could not be trusted: its certificate is not valid, or this device's clock is wrong."
    )]
    Untrusted(String),
    #[error("{0} is not an address that may be contacted.")]
    Forbidden(String),
    #[error("{0} sent an answer that is too large.")]
    TooLarge(String),
    #[error("{host} has had too many requests. Try again in {}.", in_words(*.wait))]
    Busy { host: String, wait: Duration },
    /// `code` is the name that XRPC or OAuth gives the error, or is empty.
    #[error("{host} answered: {message}")]
    Refused { host: String, status: StatusCode, code: String, message: String },
    #[error("{host} sent an answer that could not be read: {cause}.")]
    Unreadable { host: String, cause: String },
    #[error("Networking could not be set up: {0}.")]
    Setup(String),
}

impl HttpError {
    /// Whether the server is away, as opposed to saying no.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            other => {
                matches!(other, Self::Unreachable { .. } | Self::Untrusted(_) | Self::Busy { .. })
            }
        }
    }
}

fn in_words(wait: Duration) -> String {
    match wait.as_secs().div_ceil(60) {
        ..=1 => "a minute".to_owned(),
        minutes @ ..=90 => format!("{minutes} minutes"),
        minutes => format!("{} hours", minutes.div_ceil(60)),
    }
}
