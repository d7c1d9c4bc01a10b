//! Names what went wrong with a request.

use std::error::Error;
use std::io;

use super::HttpError;

impl HttpError {
    pub(super) fn setup(cause: impl ToString) -> Self {
        Self::Setup(cause.to_string())
    }

    /// Why `host` gave no answer, going by the root of `error`.
    pub(super) fn failure(host: String, error: &(dyn Error + 'static)) -> Self {
        if let Some(rustls::Error::InvalidCertificate(_)) = error.downcast_ref() {
            return Self::Untrusted(host);
        }
        // An I/O error's `source` skips the error that it wraps.
        let wrapped = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
        match wrapped.map(|inner| inner as &dyn Error).or_else(|| error.source()) {
            Some(cause) => Self::failure(host, cause),
            None => Self::Unreachable { host, cause: error.to_string() },
        }
    }
}
