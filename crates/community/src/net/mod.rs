//! The way out to the network.

mod error;
#[cfg(feature = "native")]
mod native;
mod pace;

pub use error::HttpError;
#[cfg(feature = "native")]
pub use native::*;
#[cfg(feature = "sign-in")]
pub(crate) use pace::server_time;
use serde::de::DeserializeOwned;
use url::Url;

/// The public directory of `did:plc` accounts.
pub const PLC_DIRECTORY: &str = "https://plc.directory";

/// Room for any identity or OAuth document.
pub const SMALL: usize = 256 * 1024;

/// All the HTTP that is needed without an account's tokens.
#[async_trait::async_trait]
pub trait Fetch: std::fmt::Debug + Send + Sync {
    /// The body of a successful answer to a GET, or to a POST of `json`, of up to `limit` bytes.
    async fn fetch(
        &self,
        url: &str,
        json: Option<Vec<u8>>,
        limit: usize,
    ) -> Result<Vec<u8>, HttpError>;
}

/// The answer to a GET, of up to `limit` bytes.
///
/// # Errors
/// As [`Fetch::fetch`], and if the answer is not a `T`.
pub async fn get_json<T: DeserializeOwned>(
    http: &dyn Fetch,
    url: &str,
    limit: usize,
) -> Result<T, HttpError> {
    serde_json::from_slice(&http.fetch(url, None, limit).await?)
        .map_err(|error| HttpError::Unreadable { host: host_of(url), cause: error.to_string() })
}

pub(crate) fn host_of(url: &str) -> String {
    Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
}

/// `base` followed by `path` and `query`. Unlike [`Url::join`], it keeps the base's sub-path.
pub fn address(base: &str, path: &str, query: impl serde::Serialize) -> String {
    let base = base.trim_end_matches('/');
    match serde_urlencoded::to_string(query).unwrap_or_default().as_str() {
        "" => format!("{base}{path}"),
        query => format!("{base}{path}?{query}"),
    }
}
