//! The way out to the network.

mod error;
mod http;
mod pace;
mod reach;
mod tls;
#[cfg(all(test, target_os = "linux"))]
mod tls_tests;

use std::net::SocketAddr;

pub use error::HttpError;
pub(crate) use error::host_of;
pub use http::{Http, SMALL};
#[cfg(feature = "sign-in")]
pub(crate) use pace::server_time;
pub use reach::{Reach, is_public};
pub use tls::tls;
use url::Url;

/// The public directory of `did:plc` accounts.
pub const PLC_DIRECTORY: &str = "https://plc.directory";

/// Where names are looked up, and how far the addresses found there are trusted.
#[derive(Clone, Debug)]
pub struct Network {
    pub plc: Url,
    /// A name server to ask about handles, in place of the system's.
    pub dns: Option<SocketAddr>,
    /// A server that stands in for every https host, on a local test network.
    pub web: Option<Url>,
    pub reach: Reach,
}

impl Network {
    /// A client for addresses that others supplied.
    pub fn guarded(&self) -> Http {
        Http::new(self.reach, self.web.clone())
    }

    /// A client for addresses that the user supplied.
    pub fn trusting(&self) -> Http {
        Http::new(Reach::Anywhere, self.web.clone())
    }
}

/// `base` followed by `path` and `query`. Unlike [`Url::join`], it keeps the base's sub-path.
pub fn address(base: &str, path: &str, query: impl serde::Serialize) -> String {
    let base = base.trim_end_matches('/');
    match serde_urlencoded::to_string(query).unwrap_or_default().as_str() {
        "" => format!("{base}{path}"),
        query => format!("{base}{path}?{query}"),
    }
}
