//! Sockets, TLS and DNS.

mod failure;
mod http;
mod pace;
mod reach;
mod tls;
#[cfg(all(test, target_os = "linux"))]
mod tls_tests;

use std::net::SocketAddr;

pub use http::{Http, SMALL};
#[cfg(feature = "sign-in")]
pub(crate) use pace::server_time;
pub use reach::{Reach, is_public};
pub use tls::tls;
use url::Url;

use super::HttpError;
pub(crate) use failure::host_of;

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
