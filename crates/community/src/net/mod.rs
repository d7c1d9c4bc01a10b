//! The way out to the network.

mod error;
#[cfg(feature = "native")]
mod native;

pub use error::HttpError;
#[cfg(feature = "native")]
pub use native::*;

/// What a leaderboard server's client needs of HTTP.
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

/// `base` followed by `path` and `query`. Unlike [`Url::join`], it keeps the base's sub-path.
pub fn address(base: &str, path: &str, query: impl serde::Serialize) -> String {
    let base = base.trim_end_matches('/');
    match serde_urlencoded::to_string(query).unwrap_or_default().as_str() {
        "" => format!("{base}{path}"),
        query => format!("{base}{path}?{query}"),
    }
}
