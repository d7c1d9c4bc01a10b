//! Names what went wrong with a request.

use std::error::Error;
use std::io;

use atrium_api::xrpc::http::{Response, StatusCode};
use serde_json::Value;
use url::Url;

use super::HttpError;
use super::pace::wait_asked;

impl HttpError {
    pub(super) fn setup(cause: impl ToString) -> Self {
        Self::Setup(cause.to_string())
    }

    /// What an answer with a failing status says, in the words of XRPC, OAuth or our own server.
    pub(crate) fn refusal(url: &str, response: &Response<Vec<u8>>) -> Self {
        let (host, status) = (host_of(url), response.status());
        if let (StatusCode::TOO_MANY_REQUESTS, Some(wait)) = (status, wait_asked(response)) {
            return Self::Busy { host, wait };
        }
        let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        let field = |name: &str| Some(body[name].as_str()?.chars().take(300).collect::<String>());
        let message = ["message", "error_description", "error"].into_iter().find_map(field);
        let message = message.unwrap_or_else(|| format!("{status}."));
        Self::Refused { host, status, code: field("error").unwrap_or_default(), message }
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

pub(crate) fn host_of(url: &str) -> String {
    Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
}
